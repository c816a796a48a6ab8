#include "ui/blackjack/study/chart_output.h"

#include "engines/blackjack/report/chart_export.h"
#include "models/common/files.h"
#include "ui/common/picture_export.h"

#include <QCoreApplication>
#include <QFileInfo>
#include <QPainter>
#include <QSvgRenderer>

namespace reckoner::ui {
namespace {

Picture chartPicture(const blackjack::Chart& chart, const blackjack::Indices& indices) {
    const auto page = std::make_shared<QSvgRenderer>(QByteArray::fromStdString(chartSvg(chart, indices)));
    return {page->defaultSize(), QCoreApplication::translate("ChartPage", "Blackjack strategy"),
            [page](QPainter& painter) { page->render(&painter, QRectF({}, page->defaultSize())); }};
}

} // namespace

Result<void> saveChart(const blackjack::Chart& chart, const blackjack::Indices& indices, const QString& path) {
    const QString ending = QFileInfo(path).suffix().toLower();
    if (ending == "png" || ending == "pdf") {
        return savePicture(chartPicture(chart, indices), path);
    }
    return models::saveFile(
        path, QByteArray::fromStdString(ending == "csv" ? chartCsv(chart, indices) : chartSvg(chart, indices)));
}

Printout chartPrintout(const blackjack::Chart& chart, const blackjack::Indices& indices) {
    return toPrintout(chartPicture(chart, indices));
}

} // namespace reckoner::ui
