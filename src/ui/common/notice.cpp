#include "ui/common/notice.h"

#include "ui/common/painted_widget.h"

namespace reckoner::ui {

Notice::Notice(QWidget* parent) : QLabel(parent) {
    setProperty("role", "notice");
    setTextFormat(Qt::PlainText);
    setTextInteractionFlags(Qt::TextSelectableByMouse);
    setWordWrap(true);
    // Without this, a long path or number with no space in it would widen the whole panel.
    setMinimumWidth(1);
    hide();
}

void Notice::say(const QString& text, Tone tone) {
    if (!text.isEmpty() && text != this->text()) {
        announce(this, text);
    }
    setTone(this, tone);
    setText(text);
    setVisible(!text.isEmpty());
}

} // namespace reckoner::ui
