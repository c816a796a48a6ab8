#pragma once

#include "models/chess/library/library.h"

#include <QWidget>

namespace Ui {
class LibraryPage;
}

namespace reckoner::ui {

class CreditsForm;

/// The credits of what is on the board, and what can be said of the open list as a whole.
class LibraryPage : public QWidget {
    Q_OBJECT

public:
    LibraryPage(models::ChessModel& model, models::Library& library, QWidget* parent);
    ~LibraryPage() override;

    void beginRenaming();

signals:
    void saveRequested();

private:
    void setUpCheck();
    void showCounts();
    void showCommands();

    models::ChessModel& model_;
    models::Library& library_;
    models::EntryList& list_;
    std::unique_ptr<Ui::LibraryPage> form_;
    CreditsForm* credits_;
};

} // namespace reckoner::ui
