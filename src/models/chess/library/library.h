#pragma once

#include "models/chess/library/entry_list.h"
#include "models/common/document.h"

#include <QStringList>

namespace reckoner::models {

/// Opens files and pasted text in the background, and holds the list that the Library page shows: the last source
/// with several entries, or else the examples.
class Library : public QObject {
    Q_OBJECT

public:
    static constexpr qsizetype kMostRecentFiles = 10;

    explicit Library(storage::Store& store, QObject* parent = nullptr);

    /// An empty `encoding` is detected.
    void openFile(const QString& path, const QString& encoding = {});
    /// Reads the file that was opened last once more.
    void reopen(const QString& encoding) { openFile(lastFile_, encoding); }
    bool canReopen() const { return !lastFile_.isEmpty(); }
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
    bool showsExamples() const { return showsExamples_; }

    /// The row of the entry chosen last; -1 if the search has left it out.
    int chosenRow() const { return entries_.rowOf(document_->chosenPlace); }
    /// A row out of range is ignored.
    void choose(int row);
    /// Chooses a neighbour of the entry chosen last, or the first row if that is not listed.
    void step(int rows);

    /// The newest first.
    const QStringList& recentFiles() const { return document_->recentFiles; }
    void addRecentFile(const QString& path);
    void clearRecentFiles();

signals:
    void collectionChanged();
    /// The first entry of what was opened, for the board. If there are more, they have become the list.
    void opened(const chess::Entry& entry, bool hasMore);
    void chosen(const chess::Entry& entry);
    void failed(const QString& message);
    void remarked(const QString& message);

private:
    struct State {
        /// Empty for the examples and for pasted text.
        QString path = {};
        std::size_t chosenPlace = 0;
        QStringList recentFiles = {};
        QString encoding = {};

        QJsonObject toJson() const;
        static State fromJson(const QJsonObject& json);

        bool operator==(const State&) const = default;
    };

    /// `path` is empty for pasted text.
    void finishOpening(Result<chess::Collection> loaded, const QString& path);
    void setCollection(chess::Collection collection, const QString& name, const QString& path,
                       std::size_t chosenPlace = 0);
    void setExamples(std::size_t chosenPlace);
    void reportFailure(const Error& error, const QString& path);

    Document<State> document_;
    std::shared_ptr<const chess::Collection> collection_;
    QString name_;
    QString lastFile_;
    bool showsExamples_ = false;
    EntryList entries_{this};
    BackgroundJob loading_{this};
};

} // namespace reckoner::models
