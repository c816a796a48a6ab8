#include "models/vectors/vectors_model.h"
#include "storage/store.h"
#include "tests/support/test.h"

#include <QSignalSpy>
#include <QTemporaryDir>

namespace reckoner::models {

class VectorsModelTest : public QObject {
    Q_OBJECT

    void settle() {
        QVERIFY(QTest::qWaitFor([this] { return !model_->isBusy(); }, 60'000));
    }

    void enter(const QString& a, const QString& b) {
        model_->load({VectorText{a}, VectorText{b}}, "Load");
        settle();
    }

    std::string dot() const {
        return model_->outcome().analysis ? model_->outcome().analysis->dot.rational()->get_str() : "none";
    }
    const QString& text(int side) const { return model_->inputs().at(side).text; }

    void openFile(const QByteArray& content) {
        QFile file(folder_.filePath("data.csv"));
        QVERIFY(file.open(QIODevice::WriteOnly));
        file.write(content);
        file.close();
        model_->open({file.fileName(), {}});
        settle();
    }

    void restart() {
        model_.reset();
        model_ = std::make_unique<VectorsModel>(*store_);
        settle();
    }

    QTemporaryDir folder_;
    std::unique_ptr<storage::Store> store_;
    std::unique_ptr<VectorsModel> model_;

private slots:
    void init() {
        model_.reset();
        store_ = std::make_unique<storage::Store>();
        restart();
    }

    void opensOnAWorkingExample() {
        QCOMPARE(dot(), std::string("20"));
        QVERIFY(!model_->undoStack().canUndo());
    }

    void everyExampleHasAnAnswer() {
        for (const VectorExample& example : vectorExamples()) {
            QVERIFY2(calculateVectors(example.inputs, false, {}).analysis, qPrintable(example.title));
        }
    }

    void saysHowEachTextWasRead() {
        enter("0,1; 0,2; 0,3", "i + j - k");
        QVERIFY(model_->outcome().analysis->perpendicular);
        QCOMPARE(model_->outcome().readings[0].message, "Read as (0.1, 0.2, 0.3): decimal commas");
        QCOMPARE(model_->outcome().readings[1].message, "Read as (1, 1, −1)");
        enter(QString("1 ").repeated(1'000), "1");
        QVERIFY(model_->outcome().readings[0].message.endsWith("…, 1): 1,000 entries"));
    }

    void placesAMistake() {
        enter("−1 2,\n−3 oops", "1 2 3 4");
        const ReadingReport& report = model_->outcome().readings[0];
        QVERIFY(report.failed);
        QCOMPARE(text(0).mid(report.place), "oops");
        QVERIFY(!model_->outcome().readings[1].failed);
        QCOMPARE(dot(), std::string("none"));
    }

    void explainsUnequalLengthsAndEmptyFields() {
        enter("1 2 3", "1 2");
        QVERIFY(model_->outcome().answer.reason.contains("a has 3 entries but b has 2"));
        enter(" ", "");
        QVERIFY(!model_->outcome().readings[0].failed);
        QVERIFY(model_->outcome().answer.reason.startsWith("Type or paste"));
    }

    void asksAboutAnAmbiguousComma() {
        enter("1,234; 5,678", "1; 1");
        const QList<ReadingChoice> choices = model_->outcome().readings[0].choices;
        QCOMPARE(choices.size(), 2);
        model_->chooseReading(0, choices[1].options);
        settle();
        QCOMPARE(dot(), std::string("6912"));
        model_->chooseReading(0, choices[0].options);
        restart();
        QCOMPARE(dot(), std::string("864/125"));
        model_->type(0, "1,2");
        settle();
        QCOMPARE(dot(), std::string("3"));
    }

    void answersOnlyTheLatestText() {
        const QSignalSpy answers(model_.get(), &VectorsModel::outcomeChanged);
        model_->type(0, "1, 1");
        model_->type(0, "1, 10");
        QCOMPARE(answers.size(), 0);
        settle();
        QCOMPARE(answers.size(), 1);
        QCOMPARE(dot(), std::string("26"));
    }

    void undoesARunOfTypingAsOne() {
        model_->type(0, "1");
        model_->type(0, "1 2");
        model_->type(1, "3 4");
        model_->finishEdit();
        model_->type(1, "3 45");
        QCOMPARE(model_->undoStack().count(), 3);
        model_->undoStack().undo();
        model_->type(1, "3 46");
        QCOMPARE(model_->undoStack().count(), 3);
        model_->undoStack().setIndex(0);
        QCOMPARE(model_->inputs(), vectorExamples().first().inputs);
    }

    void undoKeepsFiveHundredSteps() {
        for (int step = 1; step <= 501; ++step) {
            model_->load({VectorText{QString::number(step)}, VectorText{"1"}}, "Load");
        }
        QCOMPARE(model_->undoStack().count(), 500);
        model_->undoStack().setIndex(0);
        QCOMPARE(text(0), "1");
    }

    void undoKeepsALimitedAmountOfText() {
        const std::array texts{QString(kMostVectorText / 16, u'1'), QString(kMostVectorText / 16, u'2')};
        for (int step = 0; step < 40; ++step) {
            model_->load({VectorText{texts.at(step % 2)}, VectorText{"1"}}, "Load");
        }
        QCOMPARE(model_->undoStack().count(), 8);
        model_->undoStack().undo();
        QVERIFY(text(0) == texts[0]);
        enter("1", "1");
    }

    void aPointBetweenSemicolonsGetsAChoice() {
        openFile("Forces, in N\nu;v\n1.500;2\n3;4\n5;6\n");
        QCOMPARE(model_->import().report.choices.size(), 2);
        QCOMPARE(model_->import().report.choices[1].label, "Decimal points");
        model_->chooseTableReading({vectors::DecimalMark::Comma, {}});
        settle();
        QCOMPARE(text(0), "u = 1500, 3, 5");
    }

    void aPasteOfTwoColumnsFillsBoth() {
        model_->paste(1, "1\t4\r\n2\t5\r\n3\t6\r\n");
        settle();
        QCOMPARE(text(0), "1, 2, 3");
        QCOMPARE(text(1), "4, 5, 6");
        QVERIFY(model_->import().report.message.contains("two columns"));
        model_->undoStack().undo();
        QCOMPARE(model_->inputs(), vectorExamples().first().inputs);
        QVERIFY(model_->import().report.message.isEmpty());
    }

    void aPastedTableWithAGapSaysWhere() {
        model_->paste(0, "1\t4\n2\t\n3\t6\n7\t8");
        settle();
        QVERIFY(model_->import().report.failed);
        QVERIFY(model_->import().report.message.contains("Line 2"));
    }

    void opensATable() {
        openFile("\xEF\xBB\xBFReadings\r\nforce;path\r\n1,5;2\r\n2,5;4\r\n-1;3\r\n");
        QCOMPARE(dot(), std::string("10"));
        QVERIFY(model_->import().report.message.contains("data.csv"));
    }

    void otherCellsCanBePicked() {
        openFile("x,y,z\n1,5,2\n2,7,1\n3,4,4\n");
        QVERIFY(model_->import().report.failed && model_->import().table);
        model_->pickCells(1, vectors::CellRange::column(2));
        settle();
        QCOMPARE(model_->import().report.message, "Now select the cells of a.");
        model_->pickCells(0, vectors::CellRange::column(1));
        settle();
        QCOMPARE(text(0) + " | " + text(1), "5, 7, 4 | 2, 1, 4");
        QVERIFY(model_->import().cells[0] == (vectors::CellRange{1, 3, 1, 1}));
        model_->type(0, "1");
        QVERIFY(!model_->import().table);
    }

    void theEncodingIsToldAndCanBeChosen() {
        openFile("si\xB3"
                 "a;droga\n1;2\n3;4\n5;7\n");
        QVERIFY2(model_->import().report.message.contains("UTF-8"), qPrintable(model_->import().report.message));
        model_->reopenIn("windows-1250");
        settle();
        QVERIFY2(model_->import().report.message.contains("siła"), qPrintable(model_->import().report.message));
    }

    void oneVectorAloneHasAnAnswer() {
        enter("", "v = 3, -4");
        QCOMPARE(model_->outcome().answer.headline, "|v| = 5");
        QSignalSpy written(model_.get(), &VectorsModel::written);
        model_->writeResult(vectors::Topic::Unit);
        QVERIFY(written.wait());
        QCOMPARE(written[0][0].toString(), "(0.6, −0.8)");
    }

    void aMovedVectorKeepsItsNameAndFractions() {
        enter("u = 1/2, 1", "v = 1, √3");
        QCOMPARE(model_->outcome().answer.reason, "The dot product is not zero, so u and v are not perpendicular.");
        model_->moveTip(0, {vectors::Number(3, 2), vectors::Number(1)});
        QCOMPARE(text(0), "u = 3/2, 1");
    }

    void aRefusedFileChangesNothing() {
        openFile("u,v\n1,2\n3,\n5,6\n");
        QVERIFY(model_->import().report.failed);
        QVERIFY(model_->import().report.message.contains("Line 3"));
        model_->open({folder_.filePath("missing.csv"), {}});
        settle();
        QVERIFY(model_->import().report.message.contains("missing.csv"));
        QCOMPARE(dot(), std::string("20"));
    }

    void offersToReadASquareTableTheOtherWay() {
        openFile("1,2\n3,4\n");
        QCOMPARE(text(0), "1, 3");
        model_->chooseTableReading(model_->import().report.choices.value(0).options);
        settle();
        QCOMPARE(text(0), "1, 2");
    }

    void takesTextUpToTheLimit() {
        QVERIFY(calculateVectors({VectorText{QString("1").leftJustified(kMostVectorText)}, VectorText{"1"}}, false, {})
                    .analysis);
        const QByteArray longest = QByteArray("1 2 3").leftJustified(kMostVectorText);
        openFile(longest);
        QCOMPARE(dot(), std::string("6"));
        openFile(longest + ' ');
        QVERIFY(model_->import().report.message.contains("larger than the limit"));
    }

    void refusesTextPastTheLimit() {
        const QString tooLong(kMostVectorText + 1, u'1');
        QCOMPARE(calculateVectors({VectorText{tooLong}, VectorText{"1"}}, false, {}).readings[0].message,
                 tooMuchVectorText());
        QCOMPARE(importVectors({{}, tooLong}, {}, {}).report.message, tooMuchVectorText());
    }

    void writesResultsInFull() {
        enter(QString("3 ").repeated(5'000), QString("-2 ").repeated(5'000));
        QSignalSpy written(model_.get(), &VectorsModel::written);
        model_->writeResult(vectors::Topic::Product);
        QVERIFY(written.wait());
        QCOMPARE(written[0][0].toString().count('6'), 5'000);
    }

    void theCopiedWorkingHasAHundredEntries() {
        QSignalSpy written(model_.get(), &VectorsModel::written);
        for (const int entries : {100, 101}) {
            enter(QString("3 ").repeated(entries), QString("2 ").repeated(entries));
            model_->writeWorking(vectors::Markup::Text);
            QVERIFY(written.wait());
            QCOMPARE(written.last()[0].toString().contains(u'…'), entries > 100);
        }
    }

    // The factor is 10^999 / 1, which counts as 1,001 digits or one more.
    void refusesToCopyAnEnormousProjection() {
        QSignalSpy written(model_.get(), &VectorsModel::written);
        const QSignalSpy refused(model_.get(), &VectorsModel::refused);
        const auto copyProjection = [this](int entries) {
            const QString zeros = QString(" 0").repeated(entries - 1);
            enter("1e999" + zeros, "1" + zeros);
            model_->writeResult(vectors::Topic::Projection);
        };
        copyProjection(250'000'000 / 1'002);
        QVERIFY(written.wait(60'000));
        copyProjection(250'000'000 / 1'001 + 1);
        QCOMPARE(refused.size(), 1);
        QVERIFY(!model_->isBusy());
    }

    void savesAMillionCharactersWithoutClosing() {
        enter(QString("1").leftJustified(999'999), "7");
        QTRY_COMPARE(store_->load("vectors").value("inputs")[1]["text"].toString(), "7");
    }

    void keepsItsState() {
        enter("1/2 3", "oops");
        model_->setLayers({.projection = false, .sum = true});
        model_->setAlwaysFractions(true);
        QTRY_VERIFY(store_->load("vectors")["fractions"].toBool());
        restart();
        QCOMPARE(text(1), "oops");
        QCOMPARE(model_->layers(), (PlotLayers{.projection = false, .sum = true}));
        QVERIFY(model_->alwaysFractions());
    }

    void keepsAMillionEntries() {
        enter(QString("2\n").repeated(1'000'000), QString("3 ").repeated(1'000'000));
        restart();
        QCOMPARE(dot(), std::string("6000000"));
    }

    void survivesADamagedDocument() {
        QVERIFY(store_->save("vectors", {{"inputs", QJsonArray{5}}, {"layers", "x"}}));
        restart();
        QCOMPARE(dot(), std::string("20"));
        QCOMPARE(model_->layers(), PlotLayers{});
    }
};

RECKONER_TEST(VectorsModelTest)

} // namespace reckoner::models

#include "vectors_model_test.moc"
