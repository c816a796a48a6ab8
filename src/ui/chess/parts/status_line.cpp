#include "ui/chess/parts/status_line.h"

#include "ui/common/painted_widget.h"

namespace reckoner::ui {

StatusLine::StatusLine(QWidget* parent) : QLabel(parent) {
    setTextFormat(Qt::PlainText);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
}

void StatusLine::say(const QString& text, Tone tone) {
    if (text == whole_) {
        return;
    }
    whole_ = text;
    setTone(this, tone);
    setWordWrap(tone != Tone::Neutral);
    if (tone != Tone::Neutral) {
        announce(this, text);
    }
    fit();
}

void StatusLine::resizeEvent(QResizeEvent* event) {
    QLabel::resizeEvent(event);
    fit();
}

void StatusLine::fit() {
    const QString oneLine = QString(whole_).replace('\n', ' ');
    setText(wordWrap() ? whole_ : fontMetrics().elidedText(oneLine, Qt::ElideRight, contentsRect().width()));
    setToolTip(text() == whole_ ? QString() : plainToolTip(whole_));
}

} // namespace reckoner::ui
