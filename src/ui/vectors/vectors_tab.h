#pragma once

#include "models/vectors/vectors_model.h"
#include "ui/common/tab.h"

#include <memory>

namespace Ui {
class VectorsTab;
}

namespace reckoner::ui {

class VectorsTab : public Tab {
    Q_OBJECT

public:
    explicit VectorsTab(const TabContext& context, QWidget* parent = nullptr);
    ~VectorsTab() override;

    models::VectorsModel& model() { return model_; }

    QUndoStack* undoStack() override { return &model_.undoStack(); }
    void fillMenus(QMenu& file, QMenu& edit, QMenu& own) override;
    void openFile(const QString& path) override;
    void openText(const QString& text) override;

private:
    void setUpPages();
    void setUpPlot();
    void setUpInputActions();
    void setUpOutputActions();
    void setUpImport();

    void showOutcome();
    /// Only the page in view is kept up to date.
    void fillPage();
    void showWorking(int step);
    void showImport();

    models::VectorsModel& model_;
    std::unique_ptr<Ui::VectorsTab> form_;
    QMenu* examples_ = nullptr;
    QMenu* encodings_ = nullptr;
    std::shared_ptr<const models::PlotData> plotted_;
};

} // namespace reckoner::ui
