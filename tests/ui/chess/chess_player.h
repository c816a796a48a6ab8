#pragma once

#include "models/common/strings.h"
#include "storage/store.h"
#include "tests/support/showing.h"
#include "ui/chess/board/board_view.h"
#include "ui/chess/chess_tab.h"

#include <QAbstractItemView>
#include <QLabel>
#include <QLineEdit>
#include <QTabBar>

namespace reckoner::test {

inline chess::Square square(const char* name) {
    return chess::parseSquare(name).value();
}

inline chess::Bitboard squares(std::initializer_list<const char*> names) {
    chess::Bitboard set = 0;
    for (const char* name : names) {
        set |= chess::bit(square(name));
    }
    return set;
}

/// A Chess tab, and a user who works it through its window as a real pointer and keyboard would.
class ChessPlayer {
public:
    static constexpr const char* kSampleFen = "3r3k/pp4Qn/2p5/8/8/P5RP/1PP3PK/8 b - - 0 1";
    enum Page { Edit, Play, Solve, Library, Practise };

    explicit ChessPlayer(const QString& fen = {}) {
        restart();
        if (!fen.isEmpty()) {
            typeFen(fen);
        }
    }

    /// Closes the tab and opens another on the same store.
    void restart() {
        tab_.reset();
        tab_ = std::make_unique<ui::ChessTab>(context_, nullptr);
        if (!showForTest(*tab_)) {
            qFatal("the tab did not get the keyboard");
        }
        tab_->setFocus();
    }

    ui::ChessTab& tab() { return *tab_; }
    ui::BoardView& board() { return find<ui::BoardView>("board"); }

    template <typename Type = QWidget>
    Type& find(const char* name) {
        return child<Type>(*tab_, name);
    }

    QString text(const char* label) { return find<QLabel>(label).text(); }
    QString fen() { return find<QLineEdit>("fen").text(); }
    QString placement() { return fen().section(' ', 0, 0); }

    /// The rows of a list, or of one level of a tree.
    QStringList rows(const char* view, const QModelIndex& parent = {}, int role = Qt::DisplayRole) {
        const QAbstractItemModel& model = *find<QAbstractItemView>(view).model();
        QStringList texts;
        for (int row = 0; row < model.rowCount(parent); ++row) {
            texts << model.index(row, 0, parent).data(role).toString();
        }
        return texts;
    }

    // Places, in the tab's coordinates.

    QPoint at(const char* name) {
        return board().mapTo(tab_.get(), board().squares().areaOf(square(name)).center().toPoint());
    }
    QPoint onPalette(char letter) { return placeOf(toQt(chess::pieceName(chess::pieceFromLetter(letter).value()))); }
    QPoint eraser() { return placeOf("eraser"); }
    QPoint offBoard() { return {tab_->width() - 8, 8}; }

    QPoint rowWith(const char* name, const QString& text, int column = 0) {
        auto& view = find<QAbstractItemView>(name);
        const QModelIndexList found =
            view.model()->match(view.model()->index(0, column), Qt::DisplayRole, text, 1,
                                Qt::MatchContains | Qt::MatchRecursive | Qt::MatchCaseSensitive);
        if (found.isEmpty()) {
            qFatal("no row of %s holds %s", name, qPrintable(text));
        }
        QCoreApplication::processEvents();
        view.scrollTo(found.first());
        return view.viewport()->mapTo(tab_.get(), view.visualRect(found.first()).center());
    }

    void moveTo(QPoint place) { QTest::mouseMove(tab_->windowHandle(), place); }
    void press(QPoint place, Qt::KeyboardModifiers keys = {}) {
        QTest::mousePress(tab_->windowHandle(), Qt::LeftButton, keys, place);
    }
    void release(QPoint place) { QTest::mouseRelease(tab_->windowHandle(), Qt::LeftButton, {}, place); }
    void click(QPoint place, Qt::MouseButton button = Qt::LeftButton) {
        QTest::mouseClick(tab_->windowHandle(), button, {}, place);
    }
    void drag(QPoint from, QPoint to, Qt::KeyboardModifiers keys = {}) {
        press(from, keys);
        moveTo(to);
        release(to);
    }
    void drag(const char* from, const char* to) { drag(at(from), at(to)); }

    /// Near the left end, where a check box has its box.
    void clickOn(const char* name) {
        QCoreApplication::processEvents();
        click(find(name).mapTo(tab_.get(), QPoint(8, find(name).height() / 2)));
    }

    void open(Page page) {
        auto& pages = find<QTabBar>("pageBar");
        click(pages.mapTo(tab_.get(), pages.tabRect(page).center()));
        QCoreApplication::processEvents();
    }

    /// Keys as a menu names them, such as "Ctrl+M, Up", sent to whatever has the focus.
    static void keys(const QString& names) {
        for (const QString& name : names.split(", ")) {
            const QKeyCombination key = QKeySequence(name)[0];
            QWidget* popup = QApplication::activePopupWidget();
            QTest::keyClick(popup != nullptr ? popup : QApplication::focusWidget(), key.key(), key.keyboardModifiers());
        }
    }

    void type(const char* field, const QString& text) {
        find(field).setFocus();
        keys("Ctrl+A");
        QTest::keyClicks(QApplication::focusWidget(), text);
    }

    void typeFen(const QString& fen) {
        type("fen", fen);
        board().setFocus();
        QCoreApplication::processEvents();
    }

private:
    QPoint placeOf(const QString& tool) {
        const auto& palette = find<ui::PaintedWidget>(tool.startsWith("white") ? "whitePalette" : "blackPalette");
        for (const ui::PaintedPart& part : palette.parts()) {
            if (part.name.toLower() == tool) {
                return palette.mapTo(tab_.get(), part.area.center());
            }
        }
        qFatal("no palette holds the %s", qPrintable(tool));
    }

    storage::Store store_;
    ui::TabContext context_{store_};
    std::unique_ptr<ui::ChessTab> tab_;
};

} // namespace reckoner::test
