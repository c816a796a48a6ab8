#include "app/appearance.h"

#include "app/fonts.h"
#include "ui/common/motion.h"
#include "ui/common/theme.h"

#include <QActionGroup>
#include <QApplication>
#include <QMenu>
#include <QSettings>

#include <array>

namespace reckoner::app {
namespace {

constexpr const char* kThemeKey = "window/theme";
constexpr const char* kTextSizeKey = "window/textPercent";
constexpr std::array kTextPercents{100, 125, 150, 200};

} // namespace

Appearance::Appearance(const QString& themeForThisRun)
    : desktopIsDark_(ui::colors().dark),
      theme_(themeForThisRun.isEmpty() ? QSettings().value(kThemeKey, "system").toString() : themeForThisRun),
      textPercent_(std::clamp(QSettings().value(kTextSizeKey).toInt(), kTextPercents.front(), kTextPercents.back())) {
    chooseFonts();
    systemFont_ = QApplication::font();
    apply();
}

Appearance::~Appearance() {
    if (textPercent_ != kTextPercents.front()) {
        QApplication::setFont(systemFont_);
    }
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
    menu.addSeparator();
    addTextSizes(*menu.addMenu(tr("Text Si&ze")));
}

void Appearance::addTextSizes(QMenu& menu) {
    auto* sizes = new QActionGroup(&menu);
    for (const int percent : kTextPercents) {
        QAction* action = menu.addAction(tr("%1%").arg(percent), this, [this, percent] {
            textPercent_ = percent;
            QSettings().setValue(kTextSizeKey, percent);
            apply();
            emit textSizeChanged();
        });
        action->setObjectName(QString("textSize%1").arg(percent));
        action->setCheckable(true);
        action->setChecked(percent == textPercent_);
        sizes->addAction(action);
    }
}

void Appearance::apply() {
    QFont font = systemFont_;
    if (textPercent_ != kTextPercents.front()) {
        font.setPointSizeF(QFontInfo(font).pointSizeF() * textPercent_ / 100);
    }
    if (font != QApplication::font()) {
        QApplication::setFont(font);
    }
    const bool dark = theme_ == "dark" || (theme_ != "light" && desktopIsDark_);
    ui::applyTheme(dark ? ui::darkColors() : ui::lightColors());
}

} // namespace reckoner::app
