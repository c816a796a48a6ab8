#pragma once

#include "models/chess/chess_models.h"

#include <QWidget>

namespace Ui {
class StipulationEditor;
}

namespace reckoner::ui {

/// The task, with twins, duplex and the ways to show a solution folded under it.
class StipulationEditor : public QWidget {
    Q_OBJECT

public:
    StipulationEditor(models::ChessModels& models, QWidget* parent);
    ~StipulationEditor() override;

private:
    void addGoals();
    void stipulate();
    void refresh();

    models::ChessModel& model_;
    std::unique_ptr<Ui::StipulationEditor> form_;
    /// For each row of the list; nothing for a line between groups.
    std::vector<std::optional<chess::Stipulation>> goals_;
};

} // namespace reckoner::ui
