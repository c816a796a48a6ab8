#pragma once

#include <QObject>

class QMenu;

namespace reckoner::app {

/// The theme and motion preferences. Make it before any widget, since it sets the style.
class Appearance : public QObject {
    Q_OBJECT

public:
    /// `themeForThisRun` is "light", "dark", or empty for the saved preference.
    explicit Appearance(const QString& themeForThisRun = {});

    void addActions(QMenu& menu);

private:
    void apply();

    bool desktopIsDark_;
    QString theme_;
};

} // namespace reckoner::app
