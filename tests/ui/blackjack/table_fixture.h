#pragma once

#include "tests/models/blackjack/seating.h"
#include "tests/support/showing.h"
#include "ui/blackjack/blackjack_tab.h"
#include "ui/blackjack/felt/felt_view.h"

#include <QAbstractButton>
#include <QLabel>

namespace reckoner::test {

/// The Blackjack tab on a store of its own, worked as a user would.
class TableFixture {
public:
    storage::Store store;

    void open() {
        tab_.reset();
        tab_ = std::make_unique<ui::BlackjackTab>(ui::TabContext{store});
        QVERIFY(showForTest(*tab_));
        tab_->setFocus();
    }

    void open(const blackjack::Rules& rules, int dollars, std::string_view cards) {
        seatPlayer(store, rules, dollars, cards);
        open();
    }

    ui::BlackjackTab& tab() const { return *tab_; }
    ui::FeltView& felt() const { return child<ui::FeltView>(*tab_, "felt"); }
    QAbstractButton& button(const char* name) const { return child<QAbstractButton>(*tab_, name); }

    /// Empty if the label is not on the screen.
    QString text(const char* name) const {
        const QLabel& label = child<QLabel>(*tab_, name);
        return label.isVisible() ? label.text() : QString();
    }

    /// Through the window, so that a button that is hidden or covered is not hit.
    void click(const char* name, Qt::MouseButton with = Qt::LeftButton) const {
        QCoreApplication::processEvents();
        const QAbstractButton& target = button(name);
        QVERIFY2(target.isVisible(), name);
        QTest::mouseClick(tab_->windowHandle(), with, {}, target.mapTo(tab_.get(), QPoint(12, target.height() / 2)));
    }

    void doubleClick(const char* name) const {
        QCoreApplication::processEvents();
        const QAbstractButton& target = button(name);
        QTest::mouseDClick(tab_->windowHandle(), Qt::LeftButton, {},
                           target.mapTo(tab_.get(), QPoint(12, target.height() / 2)));
    }

    static void type(const QString& keys) { QTest::keyClicks(QApplication::focusWidget(), keys); }
    static void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {}) {
        QTest::keyClick(QApplication::focusWidget(), key, modifiers);
    }

    /// What a screen reader finds in a painted widget.
    QStringList spoken(const char* name = "felt") const {
        QStringList names;
        for (const ui::PaintedPart& part : child<ui::PaintedWidget>(*tab_, name).parts()) {
            names << part.name;
        }
        return names;
    }

    QStringList buttonsOnFelt() const {
        QStringList names;
        for (const QAbstractButton* each : felt().findChildren<QAbstractButton*>()) {
            if (each->isVisible()) {
                names << (each->isEnabled() ? each->text() : '(' + each->text() + ')');
            }
        }
        return names;
    }

private:
    std::unique_ptr<ui::BlackjackTab> tab_;
};

} // namespace reckoner::test
