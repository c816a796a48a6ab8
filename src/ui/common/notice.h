#pragma once

#include "ui/common/theme.h"

#include <QLabel>

namespace reckoner::ui {

/// A tinted message in place, such as a mistake under its field. It takes no room while it has nothing to say.
class Notice : public QLabel {
    Q_OBJECT

public:
    explicit Notice(QWidget* parent = nullptr);

    /// Empty text hides it.
    void say(const QString& text, Tone tone = Tone::Bad);
    void dismiss() { say({}); }
};

} // namespace reckoner::ui
