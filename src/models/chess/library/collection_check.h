#pragma once

#include "engines/chess/solver/collection_check.h"
#include "models/common/background_job.h"

#include <map>
#include <set>

namespace reckoner::models {

/// Solves every problem of a collection in the background, to find those that are not sound.
class CollectionCheck : public QObject {
    Q_OBJECT

public:
    enum class Outcome { Sound, Unsound, Unknown };

    struct Finding {
        Outcome outcome;
        QString text;
    };

    static constexpr std::chrono::seconds kTimeEach{30};

    explicit CollectionCheck(QObject* parent = nullptr);

    /// Stops, and forgets all findings.
    void reset();
    void start(const std::shared_ptr<const chess::Collection>& collection,
               std::chrono::duration<double> timeEach = kTimeEach);

    /// Stops. A finding moves with its entry, and goes if that was edited.
    void followEdit(const std::function<std::optional<std::size_t>(std::size_t)>& newPlaceOf);

    /// Cancelling it keeps the findings so far.
    BackgroundJob& job() { return job_; }

    /// By the entry's place in the collection. An entry that poses no problem gets none.
    const std::map<std::size_t, Finding>& findings() const { return findings_; }
    std::set<std::size_t> unsoundPlaces() const;
    const chess::CheckTally& tally() const { return tally_; }

signals:
    /// At most ten times a second.
    void findingsChanged();

private:
    void record(std::size_t place, const chess::EntryCheck& check, const std::string& twin);

    std::chrono::duration<double> timeEach_ = kTimeEach;
    std::map<std::size_t, Finding> findings_;
    chess::CheckTally tally_;
    QTimer telling_;
    BackgroundJob job_{this};
};

} // namespace reckoner::models
