#pragma once

#include "models/vectors/vector_outcome.h"
#include "ui/common/side_panel.h"

#include <QMap>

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

    void setOutcome(const models::VectorOutcome& outcome);
    /// Shows only once the wait is long enough to notice.
    void setBusy(bool busy);

signals:
    void workingRequested(vectors::Topic topic);
    void copyRequested(vectors::Topic topic);

private:
    void showVerdict(const QString& verdict, const QString& reason, bool good);

    std::unique_ptr<Ui::ResultsPanel> form_;
    QMap<vectors::Topic, ResultRow*> rows_;
};

} // namespace reckoner::ui
