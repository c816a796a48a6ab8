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
        QTest::newRow("UTF-16, no mark") << QByteArray::fromHex("31002c0032000a00") << "1,2\n";
        QTest::newRow("UTF-16, cut short") << QByteArray::fromHex("fffe410042") << "A\uFFFD";
        QTest::newRow("a small table") << QByteArray("temp \xB0,\xB5\n1,2\n3,4\n") << "temp °,µ\n1,2\n3,4\n";
        QTest::newRow("UTF-8, then Latin-1") << QByteArray("Réti\nH\xFC"
                                                           "bner\n")
                                             << "Réti\nHübner\n";
        QTest::newRow("Latin-1, then UTF-8") << QByteArray("Mu\xF1oz\nRéti ♔\n") << "Muñoz\nRéti ♔\n";
        const QString figurines = QString("1. ♘f3 ♘f6 2. ♘c3 ♘c6 {Réti’s idea}\n").repeated(20);
        QTest::newRow("Latin-1 amid much UTF-8") << "Mu\xF1oz\n" + figurines.toUtf8() << "Muñoz\n" + figurines;
        QTest::newRow("Latin-1 that starts like UTF-8")
            << QByteArray("un \xABpion isol\xE9\xBB et la dame") << "un «pion isolé» et la dame";
        const QString prose = QString("The knight and the king are on the edge of the board. ").repeated(40) + "Réti";
        QTest::newRow("one accent in much English") << prose.toUtf8() << prose;
        const QString late = QString("1,2\n").repeated(50'000) + "Muñoz\n";
        QTest::newRow("an accent far into the file") << late.toLatin1() << late;
        const QString endless = QString("é♔").repeated(50'000);
        QTest::newRow("no line end") << endless.toUtf8() << endless;
    }

    void decodes() {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, text);
        QCOMPARE(decodeText(bytes.toStdString()), text.toStdString());
    }

    void tellsWhatItTookTheBytesFor() {
        Transcoder russian;
        QCOMPARE(russian.convertAll("\xED\xE0 \xFD\xF2\xEE\xEC \xEF\xEE\xEB\xE5 \xED\xE5 \xF1\xF2\xEE\xE8\xF2 "
                                    "\xEA\xEE\xED\xFC"),
                 "на этом поле не стоит конь");
        QCOMPARE(russian.guess(), "windows-1251");
        Transcoder plain;
        QCOMPARE(plain.convertAll("Réti"), "Réti");
        QCOMPARE(plain.guess(), "");
    }

    void aStrayZeroByteLeavesUtf8AsItIs() {
        const std::string text = std::string("one\0\n", 5) + '\0' + "The knight and the king of Réti\n";
        Transcoder transcoder;
        std::string read;
        transcoder.convert(text.substr(0, 5), read);
        transcoder.convert(text.substr(5), read);
        QCOMPARE(read, text);
        QCOMPARE(transcoder.guess(), "");
    }

    void aGuessThatIcuCannotConvertLosesNoText() {
        // Taken for Arabic in EBCDIC.
        QCOMPARE(decodeText("@V\xB1V@V\xB1V@V\xB1V@"), "@V±V@V±V@V±V@");
    }

    void aNamedEncodingIsObeyed() {
        QCOMPARE(Transcoder::from("windows-1250")
                     ->convertAll("Rados\xB3"
                                  "aw\r\n"),
                 "Radosław\n");
        QCOMPARE(Transcoder::from("latin1")->convertAll("é"), "Ã©");
        QVERIFY(Transcoder::from("klingon").error().message.starts_with("\"klingon\" is not an encoding"));
    }

    void anyBytesGiveValidTextHoweverTheyArrive() {
        QVERIFY(rc::check([](const std::vector<char>& bytes) {
            Transcoder transcoder;
            std::string text;
            for (const char& byte : bytes) {
                transcoder.convert({&byte, 1}, text);
            }
            transcoder.finish(text);
            RC_ASSERT(validUtf8(text) == text);
            RC_ASSERT(text.find('\r') == std::string::npos);
        }));
    }

    void controlCodesAreSpeltOut() {
        QCOMPARE(printable("é\x1b[2J\a\xC2\x9B\x9B\r.\t\r\n"), "é\\u001b[2J\\u0007\\u009b\uFFFD\\u000d.\t\r\n");
    }
};

RECKONER_TEST(EncodingTest)

} // namespace reckoner

#include "encoding_test.moc"
