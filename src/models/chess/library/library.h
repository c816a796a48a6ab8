#pragma once

#include "models/chess/board/chess_model.h"
#include "models/chess/library/drafts.h"
#include "models/chess/library/entry_list.h"
#include "models/chess/library/sources.h"

#include <QStringList>

namespace reckoner::models {

/// Where the open list comes from.
struct ListSource {
    enum class Kind { Examples, Own, Untitled, File };

    Kind kind = Kind::Examples;
    QString path = {};
    QString encoding = {};
    /// See stampOf().
    QString stamp = {};

    bool operator==(const ListSource&) const = default;
};

/// The open list, as a document. Its entries lie in the board's state, so that one Undo serves both.
class Library : public QObject {
    Q_OBJECT

public:
    using Kind = ListSource::Kind;

    static constexpr qsizetype kMostRecentFiles = 10;

    /// Brings back the list of the last run. If that was a file, the examples stand in until LibraryFiles has read it.
    Library(storage::Store& store, ChessModel& board, QObject* parent = nullptr);

    /// Never null. Each edit gives a new one.
    const std::shared_ptr<const chess::Collection>& collection() const { return collection_; }
    EntryList& entries() { return entries_; }
    const ListSource& source() const { return source_; }
    const ListSource& sourceOfLastRun() const { return document_->source; }
    QString name() const;
    /// Whether it differs from its file. The store has the difference.
    bool isModified() const;
    Drafts& drafts() { return drafts_; }

    void showExamples() { show({}, exampleCollection()); }
    void showOwn() { show({Kind::Own}, {}); }
    void startNew();
    /// `saved` is what the source holds. Unsaved changes to it come back. The board is left alone.
    void show(const ListSource& source, const chess::Collection& saved);
    /// `saved` has been written there.
    void noteSaved(const ListSource& source, const chess::Collection& saved);

    /// Puts an entry from elsewhere on the board.
    void open(const chess::Entry& entry);
    /// Puts an entry of the list on the board.
    void openPlace(std::size_t place, ChessModel::Run run = ChessModel::Run::Browsing);
    /// A row out of range is ignored.
    void choose(int row);
    /// Chooses a neighbour of the entry chosen last, or the first row if that is not listed.
    void step(int rows);
    /// The place of the entry on the board, if it is in the list.
    std::optional<std::size_t> currentPlace() const;

    /// Adds what is on the board or, if the list has that already, an empty board. The examples give way to My
    /// positions.
    void add();
    // These need the board's entry to have a place in the list.
    void duplicate();
    void erase();
    void moveTo(std::size_t place);
    /// Back to what the file holds. It can be undone.
    void revert();

    /// The newest first, then any others with unsaved changes.
    QStringList recentFiles() const;
    void addRecentFile(const QString& path);
    void clearRecentFiles();

signals:
    /// Another list is open.
    void collectionChanged();
    /// The list was edited or saved.
    void edited();
    void added();
    /// What the user had set up has left the board, and is in My positions.
    void keptComposition();
    /// News of where the user's work has gone.
    void remarked(const QString& message);

private:
    struct State {
        ListSource source = {};
        std::size_t chosenPlace = 0;
        QStringList recentFiles = {};

        QJsonObject toJson() const;
        static State fromJson(const QJsonObject& json);

        bool operator==(const State&) const = default;
    };

    void adopt(const ListSource& source, const chess::Collection& saved);
    void insert(const QString& what, std::size_t place, const chess::Entry& entry);
    void keepComposition();
    void followBoard();
    void storeChanges();

    ChessModel& board_;
    Document<State> document_;
    Drafts drafts_;
    ListSource source_;
    chess::Collection saved_;
    std::shared_ptr<const chess::Collection> collection_;
    EntryList entries_{this};
};

} // namespace reckoner::models
