#pragma once

#include "engines/chess/game/entry.h"
#include "engines/common/byte_source.h"
#include "engines/common/job_control.h"

namespace reckoner::chess {

class PackedEntries;

/// The entries of a file. Those that were read lie packed, shared by all copies, so a copy for undo or for another
/// thread costs little however large the file is.
class Collection {
public:
    /// Entries that follow each other, or one that was edited.
    struct Run {
        std::size_t first;
        std::size_t size;
        std::shared_ptr<const Entry> edited;

        bool operator==(const Run&) const = default;
    };

    static constexpr std::size_t kMostEntries = 2'000'000;
    static constexpr std::uint64_t kMostBytes = 1'000'000'000;

    /// Fails as readEntries() does, past the limits above and when memory runs out; but when a file breaks off after
    /// some entries, they are kept and the fault becomes the last entry.
    static Result<Collection> load(const ByteSource& source, const JobControl& control = {},
                                   std::uint64_t totalBytes = 0);

    std::size_t size() const { return size_; }
    /// How many entries have an error.
    std::size_t faultCount() const { return faultCount_; }
    /// Whether any entry has a stipulation.
    bool holdsProblems() const { return problemCount_ > 0; }
    /// Whether its file goes on past what was read, so that saving over it would lose the rest.
    bool isCutShort() const { return isCutShort_; }

    /// A light entry, quick enough for a list to ask for each row that it paints. It is not for editing.
    Entry row(std::size_t index) const;
    /// The whole entry, with its comments and variations or its stored solution.
    Entry at(std::size_t index) const;

    /// An index of size() appends.
    void insert(std::size_t index, Entry entry);
    void replace(std::size_t index, Entry entry);
    void erase(std::size_t index);
    /// Afterwards the entry has the index `to`.
    void move(std::size_t from, std::size_t to);

    /// The entries whose credits, tags, stipulation, error or starting FEN hold every word of the query, in any case.
    std::vector<std::size_t> search(std::string_view query, const JobControl& control = {}) const;

    /// This collection as runs of the entries of `base`, by their indices there, and the entries that it lacks.
    std::vector<Run> changesSince(const Collection& base) const;
    /// The reverse. Nothing if the runs do not fit this collection.
    std::optional<Collection> withChanges(const std::vector<Run>& changes) const;

    /// True of copies of which neither was edited.
    bool operator==(const Collection&) const = default;

private:
    void count(const Entry& entry, std::ptrdiff_t change);
    /// The run that begins at that entry, once any run across it is cut in two.
    std::vector<Run>::iterator cutAt(std::size_t index);
    Run take(std::size_t index);

    std::shared_ptr<const PackedEntries> packed_;
    std::vector<Run> runs_;
    std::size_t size_ = 0;
    std::size_t faultCount_ = 0;
    std::size_t problemCount_ = 0;
    bool isCutShort_ = false;
};

} // namespace reckoner::chess
