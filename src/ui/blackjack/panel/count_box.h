#pragma once

#include "ui/blackjack/session/table_session.h"

#include <QWidget>

#include <memory>

namespace Ui {
class BlackjackCount;
}

namespace reckoner::ui {

/// The Hi-Lo count, a question from its quiz or from a drill, and how the last answer went. It takes no room while it
/// has none of these.
class CountBox : public QWidget {
    Q_OBJECT

public:
    CountBox(TableSession& session, QWidget* parent);
    ~CountBox() override;

    /// Into the field for the answer, which takes the keyboard.
    void type(const QString& text);

signals:
    /// A question has appeared, and taken the keyboard.
    void questionAsked();
    /// The question has gone, and the keyboard can return to the table.
    void answered();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void submit();
    void skip();
    void showMark();
    void refresh();
    QString countText() const;

    TableSession& session_;
    std::unique_ptr<Ui::BlackjackCount> form_;
};

} // namespace reckoner::ui
