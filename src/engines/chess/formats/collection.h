#pragma once

#include "engines/chess/game/entry.h"
#include "engines/common/byte_source.h"
#include "engines/common/job_control.h"

namespace reckoner::chess {

/// The entries of a whole file, packed small. It never changes once loaded, so threads can share it.
class Collection {
public:
    static constexpr std::size_t kMostEntries = 2'000'000;
    static constexpr std::uint64_t kMostBytes = 1'000'000'000;

    /// Fails as readEntries() does, past the limits above and when memory runs out; but when a file breaks off after
    /// some entries, they are kept and the fault becomes the last entry.
    static Result<Collection> load(const ByteSource& source, const JobControl& control = {},
                                   std::uint64_t totalBytes = 0);

    std::size_t size() const { return records_.size(); }
    /// How many entries have an error.
    std::size_t faultCount() const { return faultCount_; }
    /// Whether any entry has a stipulation.
    bool holdsProblems() const { return holdsProblems_; }

    /// Quick enough for a list to call for each row that it paints.
    Entry at(std::size_t index) const;

    /// The entries whose tags, problem details, error or starting FEN hold every word of the query, in any case.
    std::vector<std::size_t> search(std::string_view query, const JobControl& control = {}) const;

private:
    void add(const Entry& entry);

    std::vector<std::string> records_;
    std::vector<std::string> tagNames_;
    std::size_t faultCount_ = 0;
    bool holdsProblems_ = false;
};

} // namespace reckoner::chess
