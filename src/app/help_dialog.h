#pragma once

#include <QDialog>

#include <memory>

namespace Ui {
class HelpDialog;
}

namespace reckoner::app {

/// Shows the pages of docs/, which are built into the program.
class HelpDialog : public QDialog {
    Q_OBJECT

public:
    explicit HelpDialog(QWidget* parent);
    ~HelpDialog() override;

    /// `page` is a file of docs/ without its ending.
    void showPage(const QString& page);

private:
    std::unique_ptr<Ui::HelpDialog> form_;
};

} // namespace reckoner::app
