#include "ui/common/printing.h"

#include "models/common/files.h"
#include "ui/common/file_dialogs.h"
#include "ui/common/tab.h"

#include <QBuffer>
#include <QCoreApplication>
#include <QLocale>
#include <QPainter>
#include <QPdfWriter>
#include <QPrintDialog>
#include <QPrinter>

namespace reckoner::ui {
namespace {

constexpr qreal kPrintUnitsPerInch = 96;

struct Printing {
    Q_DECLARE_TR_FUNCTIONS(Printing)
};

void layOut(QPagedPaintDevice& device, const Printout& printout) {
    device.setPageOrientation(printout.landscape ? QPageLayout::Landscape : QPageLayout::Portrait);
    device.setPageMargins({15, 15, 15, 15}, QPageLayout::Millimeter);
}

} // namespace

QRectF paintSheetHeading(QPainter& painter, const QRectF& area, const QString& title, const QString& remark) {
    constexpr qreal kHeight = 32;
    constexpr qreal kGap = 16;
    const QRectF line(area.topLeft(), QSizeF(area.width(), kHeight));
    painter.save();
    painter.setPen(Qt::black);
    QFont font = painter.font();
    font.setPixelSize(13);
    painter.setFont(font);
    painter.drawText(line, Qt::AlignRight | Qt::AlignVCenter, remark);
    const auto room = static_cast<int>(area.width() - painter.fontMetrics().horizontalAdvance(remark) - kGap);
    font.setPixelSize(20);
    font.setBold(true);
    painter.setFont(font);
    painter.drawText(line, Qt::AlignLeft | Qt::AlignVCenter,
                     painter.fontMetrics().elidedText(title, Qt::ElideRight, room));
    painter.drawLine(line.bottomLeft(), line.bottomRight());
    painter.restore();
    return area.adjusted(0, kHeight + kGap, 0, 0);
}

QString nameLine() {
    return Printing::tr("Name ______________________");
}

bool print(const Printout& printout, QPagedPaintDevice& device) {
    QPainter painter;
    if (!painter.begin(&device)) {
        return false;
    }
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    const qreal scale = device.logicalDpiX() / kPrintUnitsPerInch;
    const QPageRanges wanted = device.pageRanges();
    bool isFirst = true;
    for (int page = 0; page < printout.pageCount; ++page) {
        if (!wanted.isEmpty() && !wanted.contains(page + 1)) {
            continue;
        }
        if (!std::exchange(isFirst, false) && !device.newPage()) {
            return false;
        }
        painter.save();
        painter.scale(scale, scale);
        printout.paint(painter, QRectF(0, 0, device.width() / scale, device.height() / scale), page);
        painter.restore();
    }
    return painter.end();
}

QByteArray toPdf(const Printout& printout) {
    constexpr int kDotsPerInch = 384;
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter pdf(&buffer);
    pdf.setTitle(printout.title);
    pdf.setResolution(kDotsPerInch);
    const bool usesLetter = QLocale::system().measurementSystem() == QLocale::ImperialUSSystem;
    pdf.setPageSize(QPageSize(usesLetter ? QPageSize::Letter : QPageSize::A4));
    layOut(pdf, printout);
    print(printout, pdf);
    return buffer.data();
}

void askToPrint(QWidget& parent, const Printout& printout) {
    QPrinter printer(QPrinter::HighResolution);
    printer.setDocName(printout.title);
    layOut(printer, printout);
    if (QPrintDialog(&printer, &parent).exec() == QDialog::Accepted && !print(printout, printer)) {
        tellProblem(parent, Printing::tr("%1 could not be sent to the printer.").arg(printout.title));
    }
}

void askToSavePdf(QWidget& parent, const QString& suggestedName, const Printout& printout) {
    saveAs(parent, {Printing::tr("Save as PDF"), suggestedName, {Printing::tr("PDF document (*.pdf)")}},
           [&](const QString& path) { return models::saveFile(path, toPdf(printout)); });
}

} // namespace reckoner::ui
