#include "judge/exercises/coin_wording.h"
#include "tests/judge/programs.h"

namespace reckoner::judge {
namespace {

/// Right, in its own words, and ended only by Ctrl+C.
constexpr const char* kGame = R"(#include <stdio.h>
#include <string.h>
#include <unistd.h>
#include "randomcard.h"
static int take(int total, int *aces) { int card = randomcard(); (void)aces; return total + card; }
int main(void) {
    int purse, bank, mine, myAces, banksAces;
    char word[16] = "";
    printf("*** 21 ***\n\nStake? ");
    scanf("%d", &purse);
    for (;;) {
        myAces = banksAces = 0;
        bank = take(0, &banksAces); mine = take(take(0, &myAces), &myAces);
        printf("\033[32mBank %d\033[0m, you %d\n", bank, mine);
        while (mine <= 21) {
            printf("> ");
            scanf("%15s", word);
            if (strcmp(word, "STAND") == 0) break;
            if (strcmp(word, "HIT") == 0) printf("you %d\n", mine = take(mine, &myAces));
        }
        while (mine <= 21 && bank < 17) bank = take(bank, &banksAces);
        if (mine > 21) purse -= 5;
        else if (bank > 21 || mine > bank) purse += 5;
        else if (mine < bank) purse -= 5;
        printf("Purse: %d.00\n", purse);
    }
}
)";

Report reportAsAssignment(const Exercise& exercise, const Submission& submission) {
    const Suite suite(exercise, assignmentSettings(exercise, true));
    return judgeSubmission(submission, suite,
                           {.sandbox = test::sandbox(),
                            .threads = coreCount(),
                            .allGroups = true,
                            .brief = true,
                            .checksMemory = false})
        .value();
}

} // namespace

/// What the homework sheets allow is accepted, and what they rule out is not.
class SheetsTest : public QObject {
    Q_OBJECT

private slots:
    void blackjackIsJudgedOnItsLogic_data() {
        QTest::addColumn<QByteArrayList>("edits");
        QTest::addColumn<QString>("fault");
        const auto row = [](const char* name, const QByteArrayList& edits, const char* fault = "") {
            QTest::newRow(name) << edits << fault;
        };
        row("plain", {});
        row("stands at 21", {"while (mine <= 21) {", "while (mine < 21) {"});
        row("two-valued aces",
            {"(void)aces;", "*aces += card == 11; while (total + card > 21 && *aces) { total -= 10; --*aces; }"});
        row("dealer plays on", {"mine <= 21 && bank < 17", "bank < 17"});
        row("player first", {"bank = take(0, &banksAces); mine = take(take(0, &myAces), &myAces);",
                             "mine = take(take(0, &myAces), &myAces); bank = take(0, &banksAces);"});
        row("small letters", {"\"STAND\"", "\"s\"", "\"HIT\"", "\"h\""});
        row("pauses, and asks to go on",
            {"purse);\n    }", "purse); sleep(9); scanf(\"%15s\", word); if (*word != 'y') return 0; }"});
        row("other answers, and another word to go on",
            {"\"STAND\"", "\"1\"", "\"HIT\"", "\"0\"", "purse);\n    }",
             "purse); scanf(\"%15s\", word); if (strcmp(word, \"YES\")) return 0; }"});
        row("asks before the first round too",
            {"myAces = banksAces = 0;", "myAces = banksAces = 0; scanf(\"%15s\", word); if (*word != 'y') break;"});
        row("asks what an ace counts",
            {"mine = take(mine, &myAces)", "mine += ask(randomcard())", "int main",
             "int ask(int n) { if (n == 11) do n = 0; while (scanf(\"%d\", &n) < 1); return n; }\nint main"});
        row("lowers only two aces dealt", {"printf(\"\\033", "if (mine == 22) mine = 12; printf(\"\\033"});
        row("asks at 22",
            {"while (mine <= 21) {", "do {", "&myAces));\n        }", "&myAces));\n} while (mine <= 21);"});
        row("lowers only an ace that is hit",
            {"mine = take(mine, &myAces)", "mine += (myAces = randomcard()) == 11 && mine > 10 ? 1 : myAces"});
        row("small letters, and a win pays double", {"\"STAND\"", "\"s\"", "\"HIT\"", "\"h\"", "+= 5", "+= 10"},
            "did not print 90");
        row("22 wins",
            {"while (mine <= 21) {", "myAces = mine; do {", "&myAces));\n        }",
             "&myAces));\n} while (mine <= 21);", "mine <= 21 && bank", "(mine <= 21 || mine == myAces) && bank",
             "if (mine > 21)", "if (mine > 21 && mine != myAces)"},
            "over 21 with 22");
        row("hits 17", {"bank < 17", "bank < 18"}, "The dealer draws on 17");
        row("stands on 16", {"bank < 17", "bank < 16"}, "The dealer has 16, and draws");
        row("stops when ahead", {"bank < 17", "bank < 17 && bank <= mine"}, "stops when ahead");
        row("a tie loses", {"mine < bank", "mine <= bank"}, "A tie is taken as a loss");
        row("21 is bust", {"if (mine > 21)", "if (mine >= 21)"}, "becomes");
        row("21 pays more", {"purse += 5", "purse += mine == 21 ? 7 : 5"}, "did not print 90");
        row("both bust wins",
            {"mine <= 21 && bank < 17", "bank < 17", "if (mine > 21)", "if (mine > 21 && bank <= 21)"},
            "When both go over 21 the player wins");
        row("hides the total", {"you %d\\n\", bank, mine", "\\n\", bank"}, "The player's total, 4, is shown");
    }

    void blackjackIsJudgedOnItsLogic() {
        QFETCH(QByteArrayList, edits);
        QFETCH(QString, fault);
        QByteArray source = kGame;
        for (qsizetype index = 0; index < edits.size(); index += 2) {
            QVERIFY(source.contains(edits[index]));
            source.replace(edits[index], edits[index + 1]);
        }
        const Report report = reportAsAssignment(blackjackExercise(), test::inC(source));
        const GroupResult* failed = report.firstFailed();
        const QString reason =
            failed != nullptr ? QString::fromStdString(failed->failure->mismatch.reason + failed->failure->hint) : "";
        QVERIFY2(report.compiled, report.compilerOutput.c_str());
        QVERIFY2(reason.contains(fault) && reason.isEmpty() == fault.isEmpty(), qPrintable(reason));
        QCOMPARE(report.score() == 100, fault.isEmpty());
    }

    void aSingleRoundEarnsItsShare() {
        const QByteArray source = QByteArray(kGame).replace("purse);\n    }", "purse); return 0; }");
        const Report report = reportAsAssignment(blackjackExercise(), test::inC(source));
        QCOMPARE(report.failedGroups(), (std::vector<std::string>{"samples", "money", "long-game"}));
        QVERIFY(report.score() > 30);
    }

    void theDeckIsWhatTheProgramsOwnHeaderDeclares() {
        const auto submission = submissionOf(
            {{"blackjack.c",
              replaceAll(replaceAll(kGame, "randomcard()", "deal()"), "scanf(\"%d\"", "shuffle(); scanf(\"%d\"")},
             {"randomcard.h", "#ifndef H\n#define H\nvoid shuffle(void);\nextern int deal(); /* 2 to 11 */\n#endif\n"},
             {"randomcard.c", "int deal() { return 2; }"}});
        QCOMPARE(reportAsAssignment(blackjackExercise(), submission.value()).score(), 100);
    }

    void ownCardsAndLaterCCostPoints() {
        const Report report = reportAsAssignment(blackjackExercise(), blackjackExercise().model());
        QCOMPARE(report.verdict(), Verdict::Accepted);
        QCOMPARE(report.score(), 70);
        QVERIFY(std::ranges::count(report.findings, FindingKind::Ansi, &Finding::kind) > 0);
    }

    void makechangeIsCalledAsAFunction() {
        const auto reportOn = [](std::string_view from, std::string_view to) {
            return reportAsAssignment(makechangeExercise(), test::inC(test::edited(makechangeExercise(), from, to)));
        };
        const Report narrow = reportOn("cents / 25", "(short)cents / 25");
        QCOMPARE(narrow.score(), 100);
        QVERIFY(narrow.find("overflow")->failure && narrow.verdict() == Verdict::Accepted);
        const Report renamed = reportOn("makechange", "pay");
        QCOMPARE(renamed.failedGroups(), std::vector<std::string>{"function"});
        QVERIFY(renamed.firstFailed()->failure->hint.starts_with("The program has no function"));
        const QByteArray reversed =
            test::edited(makechangeExercise(), "coins[", "coins[3 - ").replace("[3 - 4]", "[4]");
        const Report report = reportAsAssignment(makechangeExercise(), test::inC(reversed));
        QVERIFY(report.firstFailed()->failure->hint.starts_with("The array is the wrong way round"));
    }

    void coinsMayBeWordedFreely() {
        const CoinCounts counts = fewestCoins(82); // 3 quarters, 1 nickel and 2 pennies.
        for (const char* right :
             {"Amount? 3 Quarter(s)\n0 Dimes(s)\n1 Nickel(s)\n2 Penny(ies)",
              "pennies: 2, nickels: 1, dimes: 0, quarters: 3",
              "I pay in quarters, dimes, nickels and pennies.\n82 cents is 3 quarters, 1 nickle and 2 pennies.",
              "Quarters (25c): 3\nDimes (10c): 0\nNickels (5c): 1\nPennies (1c): 2", "Q D N P\n3 0 1 2",
              "Cents: 2 1 0 3", "3 x 25c\n0 x 10c\n1 x 5c\n2 x 1c"}) {
            QVERIFY2(namesCoins(right, counts), right);
        }
        for (const char* wrong :
             {"", "2 quarters 1 dime 0 nickels 3 pennies", "3 quarters 0 dimes 0 nickels 7 pennies", "3 1 0 2"}) {
            QVERIFY2(!namesCoins(wrong, counts), wrong);
        }
    }
};

RECKONER_TEST(SheetsTest)

} // namespace reckoner::judge

#include "sheets_test.moc"
