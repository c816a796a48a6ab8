#pragma once

#include "models/vectors/table_preview.h"
#include "models/vectors/vectors_model.h"

#include <QWidget>

#include <memory>

namespace Ui {
class CellPicker;
}

namespace reckoner::ui {

/// An open table, with the cells that were taken marked, and a way to pick others.
class CellPicker : public QWidget {
    Q_OBJECT

public:
    explicit CellPicker(QWidget* parent = nullptr);
    ~CellPicker() override;

    void bind(models::VectorsModel& model);

private:
    void showImport(const models::VectorImport& import);
    /// In columns and rows; null if nothing is selected.
    QRect selectedBlock() const;
    void offerPicks();

    std::unique_ptr<Ui::CellPicker> form_;
    models::TablePreview* preview_;
};

} // namespace reckoner::ui
