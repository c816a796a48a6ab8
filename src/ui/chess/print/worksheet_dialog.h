#pragma once

#include "models/chess/print/worksheet_model.h"
#include "ui/common/printing.h"

#include <QDialog>

#include <memory>

namespace Ui {
class WorksheetDialog;
}

namespace reckoner::ui {

/// Chooses and shows a worksheet or its answer key, and sends either to a printer or a PDF.
class WorksheetDialog : public QDialog {
    Q_OBJECT

public:
    /// The model has been opened on a collection, and is closed with the dialog, which then deletes itself.
    WorksheetDialog(models::WorksheetModel& model, QWidget& tab);
    ~WorksheetDialog() override;

private:
    void connectFields();
    void showModel();
    bool showsKey() const;
    Printout printout() const;

    models::WorksheetModel& model_;
    std::unique_ptr<Ui::WorksheetDialog> form_;
};

} // namespace reckoner::ui
