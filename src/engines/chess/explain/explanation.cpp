#include "engines/chess/explain/explanation.h"

#include "engines/chess/board/movegen.h"
#include "engines/chess/explain/sentences.h"

namespace reckoner::chess {
namespace {

/// Works out the findings from the attacks on the board alone, so that they can be held against the move generator.
class Explainer {
public:
    explicit Explainer(const Position& position)
        : position_(position), board_(position.board()), us_(position.turn()), them_(opposite(us_)),
          king_(position.king(us_)), checkers_(position.checkers()) {}

    std::vector<Reason> check() && {
        Bitboard paths = 0;
        for (const Square checker : SquaresOf(checkers_)) {
            add({Topic::Attack, Finding::Attacks, checker, king_, bit(checker)});
            paths |= between(checker, king_);
        }
        addKingMoves();
        for (const Castling& castling : kCastlings) {
            if (castling.color == us_ && (position_.castling() & castling.right) != 0 &&
                (castling.mustBeEmpty() & board_.occupied()) == 0) {
                add({Topic::KingMove, Finding::NoCastling, king_, castling.kingTo, checkers_});
            }
        }
        const MoveList tries = pieceMoves();
        const auto captures = [&](Move move) {
            return contains(checkers_, move.kind() == MoveKind::EnPassant ? enPassantVictim(move) : move.to());
        };
        addDefences(Topic::Capture, tries, captures);
        addDefences(Topic::Block, tries, [&](Move move) { return !captures(move) && contains(paths, move.to()); });
        return std::move(reasons_);
    }

    std::vector<Reason> stalemate() && {
        addKingMoves();
        const MoveList tries = pieceMoves();
        for (const Square from : SquaresOf(board_.pieces(us_) ^ bit(king_))) {
            Bitboard pinners = 0;
            for (const Move move : tries) {
                pinners |= move.from() == from ? attackersAfter(move) : 0;
            }
            add({Topic::OtherPiece, pinners != 0 ? Finding::Pinned : Finding::Stuck, from, kNoSquare, pinners});
        }
        return std::move(reasons_);
    }

private:
    /// What the pieces other than the king could do if there were no king to look after.
    MoveList pieceMoves() const {
        MoveList moves;
        sinks::Collector collector{moves};
        MoveGenerator(position_, collector).runIgnoringKing();
        return moves;
    }

    Bitboard attackersAfter(Move move) const { return position_.after(move).kingAttackers(us_); }

    void addKingMoves() {
        for (int file = fileOf(king_) - 1; file <= fileOf(king_) + 1; ++file) {
            for (int rank = rankOf(king_) + 1; rank >= rankOf(king_) - 1; --rank) {
                if (isOnBoard(file, rank) && makeSquare(file, rank) != king_) {
                    addKingMove(makeSquare(file, rank));
                }
            }
        }
    }

    void addKingMove(Square to) {
        Reason reason{Topic::KingMove, Finding::OwnPiece, king_, to};
        if (!contains(board_.pieces(us_), to)) {
            reason.causes = attackersAfter(Move(king_, to));
            if (reason.causes == 0) {
                reason.finding = Finding::Works;
                reason.moves = {Move(king_, to)};
            } else {
                reason.finding = contains(board_.pieces(them_), to) ? Finding::Protected : Finding::Covered;
            }
        }
        add(std::move(reason));
    }

    template <class Filter>
    void addDefences(Topic topic, const MoveList& tries, Filter isCandidate) {
        const std::size_t before = reasons_.size();
        for (const Move move : tries) {
            const bool isUnderpromotion = move.kind() == MoveKind::Promotion && move.promotion() != PieceType::Queen;
            if (!isUnderpromotion && isCandidate(move)) {
                addDefence(topic, move);
            }
        }
        if (reasons_.size() == before) {
            add({topic, Finding::NoCandidate, kNoSquare, kNoSquare, checkers_});
        }
    }

    void addDefence(Topic topic, Move move) {
        Reason reason{topic, Finding::Works, move.from(), move.to()};
        const Bitboard attackers = attackersAfter(move);
        if ((attackers & checkers_) != 0) {
            reason.finding = Finding::OtherCheck;
            reason.causes = attackers & checkers_;
        } else if (attackers != 0) {
            reason.finding = Finding::Pinned;
            reason.causes = attackers;
        } else if (move.kind() == MoveKind::Promotion) {
            for (const PieceType type : kPromotionTypes) {
                reason.moves.push_back(Move::promoting(move.from(), move.to(), type));
            }
        } else {
            reason.moves = {move};
        }
        add(std::move(reason));
    }

    void add(Reason reason) {
        reason.text = sentenceFor(position_, reason);
        reason.squares = reason.causes;
        for (const Square square : {reason.from, reason.to}) {
            reason.squares |= square == kNoSquare ? 0 : bit(square);
        }
        for (const Square cause : SquaresOf(reason.causes)) {
            if (reason.finding == Finding::Covered || reason.finding == Finding::Protected) {
                reason.arrows.push_back({cause, reason.to, ArrowKind::Cover});
            } else {
                reason.arrows.push_back(
                    {cause, king_, reason.finding == Finding::Pinned ? ArrowKind::Pin : ArrowKind::Check});
                reason.squares |= bit(king_);
            }
        }
        if (reason.finding == Finding::Works) {
            reason.arrows.push_back({reason.from, reason.to, ArrowKind::Move});
        } else if (reason.to != kNoSquare && (reason.topic == Topic::Capture || reason.topic == Topic::Block)) {
            reason.arrows.push_back({reason.from, reason.to, ArrowKind::Failed});
        }
        reasons_.push_back(std::move(reason));
    }

    const Position& position_;
    const Board& board_;
    Color us_;
    Color them_;
    Square king_;
    Bitboard checkers_;
    std::vector<Reason> reasons_;
};

} // namespace

Explanation explain(const Position& position) {
    Explanation explanation{verdictOf(position), {}, {}};
    if (explanation.verdict.check()) {
        explanation.reasons = Explainer(position).check();
    } else if (explanation.verdict.stalemate() && position.king(position.turn()) != kNoSquare) {
        explanation.reasons = Explainer(position).stalemate();
    }
    for (const Reason& reason : explanation.reasons) {
        explanation.waysOut.insert(explanation.waysOut.end(), reason.moves.begin(), reason.moves.end());
    }
    return explanation;
}

std::string_view topicTitle(Topic topic) {
    constexpr std::array<std::string_view, 5> kTitles{"Attackers", "King moves", "Captures", "Blocks", "Other pieces"};
    return kTitles[static_cast<std::size_t>(topic)];
}

std::vector<Arrow> checkArrows(const Position& position) {
    std::vector<Arrow> arrows;
    for (const Square checker : SquaresOf(position.checkers())) {
        arrows.push_back({checker, position.king(position.turn()), ArrowKind::Check});
    }
    return arrows;
}

} // namespace reckoner::chess
