#pragma once

#include "engines/common/error.h"

#include <QStringList>

#include <functional>

class QWidget;

// All of these start in the folder last used, in any tab, and give an empty path if cancelled. A title is the text of
// the menu item that asks, and a filter is like "PNG image (*.png)".
namespace reckoner::ui {

QString askOpenPath(QWidget* parent, const QString& title, const QString& filter);
QStringList askOpenPaths(QWidget* parent, const QString& title, const QString& filter);
QString askFolder(QWidget* parent, const QString& title);

struct SaveRequest {
    QString title;
    QString suggestedName;
    /// A name typed without one of their endings gets that of the chosen filter.
    QStringList filters;
    /// A last question about the chosen path, such as what its format would lose.
    std::function<bool(const QString& path)> confirm = {};
};

/// Asks where, has `save` write there, and tells the tab around `parent` how it went. Gives the path if it was saved.
QString saveAs(QWidget& parent, const SaveRequest& request,
               const std::function<Result<void>(const QString& path)>& save);

// The two halves of saveAs(), for saving that ends later.

QString askSavePath(QWidget& parent, const SaveRequest& request);
void reportSaving(QWidget& parent, const QString& path, const Result<void>& saved);

/// For a file that came by another way than these dialogs.
void rememberFolderOf(const QString& path);

/// Whether the name ends in one of the filters' endings, whole and in any case.
bool hasEndingOf(const QString& path, const QStringList& filters);

} // namespace reckoner::ui
