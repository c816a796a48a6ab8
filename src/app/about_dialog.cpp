#include "app/about_dialog.h"

#include "engines/common/version.h"
#include "storage/store.h"
#include "ui/common/artwork.h"
#include "ui_about_dialog.h"

namespace reckoner::app {

void showAboutDialog(QWidget* parent) {
    auto* dialog = new QDialog(parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    Ui::AboutDialog form;
    form.setupUi(dialog);
    form.icon->setPixmap(ui::artwork(":/icons/reckoner.svg", {96, 96}, parent->devicePixelRatio()));
    form.version->setText(form.version->text().arg(kVersion, qVersion()));
    form.dataPath->setText(form.dataPath->text().arg(storage::Store::defaultPath()));
    QObject::connect(form.close, &QPushButton::clicked, dialog, &QDialog::accept);
    dialog->open();
}

} // namespace reckoner::app
