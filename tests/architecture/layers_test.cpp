#include "tests/support/reckon_process.h"
#include "tests/support/test.h"

#include <QDirIterator>
#include <QRegularExpression>

namespace reckoner {
namespace {

/// Whether a file under src/ may have this #include.
bool mayInclude(const QString& file, const QString& header) {
    static const QHash<QString, QStringList> below = {
        {"engines", {}},
        {"judge", {"engines"}},
        {"cli", {"engines", "judge"}},
        {"storage", {"engines"}},
        {"models", {"engines", "judge", "storage"}},
        {"ui", {"engines", "judge", "storage", "models"}},
        {"app", {"engines", "judge", "storage", "models", "ui"}},
    };
    const QString layer = file.section('/', 0, 0);
    const QString target = header.section('/', 0, 0);
    if (!below.contains(layer) || header.contains("..")) {
        return false;
    }
    if (layer == "engines" && target == "engines") {
        const QString engine = header.section('/', 1, 1);
        return engine == "common" || engine == file.section('/', 1, 1);
    }
    if (below.contains(target)) {
        return target == layer || below[layer].contains(target);
    }
    if (header.startsWith('Q') || header.startsWith("ui_")) {
        return layer != "engines" && layer != "judge" && layer != "cli";
    }
    return true;
}

} // namespace

class LayersTest : public QObject {
    Q_OBJECT

private slots:
    void theRuleRefusesWhatItShould() {
        QVERIFY(!mayInclude("engines/chess/a.cpp", "engines/change/b.h"));
        QVERIFY(!mayInclude("models/chess/a.cpp", "ui/chess/b.h"));
        QVERIFY(!mayInclude("cli/a.cpp", "storage/store.h"));
        QVERIFY(!mayInclude("judge/a.cpp", "QString"));
    }

    void includesPointOneWay() {
        const QDir sources(test::sourcePath("src"));
        const QRegularExpression include("^ *# *include *[\"<]([^\">]+)", QRegularExpression::MultilineOption);
        int checked = 0;
        for (QDirIterator it(sources.path(), {"*.h", "*.cpp"}, QDir::Files, QDirIterator::Subdirectories);
             it.hasNext();) {
            const QString file = sources.relativeFilePath(it.next());
            const QString code = test::readFile(it.filePath());
            for (const auto& match : include.globalMatch(code)) {
                QVERIFY2(mayInclude(file, match.captured(1)), qPrintable(file + " includes " + match.captured(1)));
                ++checked;
            }
        }
        QVERIFY(checked > 0);
    }
};

RECKONER_TEST(LayersTest)

} // namespace reckoner

#include "layers_test.moc"
