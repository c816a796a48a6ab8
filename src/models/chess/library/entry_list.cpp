#include "models/chess/library/entry_list.h"

#include "engines/chess/game/credits.h"
#include "engines/common/text.h"
#include "models/common/strings.h"

#include <set>

namespace reckoner::models {
namespace {

/// Why an entry that means to pose a problem cannot be solved here.
std::optional<Error> obstacleTo(const chess::Entry& entry) {
    if (entry.format != chess::Format::Olive && entry.problem.stipulation.empty()) {
        return std::nullopt;
    }
    const Result<chess::Problem> problem = chess::problemOf(entry);
    return problem ? std::nullopt : std::optional(problem.error());
}

/// A problem's source goes on the second line, where there is room for it.
QString titleOf(const chess::Entry& entry) {
    const std::string author = chess::creditsOf(entry).author;
    return toQt(author.empty() ? entry.title() : author);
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
    rows_.reset();
    endResetModel();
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

chess::Entry EntryList::entryAt(int row) const {
    return collection_->at(placeOf(row));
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
        return titleOf(collection_->row(place));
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
    std::set<std::size_t> unsound;
    for (const auto& [place, finding] : check_.findings()) {
        if (finding.outcome == CollectionCheck::Outcome::Unsound) {
            unsound.insert(place);
        }
    }
    const auto work = [collection = collection_, query = query_.toStdString(), faultsOnly = faultsOnly_,
                       unsound](const JobControl& control) {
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
    QStringList parts{toQt(entry.problem.stipulation)};
    if (const auto found = check_.findings().find(place); found != check_.findings().end()) {
        parts << found->second.text;
    } else if (entry.error) {
        parts << toQt(*entry.error);
    } else if (const std::optional<Error> obstacle = obstacleTo(entry)) {
        parts << toQt(*obstacle);
    } else if (!entry.warnings.empty()) {
        parts << toQt(entry.warnings.front());
    } else if (const chess::Credits credits = chess::creditsOf(entry); !credits.author.empty()) {
        parts << toQt(credits.source) << toQt(credits.date);
    } else if (entry.game.hasMoves()) {
        parts << toQt(entry.tag("Result")).remove('*')
              << toQt(counted((std::ssize(entry.game.mainLine()) + 1) / 2, "move"));
    } else if (!entry.tag("c0").empty()) {
        parts << toQt(entry.tag("c0"));
    } else {
        parts << tr("%1 to move").arg(toQt(chess::sideName(entry.start.turn)));
    }
    parts.removeAll(QString());
    return parts.join(" · ");
}

} // namespace reckoner::models
