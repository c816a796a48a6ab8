#include "engines/common/encoding.h"
#include "tests/support/test.h"

#include <rapidcheck.h>

namespace reckoner {

class EncodingTest : public QObject {
    Q_OBJECT

private slots:
    void decodes_data() {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("text");
        QTest::newRow("plain") << QByteArray("a\nb") << "a\nb";
        QTest::newRow("Windows") << QByteArray("\xEF\xBB\xBFx\r\n\r\ny\r\n") << "x\n\ny\n";
        QTest::newRow("old Mac") << QByteArray("x\r\ry") << "x\n\ny";
        QTest::newRow("files joined") << QByteArray("x\n\xEF\xBB\xBFy") << "x\ny";
        QTest::newRow("Latin-1") << QByteArray("Ch\xE9ron \xE9") << "Chéron é";
        QTest::newRow("Windows-1252") << QByteArray("5\x80") << "5€";
        QTest::newRow("UTF-16 LE") << QByteArray::fromHex("fffe41000d000a0054263dd800de") << "A\n♔😀";
        QTest::newRow("UTF-16 BE") << QByteArray::fromHex("feff00412654") << "A♔";
        QTest::newRow("UTF-16, no mark") << QByteArray::fromHex("41004200") << "AB";
        QTest::newRow("UTF-16, cut short") << QByteArray::fromHex("410042") << "A\uFFFD";
    }

    void decodes() {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, text);
        QCOMPARE(decodeText(bytes.toStdString()), text.toStdString());
    }

    void anyBytesGiveValidTextHoweverTheyArrive() {
        QVERIFY(rc::check([](const std::vector<char>& bytes) {
            TextDecoder decoder;
            std::string text;
            for (const char& byte : bytes) {
                decoder.decode({&byte, 1}, text);
            }
            decoder.finish(text);
            RC_ASSERT(text == decodeText({bytes.data(), bytes.size()}));
            RC_ASSERT(QString::fromStdString(text).toStdString() == text);
        }));
    }
};

RECKONER_TEST(EncodingTest)

} // namespace reckoner

#include "encoding_test.moc"
