#pragma once

#include "ui/chess/chess_models.h"

#include <QMenu>

namespace reckoner::ui {

class BoardPresenter;

/// The commands that bring positions in and take them out: files, the clipboard and diagrams.
class FileActions : public QObject {
    Q_OBJECT

public:
    FileActions(ChessModels& models, const BoardPresenter& presenter, QWidget& tab);

    void fillMenus(QMenu& file, QMenu& edit);
    QMenu* copyMenu() const { return copyMenu_; }

    void askToOpen();
    void copySolution();
    void askToSaveSolution();

signals:
    void succeeded(const QString& text);
    void failed(const QString& text);

private:
    template <typename Slot>
    QAction* add(const QString& text, const QKeySequence& keys, const Slot& slot);
    void addCopies();
    void listRecentFiles();
    void paste();
    void copy(const std::string& text, const QString& confirmation);
    void copyDiagram();
    void askToSave();
    void askToExportDiagram();
    QString askWhereToSave(const QString& title, const QString& name, const QStringList& filters) const;
    bool report(const Result<void>& saved, const QString& path);
    QString lastFolder() const;

    ChessModels& models_;
    const BoardPresenter& presenter_;
    QWidget& tab_;
    QMenu* recentMenu_;
    QMenu* copyMenu_;
    QAction* open_;
    QList<QAction*> saves_;
    QAction* paste_;
};

} // namespace reckoner::ui
