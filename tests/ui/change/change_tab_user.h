#pragma once

#include "storage/store.h"
#include "tests/support/showing.h"
#include "tests/support/test.h"
#include "ui/change/change_tab.h"
#include "ui/change/money/coin_view.h"

#include <QAbstractButton>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QScrollArea>

namespace reckoner::ui {

/// Works the Change tab with keys and the mouse, and reads what it shows.
class ChangeTabUser {
protected:
    [[nodiscard]] bool openAfresh() {
        store_ = std::make_unique<storage::Store>();
        return reopen();
    }

    [[nodiscard]] bool reopen() {
        tab_.reset();
        tab_ = std::make_unique<ChangeTab>(TabContext{*store_});
        return test::showForTest(*tab_);
    }

    void type(const char* name, const QString& text) {
        auto& field = test::child<QLineEdit>(*tab_, name);
        field.setFocus();
        QTest::keySequence(&field, QKeySequence::SelectAll);
        QTest::keyClicks(&field, text);
    }

    void click(const char* name) {
        auto& button = test::child<QAbstractButton>(*tab_, name);
        QCoreApplication::processEvents();
        QVERIFY2(button.isVisible(), name);
        QTest::mouseClick(&button, Qt::LeftButton, {}, {8, button.height() / 2});
    }

    static void typeOn(const QString& text) { QTest::keyClicks(QApplication::focusWidget(), text); }
    static void press(const char* keys) { QTest::keySequence(QApplication::focusWidget(), QKeySequence(keys)); }

    bool isWhollyInView(const char* name) const {
        QCoreApplication::processEvents();
        const auto& widget = test::child<QWidget>(*tab_, name);
        const QWidget* viewport = test::child<QScrollArea>(*tab_, "scroll").viewport();
        return viewport->rect().contains(QRect(widget.mapTo(viewport, QPoint()), widget.size()));
    }

    void chooseSet(const QString& start) { QTest::keyClicks(&test::child<QComboBox>(*tab_, "set"), start); }
    QString label(const char* name) const { return test::child<QLabel>(*tab_, name).text(); }

    QStringList receipt(const char* name) const {
        QStringList texts;
        for (const QLabel* part : test::child<QWidget>(*tab_, name).findChildren<QLabel*>()) {
            if (!part->text().isEmpty()) {
                texts.append(part->text());
            }
        }
        return texts;
    }

    QStringList drawn(const char* name = "counter") const {
        QStringList names;
        for (const PaintedPart& part : test::child<PaintedWidget>(*tab_, name).parts()) {
            names.append(part.name);
        }
        return names;
    }

    std::unique_ptr<storage::Store> store_;
    std::unique_ptr<ChangeTab> tab_;
};

} // namespace reckoner::ui
