#pragma once

#include "models/chess/engine/engine_model.h"

#include <QWidget>

#include <memory>

namespace Ui {
class EngineSection;
}

namespace reckoner::ui {

/// A folded section with an engine's estimate and best lines, and a game against it. The engine runs only while the
/// section is open and in view.
class EngineSection : public QWidget {
    Q_OBJECT

public:
    explicit EngineSection(models::EngineModel& model, QWidget* parent = nullptr);
    ~EngineSection() override;

protected:
    void showEvent(QShowEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void showModel();
    void showLines();
    QString headline() const;

    models::EngineModel& model_;
    std::unique_ptr<Ui::EngineSection> form_;
};

} // namespace reckoner::ui
