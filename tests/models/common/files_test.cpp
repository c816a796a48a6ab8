#include "models/common/files.h"
#include "tests/support/test.h"

#include <QTemporaryDir>

namespace reckoner::models {

class FilesTest : public QObject {
    Q_OBJECT

private slots:
    void readsWhatWasSavedUpToTheLimit() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("a.txt");
        QVERIFY(saveFile(path, "a\r\nb"));
        QCOMPARE(readTextFile(path, 4)->text, "a\nb");
        QVERIFY(readTextFile(path, 3).error().message.find("limit") != std::string::npos);
    }

    void tellsWhenAFileIsNotUtf8UnlessItsEncodingIsNamed() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("a.txt");
        QVERIFY(saveFile(path, "\xA3"
                               "5"));
        QCOMPARE(readTextFile(path, 9)->text, "£5");
        QVERIFY(readTextFile(path, 9)->remark.startsWith("a.txt is not plain UTF-8, and was read as windows-1252."));
        QCOMPARE(readTextFile(path, 9, "windows-1250")->text, "Ł5");
        QCOMPARE(readTextFile(path, 9, "windows-1250")->remark, "");
    }

    void failuresNameTheFile() {
        const QTemporaryDir folder;
        const QString missing = folder.filePath("no/such.txt");
        QVERIFY(saveFile(missing, "a").error().message.find("such.txt") != std::string::npos);
        QVERIFY(readTextFile(missing, 9).error().message.find("such.txt") != std::string::npos);
        QVERIFY(readTextFile(folder.path(), 9).error().message.find("not a file") != std::string::npos);
    }
};

RECKONER_TEST(FilesTest)

} // namespace reckoner::models

#include "files_test.moc"
