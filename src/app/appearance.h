#pragma once

#include <QFont>
#include <QObject>

class QMenu;

namespace reckoner::app {

/// The theme, text size and motion preferences. Make it before any widget, since it sets the style.
class Appearance : public QObject {
    Q_OBJECT

public:
    /// `themeForThisRun` is "light", "dark", or empty for the saved preference.
    explicit Appearance(const QString& themeForThisRun = {});

    ~Appearance() override;

    void addActions(QMenu& menu);

signals:
    void textSizeChanged();

private:
    void addTextSizes(QMenu& menu);
    void apply();

    bool desktopIsDark_;
    QString theme_;
    QFont systemFont_;
    int textPercent_;
};

} // namespace reckoner::app
