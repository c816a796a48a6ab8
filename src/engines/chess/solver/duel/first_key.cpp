#include "engines/chess/solver/duel/first_key.h"

#include "engines/chess/solver/duel/mate_hunt.h"

namespace reckoner::chess::solver {
namespace {

constexpr int kFewestMovesToHunt = 5;
constexpr std::uint64_t kFirstTurn = 4096;
/// A position of the hunt takes less time than one of the exhaustive search, and is far likelier to lead to the key.
constexpr std::uint64_t kHuntsShare = 8;

} // namespace

std::pair<Move, int> searchForOneKey(Worker& worker, DuelSearch& search, const Position& position,
                                     const std::vector<Move>& firstMoves, Stipulation stipulation) {
    const auto quickest = [&]() -> std::pair<Move, int> {
        for (int moves = 1; moves <= stipulation.moves; ++moves) {
            for (const Move move : firstMoves) {
                if (!search.refutation(position.after(move), moves - 1)) {
                    return {move, moves};
                }
            }
        }
        return {};
    };
    // Two hunts would do the same work, while exhaustive searches share theirs.
    const bool hunts = worker.index() == 0 && worker.team().hasFastPaths() && isDirectmate(stipulation) &&
                       !stipulation.shortest && stipulation.moves >= kFewestMovesToHunt && !search.knowsEndings();
    std::optional<MateHunt> hunt;
    for (std::uint64_t turn = kFirstTurn; hunts; turn += turn / 2) {
        if (const auto key = worker.within(turn, quickest)) {
            return *key;
        }
        if (!hunt) {
            hunt.emplace(worker, search);
        }
        const auto key = worker.within(kHuntsShare * turn, [&] { return hunt->findKey(position, stipulation.moves); });
        if (key) {
            return key->first.isPass() ? quickest() : *key;
        }
    }
    return quickest();
}

} // namespace reckoner::chess::solver
