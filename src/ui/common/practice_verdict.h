#pragma once

#include <QFrame>

class QLabel;

namespace reckoner::ui {

/// Tells a learner at a glance how an answer went: by a sign, a colour and a word, with the reason below.
/// It takes no room while there is nothing to tell.
class PracticeVerdict : public QFrame {
    Q_OBJECT

public:
    enum class Mark { Right, Nearly, Wrong };

    explicit PracticeVerdict(QWidget* parent = nullptr);

    void say(Mark mark, const QString& headline, const QString& reason = {});
    void dismiss() { hide(); }

private:
    QLabel* sign_;
    QLabel* headline_;
    QLabel* reason_;
};

} // namespace reckoner::ui
