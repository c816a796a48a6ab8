#pragma once

#include <QAbstractButton>
#include <QApplication>
#include <QMessageBox>
#include <QTimer>

namespace reckoner::test {

/// While it lives, answers every question with the button of one role.
class QuestionAnswerer {
public:
    explicit QuestionAnswerer(QMessageBox::ButtonRole role) {
        QObject::connect(&watch_, &QTimer::timeout, [this, role] {
            if (const auto* question = qobject_cast<QMessageBox*>(QApplication::activeModalWidget())) {
                asked_ << question->text();
                for (QAbstractButton* button : question->buttons()) {
                    if (question->buttonRole(button) == role) {
                        button->click();
                    }
                }
            }
        });
        watch_.start(10);
    }

    const QStringList& asked() const { return asked_; }

private:
    QTimer watch_;
    QStringList asked_;
};

} // namespace reckoner::test
