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
    TableFixture(const blackjack::Rules& rules, int dollars, std::string_view cards) {
        seatPlayer(store_, rules, dollars, cards);
        reopen();
    }

    /// As after a restart.
    void reopen() {
        tab_.reset();
        tab_ = std::make_unique<ui::BlackjackTab>(ui::TabContext{store_});
        QVERIFY(showForTest(*tab_));
        tab_->setFocus();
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
    void click(const char* name) const {
        QVERIFY2(button(name).isVisible(), name);
        clickAt(pointOn(name));
    }

    void clickAt(QPoint point) const { QTest::mouseClick(tab_->windowHandle(), Qt::LeftButton, {}, point); }

    void doubleClick(const char* name) const {
        QTest::mouseDClick(tab_->windowHandle(), Qt::LeftButton, {}, pointOn(name));
    }

    /// Unfolds the trainer, and works one of its lists.
    void setTrainer(const char* list, Qt::Key key) const {
        button("trainerFold").setChecked(true);
        QTest::keyClick(&child<QWidget>(*tab_, list), key);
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

    /// The part of the table that is spoken of with this start, less that start; empty if there is none.
    QString onCloth(const QString& start) const {
        const QStringList names = spoken();
        const auto found =
            std::ranges::find_if(names, [&start](const QString& name) { return name.startsWith(start); });
        return found == names.end() ? QString() : found->mid(start.size());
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

    QPoint pointOn(const char* name) const {
        QCoreApplication::processEvents();
        return button(name).mapTo(tab_.get(), QPoint(12, button(name).height() / 2));
    }

private:
    storage::Store store_;
    std::unique_ptr<ui::BlackjackTab> tab_;
};

} // namespace reckoner::test
