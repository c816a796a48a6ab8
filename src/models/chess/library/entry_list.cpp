#include "models/chess/library/entry_list.h"

#include "engines/chess/game/credits.h"
#include "engines/chess/game/puzzle.h"
#include "engines/common/text.h"
#include "models/chess/library/row_titles.h"
#include "models/common/strings.h"

#include <QScopedValueRollback>

namespace reckoner::models {
namespace {

/// Why an entry that means to pose a problem cannot be solved here.
std::optional<Error> obstacleTo(const chess::Entry& entry) {
    const bool isStudy = !chess::studyAim(entry.problem.stipulation).empty() && entry.problem.unsupported.empty();
    if (isStudy || (entry.format != chess::Format::Olive && entry.problem.stipulation.empty())) {
        return std::nullopt;
    }
    const Result<chess::Problem> problem = chess::problemOf(entry);
    return problem ? std::nullopt : std::optional(problem.error());
}

using Runs = std::vector<chess::Collection::Run>;

std::optional<std::size_t> placeAfter(const Runs& changes, std::size_t place) {
    std::size_t start = 0;
    for (const chess::Collection::Run& run : changes) {
        if (!run.edited && place >= run.first && place < run.first + run.size) {
            return start + place - run.first;
        }
        start += run.size;
    }
    return std::nullopt;
}

std::size_t firstChangedPlace(const Runs& changes) {
    std::size_t place = 0;
    for (auto run = changes.begin(); run != changes.end() && !run->edited && run->first == place; ++run) {
        place += run->size;
    }
    return place;
}

std::vector<std::size_t> rowsAfter(const Runs& changes, const std::vector<std::size_t>& rows) {
    std::vector<std::size_t> places;
    std::size_t start = 0;
    for (const chess::Collection::Run& run : changes) {
        if (run.edited) {
            places.push_back(start);
        } else {
            std::transform(std::ranges::lower_bound(rows, run.first),
                           std::ranges::lower_bound(rows, run.first + run.size), std::back_inserter(places),
                           [&](std::size_t place) { return start + place - run.first; });
        }
        start += run.size;
    }
    return places;
}

} // namespace

EntryList::EntryList(QObject* parent) : QAbstractListModel(parent) {
    connect(&check_, &CollectionCheck::findingsChanged, this, &EntryList::showFindings);
}

void EntryList::setCollection(std::shared_ptr<const chess::Collection> collection) {
    searching_.cancel();
    query_.clear();
    faultsOnly_ = false;
    check_.reset();
    beginResetModel();
    collection_ = std::move(collection);
    sharedLead_ = sharedLeadOf(*collection_);
    rows_.reset();
    endResetModel();
}

// Not a reset, which would lose the view's place.
void EntryList::followEdit(std::shared_ptr<const chess::Collection> collection) {
    const QScopedValueRollback following(isFollowingEdit_, true);
    const Runs changes = collection->changesSince(*collection_);
    std::optional<Places> rows = rows_ ? std::optional(rowsAfter(changes, *rows_)) : std::nullopt;
    const int before = rowCount();
    const auto after = static_cast<int>(rows ? rows->size() : collection->size());
    if (after != before) {
        const std::size_t place = firstChangedPlace(changes);
        const auto unchanged = static_cast<int>(rows ? std::ranges::lower_bound(*rows, place) - rows->begin() : place);
        const int first = std::min({unchanged, before, after});
        const int last = first + std::abs(after - before) - 1;
        after > before ? beginInsertRows({}, first, last) : beginRemoveRows({}, first, last);
    }
    collection_ = std::move(collection);
    rows_ = std::move(rows);
    if (after != before) {
        after > before ? endInsertRows() : endRemoveRows();
    }
    sharedLead_ = sharedLeadOf(*collection_);
    check_.followEdit([&](std::size_t place) { return placeAfter(changes, place); });
    if (searching_.isRunning()) {
        refilter();
    }
    if (after > 0) {
        emit dataChanged(index(0), index(after - 1));
    }
}

void EntryList::search(const QString& query) {
    if (query.trimmed() != query_) {
        query_ = query.trimmed();
        refilter();
    }
}

void EntryList::setFaultsOnly(bool faultsOnly) {
    if (faultsOnly != faultsOnly_) {
        faultsOnly_ = faultsOnly;
        refilter();
    }
}

chess::Board EntryList::diagramAt(int row) const {
    const chess::Entry entry = collection_->row(placeOf(row));
    return chess::isPuzzle(entry) ? entry.start.board : entry.finalSetup().board;
}

int EntryList::rowOf(std::size_t place) const {
    if (!rows_) {
        return std::cmp_less(place, rowCount()) ? static_cast<int>(place) : -1;
    }
    const auto found = std::ranges::lower_bound(*rows_, place);
    return found != rows_->end() && *found == place ? static_cast<int>(found - rows_->begin()) : -1;
}

int EntryList::rowCount(const QModelIndex& parent) const {
    if (parent.isValid() || collection_ == nullptr) {
        return 0;
    }
    return static_cast<int>(rows_ ? rows_->size() : collection_->size());
}

QVariant EntryList::data(const QModelIndex& index, int role) const {
    const std::size_t place = placeOf(index.row());
    switch (role) {
    case Qt::DisplayRole:
        return rowTitle(collection_->row(place), sharedLead_);
    case DetailRole:
    case Qt::AccessibleDescriptionRole:
        return detailOf(collection_->row(place), place);
    case StandingRole:
        return static_cast<int>(standingOf(collection_->row(place), place));
    default:
        return {};
    }
}

void EntryList::refilter() {
    if (collection_ == nullptr || (query_.isEmpty() && !faultsOnly_)) {
        searching_.cancel();
        setRows(std::nullopt);
        return;
    }
    const auto work = [collection = collection_, query = query_.toStdString(), faultsOnly = faultsOnly_,
                       unsound = check_.unsoundPlaces()](const JobControl& control) {
        Places places = collection->search(query, control);
        std::erase_if(places, [&](std::size_t place) {
            return faultsOnly && !control.stopRequested() && !unsound.contains(place) && !collection->row(place).error;
        });
        return places;
    };
    searching_.start(work, [this](Places places) { setRows(std::move(places)); });
}

void EntryList::setRows(std::optional<Places> rows) {
    if (rows != rows_) {
        beginResetModel();
        rows_ = std::move(rows);
        endResetModel();
    }
}

void EntryList::showFindings() {
    if (faultsOnly_) {
        refilter();
    }
    if (rowCount() > 0) {
        emit dataChanged(index(0), index(rowCount() - 1));
    }
}

EntryList::Standing EntryList::standingOf(const chess::Entry& entry, std::size_t place) const {
    if (const auto found = check_.findings().find(place); found != check_.findings().end()) {
        constexpr std::array kByOutcome{Standing::Good, Standing::Bad, Standing::Doubtful};
        return kByOutcome[static_cast<std::size_t>(found->second.outcome)];
    }
    if (entry.error) {
        return Standing::Bad;
    }
    return !obstacleTo(entry) && entry.warnings.empty() ? Standing::Plain : Standing::Doubtful;
}

QString EntryList::detailOf(const chess::Entry& entry, std::size_t place) const {
    const std::string_view aim = chess::studyAim(entry.problem.stipulation);
    QStringList parts{toQt(aim.empty() ? entry.problem.stipulation : capitalised(std::string(aim)))};
    if (const auto found = check_.findings().find(place); found != check_.findings().end()) {
        parts << found->second.text;
    } else if (entry.error) {
        parts << toQt(*entry.error);
    } else if (const std::optional<Error> obstacle = obstacleTo(entry)) {
        parts << toQt(*obstacle);
    } else if (!entry.warnings.empty()) {
        parts << toQt(entry.warnings.front());
    } else if (const chess::Credits credits = chess::creditsOf(entry);
               !credits.author.empty() && !(credits.date.empty() && credits.award.empty())) {
        parts << toQt(credits.date) << toQt(credits.award);
    } else if (entry.game.hasMoves() && !chess::isPuzzle(entry)) {
        parts << toQt(entry.tag("Result")).remove('*')
              << toQt(counted((std::ssize(entry.game.mainLine()) + 1) / 2, "move"));
    } else if (!entry.game.hasMoves() && !entry.tag("c0").empty()) {
        parts << toQt(entry.tag("c0"));
    } else {
        parts << tr("%1 to move").arg(toQt(chess::sideName(entry.start.turn)));
    }
    parts.removeAll(QString());
    return parts.join(" · ");
}

} // namespace reckoner::models
