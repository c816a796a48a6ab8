#include "ui/chess/solve/length_box.h"

#include "engines/chess/game/stipulation.h"

#include <QRegularExpression>

namespace reckoner::ui {

LengthBox::LengthBox(QWidget* parent) : QSpinBox(parent) {
    setKeyboardTracking(false);
    setRange(2, 2 * chess::kMostProblemMoves);
    setSingleStep(2);
    setValue(4);
}

void LengthBox::allowHalves(bool allowed) {
    setMinimum(allowed ? 1 : 2);
    setSingleStep(allowed ? 1 : 2);
}

QString LengthBox::textFromValue(int halves) const {
    return QString::number(halves / 2.0);
}

int LengthBox::valueFromText(const QString& text) const {
    return qRound(2 * QString(text).replace(',', '.').toDouble());
}

QValidator::State LengthBox::validate(QString& text, int& /*position*/) const {
    const QRegularExpression typed(singleStep() == 1 ? R"(^\d{0,2}([.,][05]?)?$)" : R"(^\d{0,2}$)");
    if (!typed.match(text).hasMatch()) {
        return QValidator::Invalid;
    }
    const int halves = valueFromText(text);
    return halves >= minimum() && halves <= maximum() ? QValidator::Acceptable : QValidator::Intermediate;
}

} // namespace reckoner::ui
