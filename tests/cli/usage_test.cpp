#include "engines/common/version.h"
#include "tests/support/reckon_process.h"
#include "tests/support/test.h"

#include <QRegularExpression>

namespace reckoner::cli {

class UsageTest : public QObject {
    Q_OBJECT

    /// What bash offers for the last word of a line.
    static QStringList completions(const QString& line) {
        const QString script = "source \"$0\"; COMP_WORDS=(\"$@\"); COMP_CWORD=$(($# - 1)); _reckon; "
                               "echo \"${COMPREPLY[*]}\"";
        const QStringList arguments =
            QStringList{"-c", script, test::sourcePath("packaging/reckon.bash"), test::programPath("reckon")} +
            line.split(' ');
        return test::runProgram("bash", arguments).output.simplified().split(' ', Qt::SkipEmptyParts);
    }

    static void addCommandsUnder(const QStringList& command) {
        const QString help = test::reckon(command + QStringList{"--help"}).output;
        QTest::newRow(qPrintable("reckon " + command.join(' '))) << command.join(' ') << help;
        const QString list =
            help.section("Subcommands:", 1, 1, QString::SectionCaseInsensitiveSeps).section("\n\n", 0, 0);
        for (const auto& name : QRegularExpression("\n  ([a-z]+) ").globalMatch(list)) {
            addCommandsUnder(command + QStringList{name.captured(1)});
        }
    }

private slots:
    void printsItsVersion() { QCOMPARE(test::reckon({"--version"}).output, QString("reckon %1\n").arg(kVersion)); }

    void badUsageGetsStatus2AndAPointerToHelp() {
        QCOMPARE(test::reckon({}).status, 2);
        const test::Run run = test::reckon({"chess", "perft", "1", "--nonsense"});
        QCOMPARE(run.status, 2);
        QVERIFY2(run.errors.contains("--nonsense") && run.errors.contains("reckon chess perft --help"),
                 qPrintable(run.errors));
    }

    void outputThatCannotBeWrittenIsAnError() {
        const test::Run run =
            test::runProgram("sh", {"-c", "\"$0\" change --cents 32 >/dev/full", test::programPath("reckon")});
        QCOMPARE(run.status, 2);
        QVERIFY(run.errors.contains("cannot write"));
    }

    void everyCommandHasAnExample_data() {
        QTest::addColumn<QString>("command");
        QTest::addColumn<QString>("help");
        addCommandsUnder({});
    }

    void everyCommandHasAnExample() {
        QFETCH(QString, command);
        QFETCH(QString, help);
        QVERIFY2(help.section("Example", 1).contains("reckon " + command), qPrintable(help));
    }

    void bashCompletesCommandsAndFlags() {
        QCOMPARE(completions("che"), QStringList{"chess"});
        QCOMPARE(completions("chess s"), QStringList{"solve"});
        QCOMPARE(completions("chess solve --sti"), QStringList{"--stipulation"});
        QCOMPARE(completions("judge mat"), QStringList{"mate"});
    }
};

RECKONER_TEST(UsageTest)

} // namespace reckoner::cli

#include "usage_test.moc"
