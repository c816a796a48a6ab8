#include "ui/chess/diagram_picture.h"

#include "engines/chess/diagram/diagram.h"

#include <QSvgRenderer>

namespace reckoner::ui {

Picture diagramPicture(const std::string& svg) {
    const int size = chess::DiagramOptions().size;
    return {
        {size, size}, {}, [bytes = QByteArray::fromStdString(svg), area = QRectF(0, 0, size, size)](QPainter& painter) {
            QSvgRenderer(bytes).render(&painter, area);
        }};
}

} // namespace reckoner::ui
