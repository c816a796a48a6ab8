#include "ui/common/theme.h"

#include <QApplication>
#include <QFile>
#include <QFontDatabase>
#include <QLabel>
#include <QProxyStyle>
#include <QRegularExpression>

namespace reckoner::ui {
namespace {

class HouseStyle : public QProxyStyle {
public:
    HouseStyle() : QProxyStyle("Fusion") {}

    using QProxyStyle::polish;

    void polish(QWidget* widget) override {
        // A QLabel guesses whether its text is HTML, and much of our text comes from users' files.
        auto* label = qobject_cast<QLabel*>(widget);
        if (label != nullptr && label->textFormat() == Qt::AutoText && !label->isWindow()) {
            label->setTextFormat(Qt::PlainText);
        }
        QProxyStyle::polish(widget);
    }

    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* returned) const override {
        switch (hint) {
        case SH_DialogButtonBox_ButtonsHaveIcons:
        case SH_ComboBox_Popup:
        case SH_EtchDisabledText:
        case SH_UnderlineShortcut:
            return 0;
        default:
            return QProxyStyle::styleHint(hint, option, widget, returned);
        }
    }
};

QPalette paletteFor(const Colors& theme) {
    QPalette palette(theme.surface, theme.window);
    const std::initializer_list<std::pair<QPalette::ColorRole, QColor>> roles = {
        {QPalette::Base, theme.surface},          {QPalette::AlternateBase, theme.sunken},
        {QPalette::Highlight, theme.accent},      {QPalette::HighlightedText, theme.onAccent},
        {QPalette::Link, theme.accent},           {QPalette::LinkVisited, theme.accent},
        {QPalette::ToolTipBase, theme.surface},   {QPalette::ToolTipText, theme.text},
        {QPalette::PlaceholderText, theme.muted}, {QPalette::Mid, theme.line}};
    for (const auto& [role, color] : roles) {
        palette.setColor(role, color);
    }
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText}) {
        palette.setColor(role, theme.text);
        palette.setColor(QPalette::Disabled, role, theme.disabled);
    }
    return palette;
}

QString styleSheetFor(const Colors& theme) {
    // Type sizes are multiples of the system's, so a larger system font enlarges everything.
    const auto size = [](double factor) {
        return QString::number(QFontInfo(QApplication::font()).pointSizeF() * factor, 'f', 1) + "pt";
    };
    const QHash<QString, QString> values = {
        {"window", theme.window.name()},
        {"surface", theme.surface.name()},
        {"sunken", theme.sunken.name()},
        {"line", theme.line.name()},
        {"edge", theme.edge.name()},
        {"text", theme.text.name()},
        {"muted", theme.muted.name()},
        {"disabled", theme.disabled.name()},
        {"accent", theme.accent.name()},
        {"accentHover", (theme.dark ? theme.accent.lighter(112) : theme.accent.darker(118)).name()},
        {"onAccent", theme.onAccent.name()},
        {"accentTint", theme.accentTint.name()},
        {"good", theme.good.name()},
        {"goodTint", theme.goodTint.name()},
        {"warning", theme.warning.name()},
        {"warningTint", theme.warningTint.name()},
        {"bad", theme.bad.name()},
        {"badTint", theme.badTint.name()},
        {"shade", theme.dark ? "dark" : "light"},
        {"monospace", QFontDatabase::systemFont(QFontDatabase::FixedFont).family()},
        {"displaySize", size(1.9)},
        {"titleSize", size(1.3)},
        {"tabSize", size(1.1)},
        {"captionSize", size(0.9)},
    };
    QFile file(":/theme/style.qss");
    const QString source = file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
    QString sheet;
    qsizetype copied = 0;
    for (const auto& match : QRegularExpression("@(\\w+)").globalMatch(source)) {
        sheet += source.mid(copied, match.capturedStart() - copied) + values.value(match.captured(1));
        copied = match.capturedEnd();
    }
    return sheet + source.mid(copied);
}

void setLook(QWidget* widget, const char* property, const QString& value) {
    if (widget->property(property).toString() == value) {
        return;
    }
    widget->setProperty(property, value);
    // A style sheet does not notice that a property has changed.
    widget->style()->unpolish(widget);
    widget->style()->polish(widget);
    widget->update();
}

} // namespace

void applyTheme(const Colors& theme) {
    if (qApp->styleSheet().isEmpty()) {
        QApplication::setStyle(new HouseStyle);
    } else {
        // Replacing one sheet with another restyles each widget once for every ancestor, which takes thrice as long.
        qApp->setStyleSheet({});
    }
    QApplication::setPalette(paletteFor(theme));
    qApp->setStyleSheet(styleSheetFor(theme));
    // A new style brings back the desktop's own fonts for lists and menus, which on Windows are smaller.
    QApplication::setFont(QApplication::font());
}

void setTone(QWidget* widget, Tone tone) {
    constexpr std::array kNames{"", "accent", "good", "warning", "bad"};
    setLook(widget, "tone", kNames.at(static_cast<std::size_t>(tone)));
}

void setRole(QWidget* widget, const char* role) {
    setLook(widget, "role", role);
}

QString plainToolTip(const QString& text) {
    return "<p style='white-space:pre-wrap'>" + text.toHtmlEscaped() + "</p>";
}

} // namespace reckoner::ui
