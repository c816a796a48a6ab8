#include "engines/chess/solver/endings/retrograde.h"

#include "engines/chess/solver/search/tactics.h"

namespace reckoner::chess::solver {
namespace {

constexpr std::size_t kMen = kMostEndingMen - 1;
constexpr std::size_t kWordsAtOnce = 1024;

Bitboard kingSteps(Bitboard squares) {
    const Bitboard beside = westOf(squares) | eastOf(squares);
    return beside | (squares | beside) << 8U | (squares | beside) >> 8U;
}

/// Every question is asked for all squares of the black king at once, and the answer is a set of them.
class Retrograde {
public:
    Retrograde(const Material& material, const std::function<const EndingTable&(const Material&)>& tableFor,
               const std::function<void()>& checkIn)
        : table_(material), men_(material.men), tableFor_(tableFor), checkIn_(checkIn) {
        const Material settled{men_};
        quiet_ = material.enPassant == kNoSquare ? &table_ : follow(settled);
        for (std::size_t man = 1; man < kMen; ++man) {
            Material rest = settled;
            rest.men[man] = {};
            without_[man] = men_[man].present ? follow(rest) : nullptr;
            if (men_[man].isPawn()) {
                findPawnMoves(man);
            }
        }
    }

    EndingTable run() {
        for (std::vector<Bitboard>* sets : {&table_.legal, &unwon_, &lost_, &undecided_}) {
            sets->resize(table_.words);
        }
        sweep([&](std::size_t word) { markLegal(word); });
        sweep([&](std::size_t word) { markMates(word); });
        for (changed_ = true; changed_ || moves_ <= longestAhead_;) {
            changed_ = false;
            ++moves_;
            sweep([&](std::size_t word) { markWins(word); });
            sweep([&](std::size_t word) { markLosses(word); });
        }
        return std::move(table_);
    }

private:
    struct PawnMove {
        std::size_t man;
        Square to;
        Bitboard path;   ///< What must be empty.
        Bitboard victim; ///< Where the other man must stand, if it is to be taken.
        const EndingTable* table;
    };

    const EndingTable* follow(const Material& material) {
        const EndingTable& table = tableFor_(material);
        longestAhead_ = std::max({longestAhead_, table.won.highest(), table.lost.highest()});
        return &table;
    }

    void findPawnMoves(std::size_t man) {
        const Color color = men_[man].color;
        const Square from = men_[man].pawnSquare;
        const Material::Man& other = men_[kMen - man];
        const bool isEnemy = other.present && other.color != color;
        const Bitboard otherPawn = other.isPawn() ? bit(other.pawnSquare) : 0;
        for (const Square to : SquaresOf(pawnTargets(color, from, otherPawn, 0))) {
            const Bitboard passed = between(from, to);
            const bool isExposed = isEnemy && (pawnSetAttacks(other.color, otherPawn) & passed) != 0;
            addPawnMove({man, to, passed | bit(to), 0, nullptr}, isExposed ? firstSquare(passed) : kNoSquare);
        }
        for (const Square to : SquaresOf(isEnemy ? pawnAttacks(color, from) : 0)) {
            if (to == table_.material.enPassant && rankOf(to) == relativeRank(color, 5)) {
                addPawnMove({man, to, bit(to), otherPawn, nullptr}, kNoSquare);
            } else if (other.roams() || otherPawn == bit(to)) {
                addPawnMove({man, to, 0, bit(to), nullptr}, kNoSquare);
            }
        }
    }

    void addPawnMove(PawnMove move, Square enPassant) {
        Material next{men_, enPassant};
        if (move.victim != 0) {
            next.men[kMen - move.man] = {};
        }
        Material::Man& pawn = next.men[move.man];
        const auto addAs = [&](PieceType type, Square square) {
            pawn.type = type;
            pawn.pawnSquare = square;
            move.table = follow(next);
            pawnMoves_[indexOf(pawn.color)].push_back(move);
        };
        if (!contains(kBackRanks, move.to)) {
            addAs(PieceType::Pawn, move.to);
            return;
        }
        for (const PieceType type : kPromotionTypes) {
            addAs(type, 0);
        }
    }

    template <class Mark>
    void sweep(const Mark& mark) {
        for (std::size_t start = 0; start < table_.words; start += kWordsAtOnce) {
            checkIn_();
            atFullSpeed([&] {
                for (std::size_t word = start; word < std::min(start + kWordsAtOnce, table_.words); ++word) {
                    mark(word);
                }
            });
        }
    }

    /// Nothing if two men share a square.
    Bitboard occupiedBy(const Posts& posts) const {
        Bitboard occupied = 0;
        for (std::size_t man = 0; man < kMen; ++man) {
            if (men_[man].present && contains(occupied, posts[man])) {
                return 0;
            }
            occupied |= men_[man].present ? bit(posts[man]) : 0;
        }
        return occupied;
    }

    /// Where the black king may stand with Black to move: out of the white king's reach, and between it and any check.
    Bitboard legalForBlack(const Posts& posts, Bitboard occupied) const {
        Bitboard legal = occupied == 0 ? 0 : ~occupied & ~kingAttacks(posts[0]);
        for (std::size_t man = 1; man < kMen; ++man) {
            if (men_[man].present && men_[man].color == Color::Black &&
                contains(attacksOf(men_[man].piece(), posts[man], occupied), posts[0])) {
                legal &= between(posts[man], posts[0]);
            }
        }
        return legal;
    }

    /// Joins what `judge` says of the position after each move of the men of one colour, the black king apart. It stops
    /// once the result covers `wanted`.
    template <class Judge>
    Bitboard afterAnyMove(Color color, const Posts& posts, Bitboard wanted, const Judge& judge) const {
        const Bitboard occupied = occupiedBy(posts);
        Bitboard found = 0;
        const auto play = [&](std::size_t man, Square to, const EndingTable& table) {
            Posts next = posts;
            next[man] = to;
            const EndingTable::Place place = table.placeOf(next);
            found |= place.turned(judge(table, place.word)) & ~between(posts[man], to);
        };
        for (std::size_t man = 0; man < kMen; ++man) {
            if (!men_[man].roams() || men_[man].color != color) {
                continue;
            }
            const Bitboard reach = attacksOf(men_[man].piece(), posts[man], occupied);
            for (Bitboard rest = reach & ~occupied; rest != 0 && (wanted & ~found) != 0; rest &= rest - 1) {
                play(man, firstSquare(rest), *quiet_);
            }
            for (std::size_t victim = 1; victim < kMen; ++victim) {
                if (men_[victim].present && men_[victim].color != color && contains(reach, posts[victim])) {
                    play(man, posts[victim], *without_[victim]);
                }
            }
        }
        for (const PawnMove& move : pawnMoves_[indexOf(color)]) {
            if ((move.path & occupied) == 0 && (move.victim & ~bit(posts[kMen - move.man])) == 0) {
                play(move.man, move.to, *move.table);
            }
        }
        return found & wanted;
    }

    /// Those of `wanted` from which Black has a move to a position that is not won in so many moves as are settled.
    Bitboard escapes(const Posts& posts, Bitboard wanted) const {
        const auto unwon = [&](const EndingTable& table, std::size_t word) {
            return &table == &table_ ? unwon_[word] : table.legal[word] & ~table.won.upTo(word, moves_);
        };
        const auto unwonIn = [&](const EndingTable& table) {
            const EndingTable::Place place = table.placeOf(posts);
            return place.turned(unwon(table, place.word));
        };
        Bitboard refuges = unwonIn(*quiet_);
        for (std::size_t man = 1; man < kMen; ++man) {
            if (men_[man].present && men_[man].color == Color::White) {
                refuges |= unwonIn(*without_[man]) & bit(posts[man]);
            }
        }
        const Bitboard byKing = kingSteps(refuges) & wanted;
        return byKing == wanted ? wanted : byKing | afterAnyMove(Color::Black, posts, wanted & ~byKing, unwon);
    }

    void markLegal(std::size_t word) {
        const Posts posts = table_.postsOf(word);
        const Bitboard occupied = occupiedBy(posts);
        Bitboard legal = occupied == 0 ? 0 : ~occupied;
        for (std::size_t man = 0; man < kMen; ++man) {
            if (men_[man].present && men_[man].color == Color::White) {
                legal &= ~attacksOf(men_[man].piece(), posts[man], occupied);
            }
        }
        table_.legal[word] = unwon_[word] = legal;
    }

    void markMates(std::size_t word) {
        const Posts posts = table_.postsOf(word);
        const Bitboard legal = legalForBlack(posts, occupiedBy(posts));
        undecided_[word] = legal == 0 ? 0 : escapes(posts, legal);
        addLosses(word, legal & ~undecided_[word] & ~table_.legal[word]);
    }

    void markWins(std::size_t word) {
        if (unwon_[word] == 0) {
            return;
        }
        const auto lost = [&](const EndingTable& table, std::size_t next) {
            return &table == &table_ ? lost_[next] : table.lost.upTo(next, moves_);
        };
        if (const Bitboard wins = afterAnyMove(Color::White, table_.postsOf(word), unwon_[word], lost); wins != 0) {
            unwon_[word] &= ~wins;
            table_.won.set(word, wins, moves_, table_.words);
        }
    }

    void markLosses(std::size_t word) {
        if (const Bitboard open = undecided_[word]; open != 0) {
            undecided_[word] = escapes(table_.postsOf(word), open);
            addLosses(word, open & ~undecided_[word]);
        }
    }

    void addLosses(std::size_t word, Bitboard losses) {
        if (losses != 0) {
            lost_[word] |= losses;
            table_.lost.set(word, losses, moves_ + 1, table_.words);
            changed_ = true;
        }
    }

    EndingTable table_;
    std::array<Material::Man, kMen> men_;
    const std::function<const EndingTable&(const Material&)>& tableFor_;
    const std::function<void()>& checkIn_;

    /// Where a quiet move leads: to this ending, less any right to take en passant.
    const EndingTable* quiet_ = nullptr;
    std::array<const EndingTable*, kMen> without_{};
    std::array<std::vector<PawnMove>, 2> pawnMoves_;
    unsigned longestAhead_ = 0;

    unsigned moves_ = 0;
    bool changed_ = false;
    std::vector<Bitboard> unwon_;     ///< With White to move.
    std::vector<Bitboard> lost_;      ///< With Black to move.
    std::vector<Bitboard> undecided_; ///< With Black to move, and a legal move to make.
};

} // namespace

EndingTable analyseEnding(const Material& material, const std::function<const EndingTable&(const Material&)>& tableFor,
                          const std::function<void()>& checkIn) {
    return Retrograde(material, tableFor, checkIn).run();
}

} // namespace reckoner::chess::solver
