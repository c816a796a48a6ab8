#pragma once

#include "models/vectors/vector_outcome.h"
#include "ui/common/side_panel.h"

namespace Ui {
class ResultsPanel;
}

namespace reckoner::ui {

class ResultRow;

/// The verdict with its reason, and every other result in brief.
class ResultsPanel : public SidePanel {
    Q_OBJECT

public:
    explicit ResultsPanel(QWidget* parent = nullptr);
    ~ResultsPanel() override;

    void setAnswer(const models::VectorAnswer& answer);
    /// Shows only once the wait is long enough to notice.
    void setBusy(bool busy);

signals:
    void workingRequested(int step);
    void copyRequested(int step);

private:
    std::unique_ptr<Ui::ResultsPanel> form_;
    QList<ResultRow*> rows_;
    /// The step that each row stands for.
    QList<int> listed_;
};

} // namespace reckoner::ui
