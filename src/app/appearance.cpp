#include "app/appearance.h"

#include "app/fonts.h"
#include "ui/common/motion.h"
#include "ui/common/theme.h"

#include <QActionGroup>
#include <QMenu>
#include <QSettings>

namespace reckoner::app {
namespace {

constexpr const char* kThemeKey = "window/theme";

} // namespace

Appearance::Appearance(const QString& themeForThisRun)
    : desktopIsDark_(ui::colors().dark),
      theme_(themeForThisRun.isEmpty() ? QSettings().value(kThemeKey, "system").toString() : themeForThisRun) {
    chooseFonts();
    apply();
}

void Appearance::addActions(QMenu& menu) {
    auto* themes = new QActionGroup(&menu);
    const QList<std::pair<QString, QString>> choices = {
        {"system", tr("&System Theme")}, {"light", tr("&Light Theme")}, {"dark", tr("&Dark Theme")}};
    for (const auto& choice : choices) {
        QAction* action = menu.addAction(choice.second, this, [this, theme = choice.first] {
            theme_ = theme;
            QSettings().setValue(kThemeKey, theme);
            apply();
        });
        action->setObjectName(choice.first + "Theme");
        action->setCheckable(true);
        action->setChecked(choice.first == theme_);
        themes->addAction(action);
    }
    menu.addSeparator();
    QAction* motion = menu.addAction(tr("&Animations"));
    motion->setCheckable(true);
    motion->setChecked(ui::isMotionOn());
    connect(motion, &QAction::toggled, this, &ui::setMotionOn);
}

void Appearance::apply() {
    const bool dark = theme_ == "dark" || (theme_ != "light" && desktopIsDark_);
    ui::applyTheme(dark ? ui::darkColors() : ui::lightColors());
}

} // namespace reckoner::app
