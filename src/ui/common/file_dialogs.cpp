#include "ui/common/file_dialogs.h"

#include "models/common/strings.h"
#include "ui/common/ask_to_lose.h"
#include "ui/common/tab.h"

#include <QFileDialog>
#include <QRegularExpression>
#include <QSettings>

namespace reckoner::ui {
namespace {

constexpr const char* kFolderKey = "window/folder";

QString lastFolder() {
    const QString folder = QSettings().value(kFolderKey).toString();
    return QFileInfo(folder).isDir() ? folder : QDir::currentPath();
}

QString remembered(const QString& path) {
    if (!path.isEmpty()) {
        rememberFolderOf(path);
    }
    return path;
}

QStringList endingsIn(const QString& filter) {
    QStringList endings;
    for (const auto& match : QRegularExpression(R"(\*\.(\w+))").globalMatch(filter)) {
        endings << match.captured(1);
    }
    return endings;
}

bool mayReplace(QWidget& parent, const QString& title, const QString& path) {
    const QString question = QFileDialog::tr("%1 already exists. Do you want to replace it?");
    return askToLose(parent, title, question.arg(QFileInfo(path).fileName()), QFileDialog::tr("&Replace"));
}

} // namespace

QString askOpenPath(QWidget* parent, const QString& title, const QString& filter) {
    return remembered(
        QFileDialog::getOpenFileName(parent, title, lastFolder(), filter + ";;" + QFileDialog::tr("All files (*)")));
}

QStringList askOpenPaths(QWidget* parent, const QString& title, const QString& filter) {
    QStringList paths =
        QFileDialog::getOpenFileNames(parent, title, lastFolder(), filter + ";;" + QFileDialog::tr("All files (*)"));
    remembered(paths.value(0));
    return paths;
}

QString askFolder(QWidget* parent, const QString& title) {
    return remembered(QFileDialog::getExistingDirectory(parent, title, lastFolder()));
}

void rememberFolderOf(const QString& path) {
    QSettings().setValue(kFolderKey, QFileInfo(path).absolutePath());
}

bool hasEndingOf(const QString& path, const QStringList& filters) {
    return endingsIn(filters.join(' ')).contains(QFileInfo(path).suffix(), Qt::CaseInsensitive);
}

QString saveAs(QWidget& parent, const SaveRequest& request, const std::function<Result<void>(const QString&)>& save) {
    const QString path = askSavePath(parent, request);
    if (path.isEmpty()) {
        return {};
    }
    const Result<void> saved = save(path);
    reportSaving(parent, path, saved);
    return saved ? path : QString();
}

void reportSaving(QWidget& parent, const QString& path, const Result<void>& saved) {
    if (saved) {
        tellSuccess(parent, Tab::tr("Saved %1").arg(QFileInfo(path).fileName()));
    } else {
        tellProblem(parent, toQt(saved.error()));
    }
}

QString askSavePath(QWidget& parent, const SaveRequest& request) {
    const QStringList& filters = request.filters;
    const auto confirmed = [&](const QString& path) {
        return !request.confirm || request.confirm(path) ? path : QString();
    };
    QFileDialog dialog(&parent, request.title, lastFolder());
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setNameFilters(filters);
    const auto useEndingOf = [&dialog](const QString& filter) { dialog.setDefaultSuffix(endingsIn(filter).value(0)); };
    useEndingOf(filters.value(0));
    QObject::connect(&dialog, &QFileDialog::filterSelected, useEndingOf);
    dialog.selectFile(request.suggestedName);
    while (dialog.exec() == QDialog::Accepted) {
        const QString path = remembered(dialog.selectedFiles().value(0));
        if (hasEndingOf(path, filters) || QFileInfo::exists(path)) {
            return confirmed(path);
        }
        // Qt takes whatever follows a dot for an ending, as in "Ann vs. Bo". It adds none, and so has not asked about
        // replacing the file that is meant.
        const QString completed = path + '.' + dialog.defaultSuffix();
        if (!QFileInfo::exists(completed) || mayReplace(parent, request.title, completed)) {
            return confirmed(completed);
        }
    }
    return {};
}

} // namespace reckoner::ui
