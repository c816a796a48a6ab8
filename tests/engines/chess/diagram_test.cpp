#include "engines/chess/diagram/diagram.h"
#include "tests/engines/chess/samples.h"
#include "tests/support/test.h"

#include <QXmlStreamReader>

namespace reckoner::chess {

class DiagramTest : public QObject {
    Q_OBJECT

private slots:
    void isWellFormedAndDefinesWhatItUses() {
        QXmlStreamReader xml(QByteArray::fromStdString(toSvg(startSetup(), {.arrows = {{12, 28, ArrowKind::Move}}})));
        QStringList ids;
        int pieces = 0;
        while (!xml.atEnd()) {
            if (xml.readNext() != QXmlStreamReader::StartElement) {
                continue;
            }
            if (xml.attributes().hasAttribute("id")) {
                ids << '#' + xml.attributes().value("id").toString();
            }
            if (xml.name() == u"use") {
                QVERIFY(ids.contains(xml.attributes().value("xlink:href").toString()));
                ++pieces;
            }
        }
        QVERIFY2(!xml.hasError(), qPrintable(xml.errorString()));
        QCOMPARE(pieces, 32);
        QCOMPARE(ids.removeDuplicates(), 0);
    }

    void flippingTurnsPiecesAndArrows() {
        const Setup setup = parseFen("8/8/8/8/8/8/8/K7 w").value();
        const auto svg = [&](bool flipped) {
            return QString::fromStdString(toSvg(setup, {.arrows = {{0, 7}}, .flipped = flipped}));
        };
        QVERIFY(svg(false).contains(R"("#white-king" x="0" y="700")"));
        QVERIFY(svg(true).contains(R"("#white-king" x="700" y="0")"));
        QVERIFY(svg(false).contains("matrix(1.0000 0.0000 -0.0000 1.0000 50 750)"));
        QVERIFY(svg(true).contains("matrix(-1.0000 0.0000 -0.0000 -1.0000 750 50)"));
    }
};

RECKONER_TEST(DiagramTest)

} // namespace reckoner::chess

#include "diagram_test.moc"
