#pragma once

#include "engines/common/error.h"
#include "judge/exercises/exercise.h"

#include <map>
#include <mutex>

namespace reckoner::judge {

inline constexpr double kLeastTimeLimit = 0.1;
inline constexpr double kMostTimeLimit = 60;

/// What a teacher decides about an exercise. The same settings give the same tests everywhere.
struct Settings {
    std::uint64_t seed = 1;
    double timeLimit = 2;                    ///< Seconds of processor time for one test.
    bool strict = false;                     ///< Compare bytes.
    std::map<std::string, bool> groups = {}; ///< Groups switched on or off, by name.

    bool includes(const Group& group) const;
    bool operator==(const Settings&) const = default;
};

/// Fails on a time limit out of range, on a group that the exercise lacks, and when no group is left.
Result<void> validate(const Settings& settings, const Exercise& exercise);

/// The tests of an exercise. Each group is generated when first asked for, from any thread.
class Suite {
public:
    Suite(const Exercise& exercise, Settings settings);

    const Exercise& exercise() const { return exercise_; }
    const Settings& settings() const { return settings_; }
    /// Those that are switched on.
    const std::vector<const Group*>& groups() const { return groups_; }
    std::vector<std::string> groupNames() const;
    const std::vector<TestCase>& tests(const Group& group) const;

private:
    const Exercise& exercise_;
    Settings settings_;
    std::vector<const Group*> groups_;
    mutable std::mutex mutex_;
    mutable std::map<const Group*, std::vector<TestCase>> generated_;
};

} // namespace reckoner::judge
