#include "ui/change/sheets/cash_up_sheet.h"

#include "models/common/strings.h"

#include <QCoreApplication>
#include <QLocale>
#include <QPainter>

#include <algorithm>

namespace reckoner::ui {
namespace {

struct CashUpSheet {
    Q_DECLARE_TR_FUNCTIONS(CashUpSheet)
};

/// Beside its own lines, a section takes so many for its title, its remark and the gap below.
constexpr int kLinesAroundASection = 4;

void paintReportColumn(QPainter& painter, const QRectF& column, const std::vector<change::ReportSection>& sections) {
    qreal lines = 1;
    for (const change::ReportSection& section : sections) {
        lines += static_cast<qreal>(section.lines.size()) + kLinesAroundASection;
    }
    QRectF line(column.topLeft(), QSizeF(column.width(), std::min(22.0, column.height() / lines)));
    const auto write = [&](const QString& left, const QString& right, bool isBold) {
        QFont font = painter.font();
        font.setPixelSize(qRound(line.height() * 0.64));
        font.setBold(isBold);
        painter.setFont(font);
        painter.drawText(line, Qt::AlignLeft | Qt::AlignVCenter, left);
        painter.drawText(line, Qt::AlignRight | Qt::AlignVCenter, right);
        line.translate(0, line.height());
    };
    for (const change::ReportSection& section : sections) {
        write(toQt(section.title), {}, true);
        for (const change::ReceiptLine& entry : section.lines) {
            const bool isLast = &entry == &section.lines.back();
            if (isLast) {
                painter.drawLine(line.topLeft(), line.topRight());
            }
            write(toQt(entry.label), toQt(entry.amount), isLast);
        }
        QRectF taken;
        painter.drawText(line.adjusted(0, 2, 0, 2 * line.height()), Qt::TextWordWrap, toQt(section.remark), &taken);
        line.translate(0, (section.remark.empty() ? 0 : taken.height()) + line.height());
    }
}

} // namespace

Printout cashUpSheet(const change::CoinSet& set, const change::CashUp& cashUp, const QDateTime& when) {
    const std::vector<change::ReportSection> sections = change::cashUpReport(set, cashUp);
    const auto middle = sections.end() - (cashUp.split ? 2 : 0);
    const QString title = CashUpSheet::tr("Cash-up");
    return {title, 1,
            [title, when, left = std::vector(sections.begin(), middle),
             right = std::vector(middle, sections.end())](QPainter& painter, const QRectF& page, int /*number*/) {
                constexpr qreal kGutter = 56;
                constexpr qreal kFoot = 48;
                const QString time =
                    QLocale().toString(when.date()) + ", " + QLocale().toString(when.time(), QLocale::ShortFormat);
                const QRectF area = paintSheetHeading(painter, page, title, time);
                painter.setPen(QPen(Qt::black, 0.7));
                QFont font = painter.font();
                font.setPixelSize(13);
                painter.setFont(font);
                painter.drawText(area, Qt::AlignLeft | Qt::AlignBottom,
                                 CashUpSheet::tr("Counted by ______________________"));
                painter.drawText(area, Qt::AlignRight | Qt::AlignBottom,
                                 CashUpSheet::tr("Checked by ______________________"));
                const QRectF column(area.topLeft(), QSizeF((area.width() - kGutter) / 2, area.height() - kFoot));
                paintReportColumn(painter, column, left);
                paintReportColumn(painter, column.translated(column.width() + kGutter, 0), right);
            }};
}

} // namespace reckoner::ui
