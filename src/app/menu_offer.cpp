#include "app/menu_offer.h"

#include <QProcess>
#include <QPushButton>
#include <QSettings>

namespace reckoner::app {
namespace {

constexpr const char* kOfferClosedKey = "window/menuOfferClosed";

} // namespace

QString MenuOffer::pendingInstaller() {
    return QSettings().value(kOfferClosedKey).toBool() ? QString() : qEnvironmentVariable("RECKONER_INSTALLER");
}

MenuOffer::MenuOffer(const QString& installer, QWidget* parent) : Banner(parent) {
    QPushButton& add = addButton(tr("Add to Menu"));
    add.setObjectName("addToMenu");
    connect(&add, &QPushButton::clicked, this, [this, installer, &add] { install(installer, add); });
    connect(this, &Banner::dismissed, this, [] { QSettings().setValue(kOfferClosedKey, true); });
    say(tr("Add Reckoner to your application menu? A double click will then open chess files."), ui::Tone::Accent);
}

void MenuOffer::install(const QString& installer, QWidget& button) {
    button.setEnabled(false);
    auto* process = new QProcess(this);
    const auto explain = [this, &button](const QString& cause) {
        button.setEnabled(true);
        say(tr("Reckoner could not be added to the menu: %1").arg(cause));
    };
    connect(process, &QProcess::errorOccurred, this, [=] { explain(process->errorString()); });
    connect(process, &QProcess::finished, this, [this, process, explain](int code, QProcess::ExitStatus status) {
        if (status == QProcess::NormalExit && code == 0) {
            hide();
            emit added(tr("Reckoner is in your application menu."));
        } else if (status == QProcess::NormalExit) {
            explain(QString::fromLocal8Bit(process->readAllStandardError()).trimmed().section('\n', 0, 0));
        }
    });
    process->start(installer, {"--install"});
}

} // namespace reckoner::app
