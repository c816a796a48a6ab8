#include "app/help_dialog.h"

#include "ui_help_dialog.h"

namespace reckoner::app {

HelpDialog::HelpDialog(QWidget* parent) : QDialog(parent), form_(std::make_unique<Ui::HelpDialog>()) {
    form_->setupUi(this);
    connect(form_->page, &QTextBrowser::backwardAvailable, form_->back, &QWidget::setEnabled);
    connect(form_->back, &QPushButton::clicked, form_->page, &QTextBrowser::backward);
    connect(form_->close, &QPushButton::clicked, this, &QDialog::reject);
}

HelpDialog::~HelpDialog() = default;

void HelpDialog::showPage(const QString& page) {
    form_->page->setSource(QUrl("qrc:/docs/" + page + ".md"), QTextDocument::MarkdownResource);
    show();
    raise();
    activateWindow();
}

} // namespace reckoner::app
