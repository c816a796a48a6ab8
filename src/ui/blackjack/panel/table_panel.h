#pragma once

#include "ui/blackjack/session/table_session.h"

#include <QWidget>

#include <memory>

namespace Ui {
class BlackjackPanel;
}

namespace reckoner::ui {

class CountBox;
class FoldHeader;

/// Beside the table: how the round stands, the advice, and folded away, the trainer and the rules.
class TablePanel : public QWidget {
    Q_OBJECT

public:
    TablePanel(TableSession& session, QWidget* parent);
    ~TablePanel() override;

    /// Why the table refused the last button or key; empty if it did not.
    void showRefusal(const QString& refusal);
    void showAdvice();
    void showRules();
    /// Takes the keyboard back to the question that is being asked.
    void typeAnswer(const QString& text);

signals:
    /// The keyboard can return to the table.
    void focusReleased();

private:
    /// Builds the section under its heading when that is first opened.
    void foldLazily(FoldHeader* header, const std::function<QWidget*()>& build);
    void scrollToTop();
    void refresh();
    void showStatus();
    std::pair<QString, QString> status() const;

    TableSession& session_;
    CountBox* count_;
    std::unique_ptr<Ui::BlackjackPanel> form_;
};

} // namespace reckoner::ui
