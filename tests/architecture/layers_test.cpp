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

struct Include {
    QString file;
    QString header;
};

QList<Include> allIncludes() {
    const QDir sources(test::sourcePath("src"));
    const QRegularExpression include("^ *# *include *[\"<]([^\">]+)", QRegularExpression::MultilineOption);
    QList<Include> found;
    for (QDirIterator it(sources.path(), {"*.h", "*.cpp"}, QDir::Files, QDirIterator::Subdirectories); it.hasNext();) {
        const QString file = sources.relativeFilePath(it.next());
        const QString code = test::readFile(it.filePath());
        for (const auto& match : include.globalMatch(code)) {
            found.append({file, match.captured(1)});
        }
    }
    return found;
}

/// The folders that include themselves by way of others.
QStringList foldersInRings(const QList<Include>& includes) {
    QMap<QString, QSet<QString>> uses;
    for (const Include& include : includes) {
        const QString from = include.file.section('/', 0, -2);
        if (const QString to = include.header.section('/', 0, -2); to != from) {
            uses[from].insert(to);
        }
    }
    QStringList folders = uses.keys();
    for (const QString& between : folders) {
        const QSet<QString> further = uses.value(between);
        for (QSet<QString>& used : uses) {
            if (used.contains(between)) {
                used += further;
            }
        }
    }
    folders.removeIf([&](const QString& folder) { return !uses.value(folder).contains(folder); });
    return folders;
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
        const QList<Include> includes = allIncludes();
        QVERIFY(!includes.isEmpty());
        for (const auto& [file, header] : includes) {
            QVERIFY2(mayInclude(file, header), qPrintable(file + " includes " + header));
        }
    }

    void noFoldersIncludeEachOther() {
        QCOMPARE(foldersInRings({{"a/1.cpp", "a/b/2.h"}, {"a/b/2.h", "c/3.h"}, {"c/3.h", "a/4.h"}, {"d/5.h", "a/4.h"}}),
                 (QStringList{"a", "a/b", "c"}));
        QCOMPARE(foldersInRings(allIncludes()).join(' '), "");
    }
};

RECKONER_TEST(LayersTest)

} // namespace reckoner

#include "layers_test.moc"
