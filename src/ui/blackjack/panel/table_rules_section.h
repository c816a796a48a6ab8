#pragma once

#include "ui/blackjack/session/table_session.h"

#include <QWidget>

#include <memory>

namespace Ui {
class BlackjackTableRules;
}

namespace reckoner::ui {

/// The rules editor, and a shuffle that can be seeded.
class TableRulesSection : public QWidget {
    Q_OBJECT

public:
    TableRulesSection(TableSession& session, QWidget* parent);
    ~TableRulesSection() override;

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void shuffle();
    void refresh();

    TableSession& session_;
    std::unique_ptr<Ui::BlackjackTableRules> form_;
};

} // namespace reckoner::ui
