#pragma once

#include "engines/common/error.h"
#include "judge/exercises/exercise.h"

#include <map>
#include <mutex>
#include <set>

namespace reckoner::judge {

/// What a teacher decides about an exercise. The same settings give the same tests everywhere.
struct Settings {
    std::uint64_t seed = 1;
    double timeLimit = 2;                    ///< Seconds of processor time for one test.
    bool strict = false;                     ///< Compare bytes.
    std::map<std::string, bool> groups = {}; ///< Groups switched on or off, by name.
    std::set<std::string> advice = {};       ///< Groups whose failure is reported, but changes no verdict or score.
    bool ansi = false;                       ///< Source that is not ANSI C loses points.
    bool needsDeck = false;                  ///< So does a game that draws its own cards.

    bool includes(const Group& group) const;
    bool operator==(const Settings&) const = default;
};

Settings defaultSettings(const Exercise& exercise);
/// As the homework sheets have it: overflow is advice, and blackjack is played with the course's deck.
Settings assignmentSettings(const Exercise& exercise, bool ansi);

/// Fails on a time limit out of range, on a group that the exercise lacks, and when no group is left.
Result<void> validate(const Settings& settings, const Exercise& exercise);

/// The tests of an exercise. Each group is generated when first asked for, from any thread. An exercise in a
/// folder has none until it is prepared: see prepareSuite().
class Suite {
public:
    Suite(const Exercise& exercise, Settings settings);

    const Exercise& exercise() const { return *exercise_; }
    const Settings& settings() const { return settings_; }
    /// Those that are switched on.
    const std::vector<const Group*>& groups() const { return groups_; }
    std::vector<std::string> groupNames() const;
    const std::vector<TestCase>& tests(const Group& group) const;
    /// At most `count` tests, evenly spread over the group.
    std::vector<const TestCase*> someTests(const Group& group, std::size_t count) const;
    /// About `count`, from all the groups that are not advice.
    std::vector<const TestCase*> someTests(std::size_t count) const;
    bool isAdvice(const Group& group) const { return settings_.advice.contains(group.name); }

private:
    ExercisePtr exercise_;
    Settings settings_;
    std::vector<const Group*> groups_;
    mutable std::mutex mutex_;
    mutable std::map<const Group*, std::vector<TestCase>> generated_;
};

} // namespace reckoner::judge
