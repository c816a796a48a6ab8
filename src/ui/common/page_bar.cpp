#include "ui/common/page_bar.h"

#include "ui/common/shortcuts.h"

#include <QAction>
#include <QWheelEvent>

#include <algorithm>

namespace reckoner::ui {

PageBar::PageBar(QWidget* parent) : QTabBar(parent) {
    setAccessibleName(tr("Page"));
    setFocusPolicy(Qt::TabFocus);
    setUsesScrollButtons(false);
    setProperty("role", "pages");
}

void PageBar::addPages(const QStringList& titles) {
    for (const QString& title : titles) {
        // In the bar, a mnemonic would take an Alt key from the menus.
        const int page = addTab(QString(title).remove('&'));
        // On the parent, whose keys work even while the bar is hidden.
        pageActions_ << parentWidget()->addAction(title, pageKeys(page), this, [this, page] {
            setCurrentIndex(page);
            emit summoned(page);
        });
    }
}

void PageBar::setOffered(int page, bool offered) {
    pageActions_.at(page)->setEnabled(offered);
    if (isTabVisible(page) != offered) {
        setTabVisible(page, offered);
        updateGeometry();
    }
    setVisible(std::ranges::count_if(pageActions_, &QAction::isEnabled) > 1);
}

// Scrolling a panel should not turn its pages.
void PageBar::wheelEvent(QWheelEvent* event) {
    event->ignore();
}

} // namespace reckoner::ui
