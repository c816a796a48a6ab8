#include "judge/run/program.h"
#include "judge/tester.h"
#include "tests/judge/programs.h"

#include <QTemporaryDir>

#include <map>

namespace reckoner::judge {

struct Variant {
    const Exercise* exercise = nullptr;
    QString ending;
    QByteArray source;
    QString name;
    QString verdict;
};

namespace {

Variant readBase(const QString& line) {
    const QStringList parts = line.split(' ');
    const Exercise* exercise = openExercise(parts[0].toStdString()).value().get();
    if (parts.size() == 1) {
        return {exercise, "c", test::edited(*exercise), {}, {}};
    }
    return {
        exercise, parts[1].section('.', 1), test::readFile(test::sourcePath("tests/judge/corpus/" + parts[1])), {}, {}};
}

QList<Variant> readVariants() {
    QList<Variant> variants;
    Variant base;
    QByteArray old;
    for (const QByteArray& line : test::readFile(test::sourcePath("tests/judge/corpus/variants.txt")).split('\n')) {
        const QByteArray rest = line.mid(2);
        if (line.startsWith('@')) {
            base = readBase(rest);
        } else if (line.startsWith('=')) {
            variants.append(base);
            variants.back().name = QString(rest).section(": ", 0, 0);
            variants.back().verdict = rest.contains(": ") ? QString(rest).section(": ", 1) : "wrong answer";
        } else if (line.startsWith('-')) {
            old = rest;
        } else if (line.startsWith('+')) {
            if (!variants.back().source.contains(old)) {
                qFatal("the corpus edits words that are not there: %s", old.constData());
            }
            variants.back().source.replace(old, rest);
        }
    }
    return variants;
}

} // namespace

/// Every right program must be accepted, and every wrong one caught with an input on which it really fails.
class CorpusTest : public QObject {
    Q_OBJECT

    QList<Variant> variants_ = readVariants();
    std::vector<std::ptrdiff_t> boardSizes_;
    std::map<std::pair<const Exercise*, double>, Suite> suites_;

private slots:
    void getsItsVerdict_data() {
        QTest::addColumn<int>("index");
        for (int index = 0; index < variants_.size(); ++index) {
            QTest::addRow("%s, %s", variants_[index].exercise->name().data(), qPrintable(variants_[index].name))
                << index;
        }
    }

    void getsItsVerdict() {
        QFETCH(int, index);
        const Variant& variant = variants_[index];
        const QTemporaryDir folder;
        const auto submission = readSubmission(
            test::writeFile(folder.filePath("solution." + variant.ending), variant.source).toStdString());
        const double seconds = variant.verdict == "time limit" ? 0.3 : 2;
        const Suite& suite =
            suites_.try_emplace({variant.exercise, seconds}, *variant.exercise, Settings{.timeLimit = seconds})
                .first->second;
        const auto report = judgeSubmission(
            submission.value(), suite, {.sandbox = test::sandbox(), .threads = coreCount(), .checksMemory = false});
        QVERIFY(report);
        QCOMPARE(std::string(verdictName(report->verdict())), variant.verdict.toStdString());

        const GroupResult* failed = report->firstFailed();
        if (failed == nullptr || !variant.exercise->hasFixedAnswers()) {
            return;
        }
        const Failure& failure = *failed->failure;
        QCOMPARE(failure.mismatch.expected, variant.exercise->answer(failure.input).value());
        const auto program = buildProgram(*submission, test::sandbox());
        Tester tester(suite, test::sandbox(), program.value().command.value());
        QVERIFY(tester.attempt({.input = failure.input, .theme = {}}, {}).value());
        if (variant.exercise->id() == "check" || variant.exercise->id() == "mate") {
            boardSizes_.push_back(std::ranges::count_if(failure.input, isLetter));
        }
    }

    void failingBoardsAreSmall() {
        QVERIFY(boardSizes_.size() >= 30);
        std::ranges::sort(boardSizes_);
        QVERIFY(boardSizes_[boardSizes_.size() / 2] <= 4);
        QVERIFY(boardSizes_.back() <= 7);
    }
};

RECKONER_TEST(CorpusTest)

} // namespace reckoner::judge

#include "corpus_test.moc"
