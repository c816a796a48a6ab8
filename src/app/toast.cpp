#include "app/toast.h"

#include "ui/common/painted_widget.h"
#include "ui/common/theme.h"

namespace reckoner::app {

Toast::Toast(QWidget* parent) : QLabel(parent) {
    setProperty("role", "toast");
    setTextFormat(Qt::PlainText);
    setAttribute(Qt::WA_TransparentForMouseEvents);
    hide();
    timer_.setSingleShot(true);
    connect(&timer_, &QTimer::timeout, this, &QWidget::hide);
}

void Toast::say(const QString& text) {
    const QRect window = parentWidget()->rect();
    setText(fontMetrics().elidedText(text, Qt::ElideMiddle, window.width() - 8 * ui::kSpacing));
    adjustSize();
    move(window.center().x() - width() / 2, window.bottom() - height() - 2 * ui::kSpacing);
    raise();
    show();
    ui::announce(this, text);
    constexpr std::chrono::milliseconds kToNotice{1500};
    constexpr std::chrono::milliseconds kPerCharacter{50};
    timer_.start(kToNotice + kPerCharacter * this->text().size());
}

} // namespace reckoner::app
