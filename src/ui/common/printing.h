#pragma once

#include <QRectF>
#include <QString>

#include <functional>

class QPagedPaintDevice;
class QPainter;
class QWidget;

namespace reckoner::ui {

/// Pages for a printer or a PDF. They are painted at 96 units to the inch on any device, so size fonts in pixels.
struct Printout {
    QString title;
    int pageCount = 1;
    /// `area` is what the margins leave of the paper, which may be A4 or Letter. Pages count from 0.
    std::function<void(QPainter& painter, const QRectF& area, int page)> paint = {};
    bool landscape = false;
};

/// Paints a sheet's title, with a remark opposite (such as a line for the pupil's name), and gives the area below.
QRectF paintSheetHeading(QPainter& painter, const QRectF& area, const QString& title, const QString& remark = {});

/// The remark for a sheet that a pupil fills in.
QString nameLine();

/// False if the device cannot be opened.
bool print(const Printout& printout, QPagedPaintDevice& device);
QByteArray toPdf(const Printout& printout);

// These ask, and report to the tab that `parent` is in.

void askToPrint(QWidget& parent, const Printout& printout);
void askToSavePdf(QWidget& parent, const QString& suggestedName, const Printout& printout);

} // namespace reckoner::ui
