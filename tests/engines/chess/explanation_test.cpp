#include "engines/chess/explain/account.h"
#include "engines/chess/explain/explanation.h"
#include "engines/chess/notation/notation.h"
#include "tests/engines/chess/reference.h"
#include "tests/engines/chess/samples.h"
#include "tests/support/test.h"

#include <set>

namespace reckoner::chess {

class ExplanationTest : public QObject {
    Q_OBJECT

    using Path = std::pair<Square, Square>;

    static std::multiset<Path> pathsOf(const Explanation& explanation, std::initializer_list<Topic> topics) {
        std::multiset<Path> paths;
        for (const Reason& reason : explanation.reasons) {
            if (std::ranges::count(topics, reason.topic) > 0 && reason.finding != Finding::NoCandidate &&
                reason.finding != Finding::NoCastling) {
                paths.emplace(reason.from, reason.to);
            }
        }
        return paths;
    }

    /// The moves, by a piece other than the king, that take an attacker or cut its line.
    static std::multiset<Path> defencesOf(const reference::Game& game, Square king) {
        std::set<Path> paths;
        for (const reference::Step step : game.pieceSteps()) {
            const reference::Game next = game.after(step);
            for (const int attacker : game.kingAttackers(game.whiteToMove)) {
                if (step.from != king && (!next.holds(attacker, !game.whiteToMove) || !next.attacks(attacker, king))) {
                    paths.emplace(step.from, step.to);
                }
            }
        }
        return {paths.begin(), paths.end()};
    }

    static bool isTrue(const Reason& reason, const reference::Game& game) {
        const bool white = game.whiteToMove;
        const Bitboard before = reference::asBitboard(game.kingAttackers(white));
        const Bitboard after = reason.to == kNoSquare
                                   ? 0
                                   : reference::asBitboard(game.after({reason.from, reason.to}).kingAttackers(white));
        switch (reason.finding) {
        case Finding::Attacks:
            return contains(before, reason.from);
        case Finding::Works:
            return after == 0 && !reason.moves.empty();
        case Finding::OwnPiece:
            return game.holds(reason.to, white);
        case Finding::Covered:
            return game.cells[reason.to] == 0 && after != 0 && reason.causes == after;
        case Finding::Protected:
            return game.holds(reason.to, !white) && after != 0 && reason.causes == after;
        case Finding::Pinned:
            return reason.causes != 0 && (reason.causes & before) == 0 &&
                   (reason.topic == Topic::OtherPiece || reason.causes == after);
        case Finding::OtherCheck:
            return reason.causes != 0 && reason.causes == (before & after);
        case Finding::Stuck:
            return std::ranges::count(game.pieceSteps(), reason.from, &reference::Step::from) == 0;
        default:
            return before != 0;
        }
    }

    static bool namesAndLightsItsCauses(const Reason& reason) {
        bool named = true;
        for (const Square cause : SquaresOf(reason.causes)) {
            named = named && reason.text.find(squareName(cause)) != std::string::npos;
        }
        const bool needsNames = reason.finding != Finding::NoCandidate && reason.finding != Finding::NoCastling;
        return (named || !needsNames) && (reason.causes & ~reason.squares) == 0;
    }

    static void verify(const Position& position, const Explanation& explanation) {
        const std::string fen = toFen(position.setup());
        const reference::Game game(position.setup());
        const Square king = position.king(position.turn());
        std::multiset<Path> kingSteps;
        for (Square square = 0; square < 64; ++square) {
            if (game.attacks(king, square)) {
                kingSteps.emplace(king, square);
            }
        }
        QVERIFY2(pathsOf(explanation, {Topic::KingMove}) == kingSteps, fen.c_str());
        QVERIFY2(pathsOf(explanation, {Topic::Capture, Topic::Block}) == defencesOf(game, king), fen.c_str());
        QVERIFY2(pathsOf(explanation, {Topic::Attack}).size() == game.kingAttackers(game.whiteToMove).size(),
                 fen.c_str());
        QVERIFY2(std::ranges::is_permutation(explanation.waysOut, legalMoves(position)), fen.c_str());
        for (const Reason& reason : explanation.reasons) {
            QVERIFY2(isTrue(reason, game) && namesAndLightsItsCauses(reason), (fen + " " + reason.text).c_str());
        }
    }

private slots:
    void isCompleteAndTrueOnAnyBoard() {
        Random random(3);
        std::set<Finding> seen;
        for (int i = 0; i < 40'000 && !QTest::currentTestFailed(); ++i) {
            const Position position = samples::randomPosition(random);
            const Explanation explanation = explain(position);
            if (position.inCheck() || !hasLegalMove(position)) {
                verify(position, explanation);
            } else {
                QVERIFY(explanation.reasons.empty());
            }
            for (const Reason& reason : explanation.reasons) {
                seen.insert(reason.finding);
            }
        }
        QCOMPARE(seen.size(), static_cast<std::size_t>(Finding::Stuck) + 1);
    }

    void saysItInPlainWords_data() {
        QTest::addColumn<QString>("fen");
        QTest::addColumn<QString>("sentence");
        const auto row = [](const char* fen, const char* sentence) { QTest::newRow(sentence) << fen << sentence; };
        row("7k/6Q1/8/8/8/6R1/8/K7 b", "The queen on g7 is protected by the rook on g3.");
        row("R5k1/8/6K1/8/8/8/8/8 b", "h8 is covered by the rook on a8, whose line runs through the king.");
        row("4k3/3n4/8/1B2R3/8/8/8/K7 b",
            "The knight on d7 cannot take the rook on e5: it is pinned by the bishop on b5.");
        row("3qk3/8/5N2/4R3/8/8/8/K7 b",
            "The queen on d8 cannot block on e7: it is double check, and the knight on f6 would still give check.");
        row("6k1/3p4/8/8/8/8/B7/6K1 b", "The pawn on d7 can block on d5 with a double step.");
        row("8/8/8/7k/5pP1/8/8/K7 b - g3", "The pawn on f4 can take the pawn on g4 en passant.");
        row("8/8/8/5k2/5pP1/8/8/K4R2 b - g3",
            "The pawn on f4 cannot take the pawn on g4 en passant: that would expose the king to the rook on f1.");
        row("K7/8/8/8/8/8/3p4/R6k b", "The pawn on d2 can block on d1 and promote.");
        row("R5bk/8/7K/8/8/8/8/8 b", "The bishop on g8 is pinned by the rook on a8.");
    }
    void saysItInPlainWords() {
        QFETCH(QString, fen);
        QFETCH(QString, sentence);
        const Explanation explanation = explain(samples::positionOf(fen.toStdString()));
        QCOMPARE(std::ranges::count(explanation.reasons, sentence.toStdString(), &Reason::text), 1);
    }

    void theAccountGivesEachHeadingOnce() {
        QCOMPARE(accountOf(samples::positionOf("k6R/8/8/8/8/8/8/KR5P b")),
                 "Check. Black is in check from 1 piece and has 1 way out.\n"
                 "Attackers\n"
                 "  The rook on h8 attacks the king on a8.\n"
                 "King moves\n"
                 "  a7 is free.\n"
                 "  b8 is covered by the rooks on b1 and h8.\n"
                 "  b7 is covered by the rook on b1.\n"
                 "Captures\n"
                 "  No black piece can take the rook on h8.\n"
                 "Blocks\n"
                 "  No black piece can block on b8, c8, d8, e8, f8 or g8.\n"
                 "Ways out\n"
                 "  Ka7\n"
                 "No game leads to this position\n"
                 "  The pawn on h1 stands on a back rank.\n");
    }

    void aPinShowsTheTryAndTheLine() {
        const Explanation explanation = explain(samples::positionOf("4k3/3n4/8/1B2R3/8/8/8/K7 b"));
        const Reason& pin = *std::ranges::find(explanation.reasons, Finding::Pinned, &Reason::finding);
        const std::vector<Arrow> expected{{*parseSquare("b5"), *parseSquare("e8"), ArrowKind::Pin},
                                          {*parseSquare("d7"), *parseSquare("e5"), ArrowKind::Failed}};
        QCOMPARE(pin.arrows, expected);
        QCOMPARE(headline(explanation.verdict), "Check");
        QCOMPARE(summary(explanation.verdict), "Black is in check from 1 piece and has 3 ways out.");
    }
};

RECKONER_TEST(ExplanationTest)

} // namespace reckoner::chess

#include "explanation_test.moc"
