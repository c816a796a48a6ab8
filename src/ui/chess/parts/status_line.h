#pragma once

#include "ui/common/theme.h"

#include <QLabel>

namespace reckoner::ui {

/// One line that never changes the layout around it: what does not fit is cut short, and kept in the tool tip.
/// Only a mistake, which must be read in full, takes more lines.
class StatusLine : public QLabel {
    Q_OBJECT

public:
    explicit StatusLine(QWidget* parent = nullptr);

    void say(const QString& text, Tone tone = Tone::Neutral);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void fit();

    QString whole_;
};

} // namespace reckoner::ui
