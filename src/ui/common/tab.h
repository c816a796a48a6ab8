#pragma once

#include <QWidget>

#include <functional>

class QMenu;
class QUndoStack;

namespace reckoner::storage {
class Store;
}

namespace reckoner::ui {

/// What a tab may ask of the window around it.
struct TabContext {
    storage::Store& store;
    /// Brings up another tab ("chess", "change", "vectors") and hands it text through Tab::openText.
    std::function<void(const QString& tab, const QString& text)> openInTab = {};
};

/// All that the window knows of a tab. Shortcuts on actions that are added to the tab work only while it is showing.
/// The tab's focus proxy gets the keyboard when the tab is chosen.
class Tab : public QWidget {
    Q_OBJECT

public:
    using QWidget::QWidget;

    /// Behind Edit > Undo and Redo.
    virtual QUndoStack* undoStack() { return nullptr; }

    /// Called whenever the tab is chosen, to add its own long-lived actions to the emptied File and Edit menus and to
    /// the menu named after it. The window adds Quit, Undo and Redo.
    virtual void fillMenus(QMenu& /*file*/, QMenu& /*edit*/, QMenu& /*own*/) {}

    /// A file dropped on the window or named on the command line. A problem with it is shown in the tab.
    virtual void openFile(const QString& /*path*/) {}

    /// Text dropped on the window, or a case from the Judge.
    virtual void openText(const QString& /*text*/) {}

signals:
    /// A few words of confirmation, such as "FEN copied", that the window shows for a moment.
    void message(const QString& text);
};

} // namespace reckoner::ui
