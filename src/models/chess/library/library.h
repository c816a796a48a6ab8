#pragma once

#include "models/chess/library/entry_list.h"

#include <QStringList>

namespace reckoner::storage {
class Store;
}

namespace reckoner::models {

/// Opens files and pasted text in the background, and holds the list that the Library page shows: the last source
/// with several entries, or else the examples.
class Library : public QObject {
    Q_OBJECT

public:
    static constexpr qsizetype kMostRecentFiles = 10;

    explicit Library(storage::Store& store, QObject* parent = nullptr);

    void openFile(const QString& path);
    void openText(const QString& text);
    void showExamples();
    /// Brings back the list of the last run, and leaves the board alone. Does nothing once there is a list.
    void restore();

    /// Running while a source is being read; cancel it to keep what was open before.
    BackgroundJob& loading() { return loading_; }

    /// Null until something is opened or restored.
    const std::shared_ptr<const chess::Collection>& collection() const { return collection_; }
    EntryList& entries() { return entries_; }
    const QString& name() const { return name_; }
    bool showsExamples() const { return path_.isEmpty() && name_ == examplesName(); }

    /// The row of the entry chosen last; -1 if the search has left it out.
    int chosenRow() const { return entries_.rowOf(chosenPlace_); }
    /// A row out of range is ignored.
    void choose(int row);
    /// Chooses a neighbour of the entry chosen last, or the first row if that is not listed.
    void step(int rows);

    /// The newest first.
    const QStringList& recentFiles() const { return recentFiles_; }
    void addRecentFile(const QString& path);
    void clearRecentFiles();

signals:
    void collectionChanged();
    /// The first entry of what was opened, for the board. If there are more, they have become the list.
    void opened(const chess::Entry& entry, bool hasMore);
    void chosen(const chess::Entry& entry);
    void failed(const QString& message);

private:
    static QString examplesName() { return tr("Examples"); }
    /// `path` is empty for pasted text.
    void finishOpening(Result<chess::Collection> loaded, const QString& path);
    void setCollection(chess::Collection collection, const QString& name, const QString& path,
                       std::size_t chosenPlace = 0);
    void setExamples(std::size_t chosenPlace);
    void reportFailure(const Error& error, const QString& path);
    void save();

    storage::Store& store_;
    std::shared_ptr<const chess::Collection> collection_;
    QString name_;
    QString path_;
    std::size_t chosenPlace_ = 0;
    QStringList recentFiles_;
    EntryList entries_;
    BackgroundJob loading_;
};

} // namespace reckoner::models
