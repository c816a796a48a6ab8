#pragma once

#include "models/chess/board/chess_model.h"
#include "models/chess/library/library.h"

#include <QWidget>

namespace Ui {
class LibraryPage;
}

namespace reckoner::ui {

/// The examples, or the positions, games or problems of a file. Choosing one puts it on the board.
class LibraryPage : public QWidget {
    Q_OBJECT

public:
    LibraryPage(models::ChessModel& model, models::Library& library, QWidget* parent);
    ~LibraryPage() override;

signals:
    void openRequested();
    /// The chosen entry was activated, so the user wants to work on it.
    void entryActivated();

protected:
    void focusInEvent(QFocusEvent* event) override;

private:
    void setUpList();
    void setUpCheck();
    void showCollection();
    void showCounts();
    void markCurrent();

    models::ChessModel& model_;
    models::Library& library_;
    models::EntryList& list_;
    std::unique_ptr<Ui::LibraryPage> form_;
    bool marking_ = false;
};

} // namespace reckoner::ui
