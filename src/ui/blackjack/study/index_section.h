#pragma once

#include "models/blackjack/study/chart_model.h"

#include <QWidget>

#include <memory>

namespace Ui {
class IndexSection;
}

namespace reckoner::ui {

/// The Hi-Lo indices by what each is worth, and the effects of removal.
class IndexSection : public QWidget {
    Q_OBJECT

public:
    explicit IndexSection(QWidget* parent = nullptr);
    ~IndexSection() override;

    /// Call once, before it is shown.
    void setModel(models::ChartModel& model);

private:
    void refresh();
    void listIndices();
    void showRemoval();

    models::ChartModel* model_ = nullptr;
    std::unique_ptr<Ui::IndexSection> form_;
    /// Those of the indices in the list, if it has any.
    std::optional<blackjack::Rules> listed_;
};

} // namespace reckoner::ui
