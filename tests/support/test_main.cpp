#include "tests/support/test.h"

#include <QApplication>
#include <QDir>
#include <QFileInfo>
#include <QTemporaryDir>

#include <map>

namespace reckoner::test {
namespace {

std::map<QString, Factory>& registry() {
    static std::map<QString, Factory> tests;
    return tests;
}

} // namespace

bool registerTest(const char* file, Factory factory) {
    return registry().emplace(QFileInfo(QString::fromUtf8(file)).baseName(), factory).second;
}

QString sourcePath(const QString& relativePath) {
    return QDir(QStringLiteral(RECKONER_SOURCE_DIR)).filePath(relativePath);
}

QString programPath(const QString& name) {
    return QDir::cleanPath(QCoreApplication::applicationDirPath() + "/../bin/" + name);
}

} // namespace reckoner::test

// Usage: test_folder [FILE_STEM [Qt Test arguments]]. With no arguments, every test of the folder runs.
int main(int argc, char** argv) {
    // Tests need no display, and never touch the user's own data or settings.
    const QTemporaryDir home;
    const QString offscreen = "offscreen:configfile=" + reckoner::test::sourcePath("tests/support/screens.json");
    qputenv("QT_QPA_PLATFORM", qEnvironmentVariable("RECKONER_TEST_PLATFORM", offscreen).toUtf8());
    qputenv("XDG_DATA_HOME", home.filePath("data").toUtf8());
    qputenv("XDG_CONFIG_HOME", home.filePath("config").toUtf8());
    qputenv("XDG_RUNTIME_DIR", home.path().toUtf8());
    // Qt Test would attach a debugger to a crashed test, which can hang.
    qputenv("QTEST_DISABLE_STACK_DUMP", "1");
    if (!qEnvironmentVariableIsSet("RC_PARAMS")) {
        qputenv("RC_PARAMS", "seed=1");
    }
    const QApplication application(argc, argv);
    QApplication::setOrganizationName("reckoner");

    QStringList arguments = QApplication::arguments();
    const QString wanted = arguments.size() > 1 ? arguments.takeAt(1) : QString();
    int ran = 0;
    int failures = 0;
    for (const auto& [name, factory] : reckoner::test::registry()) {
        if (wanted.isEmpty() || wanted == name) {
            failures += QTest::qExec(factory().get(), arguments);
            ++ran;
        }
    }
    if (ran == 0) {
        qWarning("no test is registered as %s", qPrintable(wanted));
    }
    return ran > 0 && failures == 0 ? 0 : 1;
}
