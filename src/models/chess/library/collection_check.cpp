#include "models/chess/library/collection_check.h"

#include "engines/chess/solver/report/solution_text.h"
#include "engines/common/parallel.h"
#include "models/common/strings.h"

namespace reckoner::models {

CollectionCheck::CollectionCheck(QObject* parent) : QObject(parent) {
    telling_.setSingleShot(true);
    telling_.setInterval(100);
    connect(&telling_, &QTimer::timeout, this, &CollectionCheck::findingsChanged);
}

void CollectionCheck::reset() {
    findings_.clear();
    tally_ = {};
    job_.cancel();
}

void CollectionCheck::start(const std::shared_ptr<const chess::Collection>& collection,
                            std::chrono::duration<double> timeEach) {
    reset();
    timeEach_ = timeEach;
    emit findingsChanged();
    const auto work = [this, collection, timeEach](const JobControl& control) {
        const chess::SolveOptions options{.detail = chess::Detail::Keys, .threads = coreCount(), .timeLimit = timeEach};
        return chess::checkCollection(*collection, options, control,
                                      [&](std::size_t place, const chess::EntryCheck& check, const std::string& twin) {
                                          job_.post(control,
                                                    [this, place, check, twin] { record(place, check, twin); });
                                      });
    };
    job_.start(work, [this](chess::CheckTally /*tally*/) {
        telling_.stop();
        emit findingsChanged();
    });
}

void CollectionCheck::followEdit(const std::function<std::optional<std::size_t>(std::size_t)>& newPlaceOf) {
    tally_ = {};
    for (const auto& [place, finding] : std::exchange(findings_, {})) {
        if (const std::optional<std::size_t> moved = newPlaceOf(place)) {
            findings_[*moved] = finding;
        }
    }
    job_.cancel();
}

std::set<std::size_t> CollectionCheck::unsoundPlaces() const {
    std::set<std::size_t> places;
    for (const auto& [place, finding] : findings_) {
        if (finding.outcome == Outcome::Unsound) {
            places.insert(place);
        }
    }
    return places;
}

void CollectionCheck::record(std::size_t place, const chess::EntryCheck& check, const std::string& twin) {
    tally_.add(check);
    if (check && check->soundness != chess::Soundness::Unknown) {
        findings_[place] = {chess::isUnsound(check) ? Outcome::Unsound : Outcome::Sound,
                            toQt(twin.empty() ? chess::headline(*check) : twin + ": " + chess::headline(*check))};
    } else if (check) {
        findings_[place] = {Outcome::Unknown, check->outOfMemory
                                                  ? tr("Unknown: out of memory")
                                                  : tr("Unknown after %L1 seconds").arg(timeEach_.count())};
    }
    if (!telling_.isActive()) {
        telling_.start();
    }
}

} // namespace reckoner::models
