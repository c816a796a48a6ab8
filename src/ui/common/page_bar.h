#pragma once

#include <QTabBar>

namespace reckoner::ui {

/// Chooses among the pages of a tab. Each page also gets an action for the tab's menu, on Alt+1, Alt+2 and so on.
class PageBar : public QTabBar {
    Q_OBJECT

public:
    explicit PageBar(QWidget* parent = nullptr);

    /// The titles carry their mnemonics in the menu.
    void addPages(const QStringList& titles);
    /// A page that is not offered leaves the bar, and the bar itself goes while it has no choice to give.
    void setOffered(int page, bool offered);
    const QList<QAction*>& pageActions() const { return pageActions_; }

signals:
    /// The user asked for the page by its key or in the menu, so it should take the keyboard.
    void summoned(int page);

protected:
    void wheelEvent(QWheelEvent* event) override;

private:
    QList<QAction*> pageActions_;
};

} // namespace reckoner::ui
