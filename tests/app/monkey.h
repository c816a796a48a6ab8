#pragma once

#include "app/main_window.h"
#include "engines/common/random.h"

#include <QDir>
#include <QHash>
#include <QPointer>
#include <QTimer>

class QFileDialog;

namespace reckoner::test {

/// Clicks, drags and types at random in the window and its dialogs. It opens and saves files only in `files`, and never
/// prints.
class Monkey {
public:
    Monkey(app::MainWindow& window, const QDir& files, std::uint64_t seed);

    void act();

    /// What the last action was, for a report on one that was slow.
    const QString& lastAction() const { return lastAction_; }

private:
    template <typename List>
    auto pickFrom(const List& list) {
        return list[random_.below(static_cast<std::uint32_t>(list.size()))];
    }

    void answerModalDialog();
    void chooseFileIn(QFileDialog& dialog);
    QString someFile(const QStringList& names, QDir::Filters kinds);
    void chooseSurface();
    QWidget& surface() const;
    QPoint somewhere();
    void click();
    void drag();
    void pressKey();
    void typeText();
    void chooseFromMenu(const QWidget& menu);
    void dropFile();
    void resizeWindow();

    app::MainWindow& window_;
    QPointer<QWidget> dialog_;
    QDir files_;
    Random random_;
    QTimer answerer_;
    QHash<QString, int> hits_;
    QString lastAction_;
};

} // namespace reckoner::test
