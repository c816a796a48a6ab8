#pragma once

#include "ui/chess/library/entry_actions.h"

#include <QFrame>

namespace Ui {
class EntryPane;
}

namespace reckoner::ui {

/// The open list, beside the board on every page. Choosing an entry puts it on the board.
class EntryPane : public QFrame {
    Q_OBJECT

public:
    /// `collections` is the menu that opens, starts and saves them.
    EntryPane(models::ChessModels& models, const EntryActions& actions, QMenu& collections, QWidget* parent);
    ~EntryPane() override;

    void focusList();

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

protected:
    void changeEvent(QEvent* event) override;

private:
    void setUpList();
    void setUpSearch();
    void showName();
    void markCurrent();

    models::ChessModels& models_;
    models::Library& library_;
    std::unique_ptr<Ui::EntryPane> form_;
    bool marking_ = false;
};

} // namespace reckoner::ui
