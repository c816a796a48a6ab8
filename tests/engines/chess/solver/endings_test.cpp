#include "engines/chess/solver/endings/endings.h"
#include "engines/chess/solver/solver.h"
#include "tests/engines/chess/solver/random_problems.h"
#include "tests/support/test.h"

namespace reckoner::chess {

class EndingsTest : public QObject {
    Q_OBJECT

    /// What one move each way makes of the tables. If they agree with this everywhere, they are right.
    static int lookingAhead(const SolvedEndings& solved, const Position& position) {
        int best = SolvedEndings::kNever;
        for (const Move move : legalMoves(position)) {
            const Position next = position.after(move);
            int worst = hasLegalMove(next) || next.inCheck() ? 0 : SolvedEndings::kNever;
            for (const Move reply : legalMoves(next)) {
                worst = std::max(worst, solved.movesToMate(next.after(reply)).value());
            }
            best = std::min(best, worst + 1);
        }
        return best;
    }

    /// The kings and officers anywhere, and the pawns as they are.
    static Position reshuffled(Random& random, const Position& position) {
        for (;;) {
            Setup setup{.turn = position.turn()};
            for (const Square square : SquaresOf(position.board().occupied())) {
                const Piece piece = position.board().at(square).value();
                setup.board.put(piece.type == PieceType::Pawn ? square : static_cast<Square>(random.below(64)), piece);
            }
            const Result<Problem> problem = makeProblem(setup, {});
            if (problem && countSquares(setup.board.occupied()) == countSquares(position.board().occupied())) {
                return problem->position;
            }
        }
    }

    std::shared_ptr<Endings> kept_ = std::make_shared<Endings>();

private slots:
    void everyValueFollowsFromTheNext_data() {
        QTest::addColumn<QString>("fen");
        QTest::newRow("queen against rook") << "8/8/8/8/2r5/8/2k5/K6Q w";
        QTest::newRow("Black's rook against a pawn") << "8/8/8/8/2r5/8/2k3P1/K7 b";
        QTest::newRow("pawns that can take en passant") << "4k3/8/8/8/3p4/8/4P3/4K3 w";
        QTest::newRow("the defender's double step") << "4k3/3p4/8/4P3/8/8/8/4K3 w";
        QTest::newRow("pawns on the back ranks") << "P3k3/8/8/8/8/8/8/1P2K3 w";
    }
    void everyValueFollowsFromTheNext() {
        QFETCH(QString, fen);
        const Position start = samples::problemOf(fen.toStdString(), "#1").position;
        const SolvedEndings solved = kept_->solve(start, 256 * kMegabyte, [] {}).value();
        Random random(6);
        int wins = 0;
        for (int game = 0; game < 400; ++game) {
            Position position = reshuffled(random, start);
            for (int ply = 0; ply < 24 && hasLegalMove(position); ++ply) {
                if (ply % 2 == 0) {
                    const int moves = solved.movesToMate(position).value();
                    QVERIFY2(moves == lookingAhead(solved, position), toFen(position.setup()).c_str());
                    wins += moves == SolvedEndings::kNever ? 0 : 1;
                }
                const MoveList moves = legalMoves(position);
                position.play(moves[static_cast<int>(random.below(moves.size()))]);
            }
        }
        QVERIFY(wins > 20);
    }

    void bishopAndKnightMateInThirtyThreeAgainstPerfectDefence() {
        std::optional problem = samples::problemOf("8/8/7N/8/8/8/8/K1k1B3 w", "shortest");
        const int expected = solve(*problem, {.detail = Detail::Keys, .endings = kept_}).shortest;
        int moves = 0;
        QCOMPARE(expected, 33);
        while (problem) {
            const Reply reply = replyTo(*problem, findKey(*problem, {.endings = kept_}).key, {.endings = kept_});
            QCOMPARE(reply.movesNeeded, expected - ++moves);
            problem = reply.rest;
        }
        QCOMPARE(moves, expected);
    }

    void castlingIsStillAMove() {
        const Problem problem = samples::problemOf("8/8/8/8/8/8/7k/R3K3 w Q -", "#11");
        const Solution looked = solve(problem, {.detail = Detail::Keys});
        const Solution searched = solve(problem, {.detail = Detail::Keys, .fastPaths = false});
        QVERIFY(looked.keys == searched.keys && looked.shortest == searched.shortest);
        QCOMPARE(std::ranges::count(looked.keys, MoveKind::Castling, &Move::kind), 1);
    }

    void aDrawIsAnswered() {
        const Problem problem = samples::problemOf("k7/8/8/8/8/8/P7/7K w", "shortest");
        QCOMPARE(solve(problem, {.endings = kept_}).soundness, Soundness::NoSolution);
    }

    void keepsToItsMemoryAndKeepsItsTables() {
        const Position position = samples::problemOf("8/8/8/3k4/8/8/8/KR6 w", "#1").position;
        Endings endings;
        int checks = 0;
        QVERIFY(!endings.solve(position, 1000, [] {}));
        QVERIFY(endings.solve(position, kMegabyte, [&] { ++checks; }) && checks > 0);
        checks = 0;
        QVERIFY(endings.solve(position, kMegabyte, [&] { ++checks; }) && checks == 0);
    }
};

RECKONER_TEST(EndingsTest)

} // namespace reckoner::chess

#include "endings_test.moc"
