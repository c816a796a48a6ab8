#include "ui/change/sheets/worksheet.h"

#include "models/common/strings.h"
#include "ui/change/money/pile.h"
#include "ui/change/money/pile_layout.h"

#include <QCoreApplication>
#include <QPainter>

#include <algorithm>

namespace reckoner::ui {
namespace {

constexpr int kSalesOnAPage = 6;
constexpr int kAnswersOnAPage = 12;
constexpr qreal kSheetLine = 24;

int pagesFor(const models::ChangeWorksheet& sheet, int onAPage) {
    return (static_cast<int>(sheet.sales.size()) + onAPage - 1) / onAPage;
}

class WorksheetPainter {
    Q_DECLARE_TR_FUNCTIONS(WorksheetPainter)

public:
    WorksheetPainter(QPainter& painter, const models::ChangeWorksheet& sheet) : painter_(painter), sheet_(sheet) {}

    static QString title() { return tr("Giving change"); }

    void paintSales(const QRectF& page, int number) {
        QRectF area = paintSheetHeading(painter_, page, title(), nameLine());
        write(area.translated(0, -8), Qt::AlignTop, 13,
              tr("Work out the change. Then write how many of each piece you would give, using as few as you can."));
        area.setTop(area.top() + kSheetLine);
        const qreal height = area.height() / kSalesOnAPage;
        change::Pieces tray;
        for (const change::Money value : sheet_.tray) {
            tray[value] = 1;
        }
        QList<Picture> payments;
        QList<Picture> trays;
        for (int row = 0; row < kSalesOnAPage && number * kSalesOnAPage + row < std::ssize(sheet_.sales); ++row) {
            const int index = number * kSalesOnAPage + row;
            const QRectF inside =
                paintQuestion({area.left(), area.top() + row * height, area.width(), height - 10}, index);
            const qreal parting = inside.left() + inside.width() * 0.3;
            painter_.setPen(QPen(Qt::lightGray, 0.8));
            painter_.drawLine(QLineF(parting, inside.top() + 2, parting, inside.bottom() - 2));
            payments.append({QRectF(inside.topLeft(), QPointF(parting - 8, inside.bottom())), sale(index).payment});
            trays.append({QRectF(QPointF(parting + 8, inside.top()), inside.bottomRight()), tray});
        }
        paintPictures(payments, Label::Count);
        paintPictures(trays, Label::Box);
    }

    void paintAnswers(const QRectF& page, int number) {
        const QRectF area = paintSheetHeading(painter_, page, tr("Giving change: answers"));
        const QSizeF cell((area.width() + 10) / 2, area.height() * 2 / kAnswersOnAPage);
        QList<Picture> answers;
        for (int place = 0; place < kAnswersOnAPage && number * kAnswersOnAPage + place < std::ssize(sheet_.sales);
             ++place) {
            const int index = number * kAnswersOnAPage + place;
            const int row = place / 2;
            const QPointF corner = area.topLeft() + QPointF(place % 2 * cell.width(), row * cell.height());
            const QRectF inside = paintFrame(QRectF(corner, cell - QSizeF(10, 10)), index,
                                             toQt(change::explainSale(sheet_.set.currency(), sale(index))));
            answers.append({inside, sale(index).fewest});
        }
        paintPictures(answers, Label::Count);
    }

private:
    enum class Label { Count, Box };
    struct Picture {
        QRectF area;
        change::Pieces pieces;
    };

    const change::PracticeSale& sale(int index) const { return sheet_.sales.at(static_cast<std::size_t>(index)); }
    QString money(change::Money amount) const { return toQt(change::formatMoney(sheet_.set.currency(), amount)); }

    /// In smaller type where the area is too narrow.
    void write(const QRectF& area, Qt::Alignment alignment, int pixels, const QString& text, bool isBold = false) {
        QFont font = painter_.font();
        font.setBold(isBold);
        do {
            font.setPixelSize(pixels);
            painter_.setFont(font);
        } while (painter_.fontMetrics().horizontalAdvance(text) > area.width() && --pixels > 6);
        painter_.setPen(Qt::black);
        painter_.drawText(area, static_cast<int>(alignment) | Qt::TextDontClip, text);
    }

    /// Gives the room below the first line.
    QRectF paintFrame(const QRectF& frame, int index, const QString& text, qreal keptFree = 0) {
        painter_.setPen(QPen(Qt::gray, 0.8));
        painter_.setBrush(Qt::NoBrush);
        painter_.drawRoundedRect(frame, 6, 6);
        const QRectF inside = frame.adjusted(10, 8, -10, -6);
        write(inside, Qt::AlignTop, 15, tr("%1.").arg(index + 1), true);
        write(inside.adjusted(34, 0, -keptFree, 0), Qt::AlignTop, 15, text);
        return inside.adjusted(0, kSheetLine + 2, 0, 0);
    }

    QRectF paintQuestion(const QRectF& frame, int index) {
        constexpr qreal kAnswerWidth = 190;
        write(frame.adjusted(0, 8, -10, 0), Qt::AlignTop | Qt::AlignRight, 15, tr("Change ______________"));
        return paintFrame(frame, index,
                          tr("It costs %1. They pay %2.").arg(money(sale(index).price), money(sale(index).paid())),
                          kAnswerWidth);
    }

    /// All at one scale, so that a coin keeps its size down the page.
    void paintPictures(const QList<Picture>& pictures, Label label) {
        constexpr qreal kLegibleOnPaper = 2.2;
        QList<Pile> piles;
        QStringList names;
        QList<PileGroup> groups;
        for (const Picture& picture : pictures) {
            groups.append({{}, picture.area});
            for (const auto& [value, count] : picture.pieces) {
                piles.append(Pile(sheet_.set.piece(value), toQt(sheet_.set.currency().issuer), count));
                const QString name = toQt(change::formatBriefly(sheet_.set.currency(), value));
                names.append(count == 1 ? name : tr("%1 × %2").arg(count).arg(name));
                const QSizeF room(std::max(7.0 * static_cast<qreal>(names.back().size()), 36.0),
                                  label == Label::Box ? 56 : 24);
                groups.back().boxes.append({piles.back().size(), room, piles.back().piece().isNote});
            }
        }
        const QList<PilePlace> places = arrangePiles(groups, kLegibleOnPaper).places;
        for (qsizetype index = 0; index < piles.size(); ++index) {
            const PilePlace& place = places[index];
            piles[index].paint(painter_, place.pile.topLeft(), place.scale);
            write(place.label.adjusted(-3, 3, 3, 0), Qt::AlignHCenter | Qt::AlignTop, 11, names[index]);
            if (label == Label::Box) {
                const qreal side = std::min(place.label.height() - 19, 26.0);
                painter_.setPen(QPen(Qt::darkGray, 0.8));
                painter_.setBrush(Qt::NoBrush);
                painter_.drawRect(QRectF(place.label.center().x() - side / 2, place.label.top() + 19, side, side));
            }
        }
    }

    QPainter& painter_;
    const models::ChangeWorksheet& sheet_;
};

} // namespace

Printout changeWorksheet(const models::ChangeWorksheet& sheet) {
    const int salePages = pagesFor(sheet, kSalesOnAPage);
    return {WorksheetPainter::title(), salePages + pagesFor(sheet, kAnswersOnAPage),
            [sheet, salePages](QPainter& painter, const QRectF& area, int page) {
                WorksheetPainter worksheet(painter, sheet);
                page < salePages ? worksheet.paintSales(area, page) : worksheet.paintAnswers(area, page - salePages);
            }};
}

} // namespace reckoner::ui
