#pragma once

#include "engines/chess/solver/report/phase_table.h"

#include <QTableWidget>

#include <memory>

namespace reckoner::ui {

/// A twomover's key, set play and tries side by side. A changed mate is bold and has a star.
class PhaseView : public QTableWidget {
    Q_OBJECT

public:
    explicit PhaseView(QWidget* parent);

    /// It must have a phase table.
    void showSolution(const std::shared_ptr<const chess::Solution>& solution, chess::Knight knight);

signals:
    void moveChosen(const reckoner::chess::SolutionNode& node);

private:
    std::shared_ptr<const chess::Solution> solution_; ///< Owns the table's nodes.
    chess::Knight knight_ = chess::Knight::N;
    chess::PhaseTable table_;
};

} // namespace reckoner::ui
