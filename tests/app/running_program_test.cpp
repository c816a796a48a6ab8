#include "app/letterbox.h"
#include "storage/store.h"
#include "tests/support/reckon_process.h"
#include "tests/support/test.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QProcess>
#include <QSettings>
#include <QTemporaryDir>

namespace reckoner::app {

/// The real program, as the desktop starts and ends it.
class RunningProgramTest : public QObject {
    Q_OBJECT

    static constexpr int kPatienceMs = 60'000;
    std::optional<QTemporaryDir> home_;

    QString storePath() const { return home_->filePath("reckoner/reckoner.sqlite"); }
    QSettings settings() const { return {home_->filePath("reckoner/reckoner.conf"), QSettings::IniFormat}; }

    void start(QProcess& program, const QStringList& arguments, const QString& platform = "offscreen") const {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("XDG_DATA_HOME", home_->path());
        environment.insert("XDG_CONFIG_HOME", home_->path());
        environment.insert("QT_QPA_PLATFORM", platform);
        program.setProcessEnvironment(environment);
        program.setWorkingDirectory(home_->path());
        program.start(test::programPath("reckoner"), arguments);
    }

    bool opensItsWindow() const {
        return QTest::qWaitFor([this] { return QFileInfo::exists(storePath() + ".requests"); }, kPatienceMs) &&
               Letterbox::send(storePath(), {}, std::chrono::milliseconds(kPatienceMs));
    }

    static bool endsOnSigterm(QProcess& program) {
        program.terminate();
        return program.waitForFinished(kPatienceMs) && program.exitStatus() == QProcess::NormalExit &&
               program.exitCode() == 0;
    }

private slots:
    void init() { home_.emplace(); }

    void aSecondStartHandsOverItsFileAndSigtermSavesIt() {
        test::writeFile(home_->filePath("mine.c"), "int main(void) { return 0; }\n");
        QProcess first;
        start(first, {"--tab", "change"});
        QVERIFY(opensItsWindow());
        QProcess second;
        start(second, {"mine.c"});
        QVERIFY(second.waitForFinished(kPatienceMs));
        QCOMPARE(second.exitCode(), 0);
        QVERIFY(endsOnSigterm(first));

        QVERIFY(!QFileInfo::exists(storePath() + ".lock"));
        QCOMPARE(settings().value("window/tab"), "judge");
        QVERIFY(settings().contains("window/geometry"));
        QVERIFY(QJsonDocument(storage::Store(storePath()).load("judge"))
                    .toJson()
                    .contains(home_->filePath("mine.c").toUtf8()));
    }

    void aRequestThatNobodyTakesIsWithdrawn() {
        QVERIFY(!Letterbox::send(storePath(), {"chess", "a.pgn"}, std::chrono::milliseconds(1)));
        QVERIFY(QDir(storePath() + ".requests").isEmpty());
    }

    void theFirstWindowFitsASmallScreen_data() {
        QTest::addColumn<QSize>("screen");
        QTest::newRow("1366 by 768 at 125%") << QSize(1093, 614);
        QTest::newRow("1920 by 1080 at 150%") << QSize(1280, 720);
    }

    void theFirstWindowFitsASmallScreen() {
        QFETCH(QSize, screen);
        const QJsonObject only{{"width", screen.width()}, {"height", screen.height()}};
        const QString screens = test::writeFile(home_->filePath("screens.json"),
                                                QJsonDocument(QJsonObject{{"screens", QJsonArray{only}}}).toJson());
        QProcess program;
        start(program, {}, "offscreen:configfile=" + screens);
        QVERIFY(opensItsWindow() && endsOnSigterm(program));
        QDataStream geometry(settings().value("window/geometry").toByteArray());
        constexpr int kMagicAndVersionBytes = 8;
        geometry.skipRawData(kMagicAndVersionBytes);
        QRect frame;
        geometry >> frame;
        QVERIFY(frame.width() >= 960 && frame.height() >= 540);
        QCOMPARE(frame.size().boundedTo(screen), frame.size());
    }
};

RECKONER_TEST(RunningProgramTest)

} // namespace reckoner::app

#include "running_program_test.moc"
