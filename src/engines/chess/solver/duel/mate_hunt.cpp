#include "engines/chess/solver/duel/mate_hunt.h"

#include "engines/chess/solver/duel/defender_outlook.h"
#include "engines/chess/solver/search/mate_in_one.h"

#include <cmath>

namespace reckoner::chess::solver {
namespace {

constexpr std::size_t kMostEstimateBytes = 16 * kMegabyte;
constexpr float kHopeless = 1e30F;
/// So near the end, the exhaustive search is quicker than choosing.
constexpr int kExactMoves = 2;
/// A move is kept on until it costs this much more than the next best, since changing back and forth is slow.
constexpr float kPatience = 1.5F;
/// Defences have much of their play in common, so all but the hardest count for only this share.
constexpr float kOtherDefences = 0.5F;
/// Each of the attacker's moves adds this share, which keeps endless checks from looking free.
constexpr float kMoveFactor = 1.15F;
/// How many defences count after a quiet move, with and without a threat of mate, until they are looked at.
constexpr float kDefencesToAThreat = 2.5F;
constexpr float kDefencesToNoThreat = 6;

// What each of these adds to the logarithm of a cost.
constexpr float kPerFlight = 0.3F;
constexpr float kPerSquareBeyond = 0.05F;
constexpr float kPerDefendersMove = 0.02F;
constexpr float kPerDefendersCheck = 0.1F;
constexpr float kPerAttackersPawn = -0.04F;

/// The cost of a position that has not been searched, by the look of its board.
float costByLook(const Board& board, Color attacker) {
    const Color defender = opposite(attacker);
    const Square king = firstSquare(board.pieces(defender, PieceType::King));
    const Activity defence(board, defender);
    const Bitboard free = ~board.attackedBy(attacker, board.occupied() ^ bit(king)) & ~board.pieces(defender);
    const Bitboard flights = kingAttacks(king) & free;
    const Bitboard beside = flights | westOf(flights) | eastOf(flights);
    const auto count = [](Bitboard squares) { return static_cast<float>(countSquares(squares)); };
    return std::exp(kPerFlight * count(flights) +
                    kPerSquareBeyond * count((beside | beside << 8U | beside >> 8U) & free) +
                    kPerDefendersMove * static_cast<float>(defence.moves) +
                    kPerDefendersCheck * std::min(count(defence.checks), 3.0F) +
                    kPerAttackersPawn * static_cast<float>(worthOf(board, board.pieces(attacker))));
}

float costOfDefences(float hardest, float all) {
    return hardest + kOtherDefences * (all - hardest);
}

std::uint64_t estimateHash(const Position& position) {
    const std::uint64_t hash = PositionKey::of(position).hash();
    return position.turn() == Color::White ? hash : ~hash;
}

} // namespace

MateHunt::MateHunt(Worker& worker, DuelSearch& search)
    : worker_(worker), search_(search), estimates_(std::min(worker.team().bytesPerWorker(), kMostEstimateBytes)) {}

std::pair<Move, int> MateHunt::findKey(const Position& position, int moves) {
    path_.clear();
    const Option best = attack(position, moves, kHopeless);
    return best.cost == 0 ? std::pair(best.move, best.length) : std::pair(Move{}, 0);
}

MateHunt::Option MateHunt::attack(const Position& position, int moves, float limit) {
    const std::uint64_t hash = estimateHash(position);
    if (!path_.empty()) {
        const int exact = std::min(moves, kExactMoves);
        if (const int known = search_.knownWin(position); known != 0 && known <= moves) {
            return {{}, 0, known};
        }
        if (search_.wins(position, exact)) {
            return {{}, 0, exact};
        }
        // No quickest win passes through a position twice.
        if (moves == exact || std::ranges::find(path_, hash) != path_.end()) {
            return {{}, kHopeless, 0};
        }
    }
    std::vector<Option>& options = options_[moves][0];
    atFullSpeed([&] { listAttacks(position, moves, options); });
    path_.push_back(hash);
    Option result{{}, kHopeless, 0};
    while (!options.empty()) {
        const auto best = std::ranges::min_element(options, {}, &Option::cost);
        result = {best->move, std::min(best->cost * kMoveFactor, kHopeless), best->length + 1};
        estimates_.store(hash, moves, result.cost);
        if (result.cost == 0 || result.cost >= limit) {
            break;
        }
        best->cost = kHopeless;
        const float second = std::ranges::min_element(options, {}, &Option::cost)->cost;
        const Option found =
            defend(position.after(best->move), moves - 1, std::min(second * kPatience, limit / kMoveFactor * 1.001F));
        *best = {best->move, found.cost, found.length};
    }
    path_.pop_back();
    if (result.cost == 0) {
        search_.recordWin(position, result.length);
    }
    return result;
}

MateHunt::Option MateHunt::defend(const Position& position, int moves, float limit) {
    const std::uint64_t hash = estimateHash(position);
    std::vector<Option>& options = options_[moves][1];
    Option result{{}, kHopeless, 0};
    for (bool isOpen = listDefences(position, moves, options, result.length); isOpen;) {
        if (options.empty()) {
            result.cost = 0;
            break;
        }
        // Most attacks are bad, and the hardest defence shows that soonest.
        const auto hardest = std::ranges::max_element(options, {}, &Option::cost);
        float all = 0;
        for (const Option& option : options) {
            all += option.cost;
        }
        result.cost = std::min(costOfDefences(hardest->cost, all), kHopeless);
        if (result.cost >= std::min(limit, kHopeless)) {
            break;
        }
        const float room = std::max(limit - result.cost + hardest->cost, hardest->cost * kPatience);
        const Option found = attack(position.after(hardest->move), moves, std::min(room, kHopeless));
        hardest->cost = found.cost;
        if (found.cost == 0) {
            result.length = std::max(result.length, found.length);
            options.erase(hardest);
        }
    }
    estimates_.store(hash, moves, result.cost);
    return result;
}

void MateHunt::listAttacks(const Position& position, int moves, std::vector<Option>& options) {
    constexpr float kNearlyFree = 1e-9F;
    options.clear();
    const MoveList legal = legalMoves(position);
    for (const Move move : legal) {
        estimates_.prefetch(estimateHash(position.after(move)));
    }
    for (const Move move : legal) {
        const Position next = position.after(move);
        if (const std::optional<float> known = estimates_.find(estimateHash(next), moves - 1)) {
            options.push_back({move, std::max(*known, kNearlyFree), 0});
            continue;
        }
        worker_.tick();
        auto defences = static_cast<float>(countLegalMoves(next));
        if (defences == 0) {
            options.push_back({move, next.inCheck() ? 0 : kHopeless, 0});
            continue;
        }
        if (defences > kDefencesToAThreat && !next.inCheck()) {
            defences = std::min(defences, hasMateInOne(next.after(Move{})) ? kDefencesToAThreat : kDefencesToNoThreat);
        }
        options.push_back({move, costByLook(next.board(), position.turn()) * costOfDefences(1, defences), 0});
    }
}

bool MateHunt::listDefences(const Position& position, int moves, std::vector<Option>& options, int& longest) {
    constexpr int kFewDefences = 4;
    options.clear();
    if (moves <= kExactMoves) {
        longest = moves;
        return !search_.refutation(position, moves);
    }
    const MoveList legal = legalMoves(position);
    for (const Move move : legal) {
        estimates_.prefetch(estimateHash(position.after(move)));
    }
    // After a short threat most defences lose as quickly, and only the others should count.
    const bool sifts = legal.size() <= kFewDefences || position.inCheck() || search_.wins(position.after(Move{}), 2);
    for (const Move move : legal) {
        const Position next = position.after(move);
        const std::optional<float> known = estimates_.find(estimateHash(next), moves);
        if (known >= kHopeless) {
            return false;
        }
        const int quick = known == 0.0F ? search_.knownWin(next) : 0;
        if (quick != 0 && quick <= moves) {
            longest = std::max(longest, quick);
        } else if (known > 0.0F) {
            options.push_back({move, *known, 0});
        } else if (search_.wins(next, 1) || (sifts && search_.wins(next, 2))) {
            longest = std::max(longest, 2);
        } else {
            options.push_back({move, atFullSpeed([&] { return costByLook(next.board(), next.turn()); }), 0});
        }
    }
    return !legal.empty() || position.inCheck();
}

} // namespace reckoner::chess::solver
