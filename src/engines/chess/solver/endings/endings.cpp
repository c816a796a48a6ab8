#include "engines/chess/solver/endings/endings.h"

#include "engines/chess/solver/endings/retrograde.h"

#include <thread>

namespace reckoner::chess {
namespace {

struct EndingsTooLarge : std::exception {};

} // namespace

std::optional<int> SolvedEndings::movesToMate(const Position& position) const {
    if (position.castling() != 0) {
        return std::nullopt;
    }
    // A table keeps its men in the order that they had in the ending that led to it.
    solver::Placing placing(position, position.turn());
    auto found = tables_.find(placing.material);
    if (found == tables_.end()) {
        placing.swapMen();
        found = tables_.find(placing.material);
    }
    if (found == tables_.end()) {
        return std::nullopt;
    }
    const auto [word, mirror] = found->second->placeOf(placing.posts);
    const unsigned moves = found->second->won.at(word, placing.blackKing ^ mirror);
    return moves == 0 ? kNever : static_cast<int>(moves);
}

struct Endings::Request {
    std::size_t mostBytes;
    const std::function<void()>& checkIn;
};

std::optional<SolvedEndings> Endings::solve(const Position& position, std::size_t mostBytes,
                                            const std::function<void()>& checkIn) {
    std::unique_lock lock(mutex_, std::defer_lock);
    while (!lock.try_lock()) {
        checkIn();
        std::this_thread::sleep_for(std::chrono::milliseconds(1));
    }
    const solver::Material material = materialOf(position);
    for (bool hasOthers = bytes_ > 0;; hasOthers = false) {
        try {
            tableFor(material, {mostBytes, checkIn});
            return kept_;
        } catch (const EndingsTooLarge&) {
            kept_ = {};
            bytes_ = 0;
        }
        if (!hasOthers) {
            return std::nullopt;
        }
    }
}

std::optional<SolvedEndings> Endings::find(const Position& position) {
    const std::unique_lock lock(mutex_, std::try_to_lock);
    return lock && kept_.tables_.contains(materialOf(position)) ? std::optional(kept_) : std::nullopt;
}

solver::Material Endings::materialOf(const Position& position) const {
    solver::Placing placing(position, position.turn());
    const solver::Material usual = placing.material;
    placing.swapMen();
    return kept_.tables_.contains(placing.material) ? placing.material : usual;
}

const solver::EndingTable& Endings::tableFor(const solver::Material& material, const Request& request) {
    if (const auto found = kept_.tables_.find(material); found != kept_.tables_.end()) {
        return *found->second;
    }
    const auto next = [&](const solver::Material& other) -> const solver::EndingTable& {
        return tableFor(other, request);
    };
    auto table = std::make_shared<const solver::EndingTable>(solver::analyseEnding(material, next, request.checkIn));
    bytes_ += table->bytes();
    if (bytes_ > request.mostBytes) {
        throw EndingsTooLarge();
    }
    return *kept_.tables_.emplace(material, std::move(table)).first->second;
}

} // namespace reckoner::chess
