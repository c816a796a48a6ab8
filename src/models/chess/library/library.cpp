#include "models/chess/library/library.h"

#include "engines/chess/formats/entry_record.h"
#include "engines/chess/game/credits.h"
#include "models/common/strings.h"

#include <QFileInfo>
#include <QJsonArray>

namespace reckoner::models {
namespace {

constexpr const char* kLibraryDocument = "chess.library";
constexpr std::array<std::string_view, 3> kListKinds{"examples", "own", "untitled"};
/// Of a longer pasted list, the store keeps only the entries that were edited.
constexpr std::size_t kMostStoredPasted = 500;

} // namespace

QJsonObject Library::State::toJson() const {
    return {
        {"open", source.path},
        {"list", source.kind == Kind::File ? QString() : toQt(kListKinds.at(static_cast<std::size_t>(source.kind)))},
        {"encoding", source.encoding},
        {"entry", static_cast<qint64>(chosenPlace)},
        {"recent", QJsonArray::fromStringList(recentFiles)}};
}

Library::State Library::State::fromJson(const QJsonObject& json) {
    State state{{.path = json["open"].toString(), .encoding = json["encoding"].toString()},
                static_cast<std::size_t>(std::max(0, json["entry"].toInt())),
                json["recent"].toVariant().toStringList().mid(0, kMostRecentFiles)};
    if (!state.source.path.isEmpty()) {
        state.source.kind = Kind::File;
    } else if (const auto* found = std::ranges::find(kListKinds, json["list"].toString().toStdString());
               found != kListKinds.end()) {
        state.source.kind = static_cast<Kind>(found - kListKinds.begin());
    }
    state.recentFiles.removeAll(QString());
    return state;
}

Library::Library(storage::Store& store, ChessModel& board, QObject* parent)
    : QObject(parent), board_(board), document_(store, kLibraryDocument), drafts_(store, this) {
    const Kind kind = document_->source.kind;
    if (kind == Kind::Own || (kind == Kind::Untitled && drafts_.hasChanges({}))) {
        adopt({kind}, {});
    } else {
        adopt({}, exampleCollection());
    }
    connect(&board, &ChessModel::stateChanged, this, &Library::followBoard);
    connect(&drafts_, &Drafts::kept, this, [this] {
        if (source_.kind == Kind::Own) {
            board_.changeList(tr("Keep Position"), [this](BoardState& state) { state.list = drafts_.own(); });
        }
    });
}

QString Library::name() const {
    const std::array names{tr("Examples"), tr("My positions"), tr("Untitled"), QFileInfo(source_.path).fileName()};
    return names.at(static_cast<std::size_t>(source_.kind));
}

bool Library::isModified() const {
    return (source_.kind == Kind::File || source_.kind == Kind::Untitled) && *collection_ != saved_;
}

void Library::startNew() {
    show({Kind::Untitled}, {});
}

void Library::show(const ListSource& source, const chess::Collection& saved) {
    if (source_.kind == Kind::Untitled && drafts_.rescue({})) {
        emit remarked(tr("The entries of the untitled collection are now in My positions."));
    } else if (isModified() && source.path != source_.path) {
        emit remarked(tr("Your unsaved changes to %1 will be back when you open it again.").arg(name()));
    }
    document_.update([&](State& state) {
        state.chosenPlace =
            source.kind == state.source.kind && source.path == state.source.path ? state.chosenPlace : 0;
        state.source = source;
    });
    adopt(source, saved);
}

void Library::noteSaved(const ListSource& source, const chess::Collection& saved) {
    if (isModified()) {
        drafts_.forget(source_.path);
    }
    source_ = source;
    saved_ = saved;
    document_.update([&](State& state) { state.source = source; });
    storeChanges();
    emit edited();
}

void Library::open(const chess::Entry& entry) {
    keepComposition();
    board_.open(entry);
}

void Library::openPlace(std::size_t place, ChessModel::Run run) {
    if (place >= collection_->size()) {
        return;
    }
    keepComposition();
    document_.update([&](State& state) { state.chosenPlace = place; });
    board_.changeList(
        tr("Open"),
        [&](BoardState& state) {
            const bool isExample = source_.kind == Kind::Examples;
            state.show(state.list.at(place), isExample ? std::nullopt : std::optional(place));
            state.origin = isExample ? BoardState::Origin::Example : state.origin;
        },
        run);
}

void Library::choose(int row) {
    if (row >= 0 && row < entries_.rowCount() && entries_.placeOf(row) != currentPlace()) {
        openPlace(entries_.placeOf(row));
    }
}

void Library::step(int rows) {
    const int row = entries_.rowOf(document_->chosenPlace);
    choose(row < 0 ? 0 : row + rows);
}

std::optional<std::size_t> Library::currentPlace() const {
    const BoardState& state = board_.state();
    const std::size_t chosen = document_->chosenPlace;
    const bool isExample = source_.kind == Kind::Examples && state.origin == BoardState::Origin::Example &&
                           chosen < collection_->size() && collection_->row(chosen).start == state.entry.start;
    return isExample ? chosen : state.place;
}

void Library::add() {
    if (source_.kind == Kind::Examples) {
        showOwn();
    }
    const BoardState& state = board_.state();
    insert(tr("Add Entry"), collection_->size(), state.place ? chess::Entry() : state.entry);
}

void Library::duplicate() {
    if (const std::optional<std::size_t> place = board_.state().place) {
        chess::Entry copy = board_.state().entry;
        chess::Credits credits = chess::creditsOf(copy);
        credits.title =
            (credits.title.empty() ? tr("Version") : tr("%1 (version)").arg(toQt(credits.title))).toStdString();
        chess::setCredits(copy, credits);
        insert(tr("Duplicate Entry"), *place + 1, copy);
    }
}

void Library::erase() {
    if (const std::optional<std::size_t> place = board_.state().place) {
        board_.changeList(tr("Delete Entry"), [&](BoardState& state) {
            state.list.erase(*place);
            state.place.reset();
            if (state.list.size() > 0) {
                const std::size_t neighbour = std::min(*place, state.list.size() - 1);
                state.show(state.list.at(neighbour), neighbour);
            }
        });
    }
}

void Library::moveTo(std::size_t place) {
    if (const std::optional<std::size_t> from = board_.state().place;
        from && place != *from && place < collection_->size()) {
        board_.changeList(tr("Move Entry"), [&](BoardState& state) {
            state.list.move(*from, place);
            state.place = place;
        });
    }
}

void Library::revert() {
    board_.changeList(tr("Revert"), [this](BoardState& state) {
        state.list = saved_;
        if (const std::optional<std::size_t> place = std::exchange(state.place, {}); place && *place < saved_.size()) {
            state.show(saved_.at(*place), place);
        }
    });
}

QStringList Library::recentFiles() const {
    QStringList paths = document_->recentFiles + drafts_.changedFiles();
    paths.removeDuplicates();
    return paths;
}

void Library::addRecentFile(const QString& path) {
    document_.update([&](State& state) {
        state.recentFiles.removeAll(path);
        state.recentFiles.prepend(path);
        state.recentFiles = state.recentFiles.mid(0, kMostRecentFiles);
    });
}

void Library::clearRecentFiles() {
    document_.update([](State& state) { state.recentFiles.clear(); });
}

void Library::adopt(const ListSource& source, const chess::Collection& saved) {
    std::optional<chess::Collection> list = source.kind == Kind::Own ? drafts_.own() : saved;
    if ((source.kind == Kind::File || source.kind == Kind::Untitled) && drafts_.hasChanges(source.path)) {
        list = drafts_.resume(source.path, source.stamp, saved);
        if (!list && drafts_.rescue(source.path) && source.kind == Kind::File) {
            emit remarked(tr("%1 has changed since you edited it. The entries that you edited are in My positions.")
                              .arg(QFileInfo(source.path).fileName()));
        }
    }
    source_ = source;
    saved_ = saved;
    collection_ = std::make_shared<const chess::Collection>(list.value_or(saved));
    entries_.setCollection(collection_);
    // The board belongs to the list again if it still holds the entry that was chosen.
    const std::size_t place = document_->chosenPlace;
    const bool holdsChosen = source.kind != Kind::Examples && place < collection_->size() &&
                             chess::toRecord(collection_->at(place)) == chess::toRecord(board_.state().entry);
    board_.setList(*collection_, holdsChosen ? std::optional(place) : std::nullopt);
    emit collectionChanged();
}

void Library::insert(const QString& what, std::size_t place, const chess::Entry& entry) {
    if (collection_->size() >= chess::Collection::kMostEntries) {
        emit remarked(tr("A collection holds at most %L1 entries.").arg(chess::Collection::kMostEntries));
        return;
    }
    board_.changeList(what, [&](BoardState& state) {
        state.list.insert(place, entry);
        state.show(entry, place);
    });
    emit added();
}

void Library::keepComposition() {
    if (board_.state().origin == BoardState::Origin::Composed && drafts_.keep({board_.state().entry})) {
        emit keptComposition();
    }
}

void Library::followBoard() {
    const BoardState& state = board_.state();
    if (state.place) {
        document_.update([&](State& stored) { stored.chosenPlace = *state.place; });
    }
    if (state.list != *collection_) {
        collection_ = std::make_shared<const chess::Collection>(state.list);
        storeChanges();
        entries_.followEdit(collection_);
        emit edited();
    }
}

void Library::storeChanges() {
    if (source_.kind == Kind::Own) {
        drafts_.setOwn(*collection_);
    } else if (isModified()) {
        const bool storesAll = source_.kind == Kind::Untitled && saved_.size() <= kMostStoredPasted;
        drafts_.note(source_.path, source_.stamp, collection_->changesSince(storesAll ? chess::Collection() : saved_));
    } else {
        drafts_.forget(source_.path);
    }
}

} // namespace reckoner::models
