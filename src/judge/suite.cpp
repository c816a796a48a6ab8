#include "judge/suite.h"

#include "engines/common/text.h"

#include <fmt/format.h>

#include <algorithm>
#include <unordered_set>

namespace reckoner::judge {

bool Settings::includes(const Group& group) const {
    const auto found = groups.find(group.name);
    return found == groups.end() ? group.onByDefault : found->second;
}

Settings defaultSettings(const Exercise& exercise) {
    return {.timeLimit = exercise.timeLimit(), .strict = exercise.comparison().by == CompareBy::Bytes};
}

Settings assignmentSettings(const Exercise& exercise, bool ansi) {
    Settings settings = defaultSettings(exercise);
    if (std::ranges::count(exercise.groups(), "overflow", &Group::name) > 0) {
        settings.advice = {"overflow"};
    }
    settings.ansi = ansi;
    settings.needsDeck = exercise.picture() == Picture::Dialogue;
    return settings;
}

Result<void> validate(const Settings& settings, const Exercise& exercise) {
    const bool inRange = settings.timeLimit >= kLeastTimeLimit && settings.timeLimit <= kMostTimeLimit;
    if (!inRange) {
        return fail(fmt::format("the time limit must be from {:g} to {:g} seconds", kLeastTimeLimit, kMostTimeLimit));
    }
    std::vector<std::string> names;
    std::ranges::transform(exercise.groups(), std::back_inserter(names), &Group::name);
    for (const auto& [name, on] : settings.groups) {
        if (std::ranges::find(names, name) == names.end()) {
            return fail(fmt::format("{} has no group {}; it has {}", exercise.name(), quote(name), listed(names)));
        }
    }
    if (std::ranges::none_of(exercise.groups(), [&](const Group& group) { return settings.includes(group); })) {
        return fail("every group of tests is switched off");
    }
    return {};
}

Suite::Suite(const Exercise& exercise, Settings settings)
    : exercise_(exercise.shared_from_this()), settings_(std::move(settings)) {
    for (const Group& group : exercise.groups()) {
        if (settings_.includes(group)) {
            groups_.push_back(&group);
        }
    }
}

std::vector<std::string> Suite::groupNames() const {
    std::vector<std::string> names;
    std::ranges::transform(groups_, std::back_inserter(names), &Group::name);
    return names;
}

const std::vector<TestCase>& Suite::tests(const Group& group) const {
    const std::scoped_lock lock(mutex_);
    const auto [entry, isNew] = generated_.try_emplace(&group);
    if (isNew) {
        Random random(settings_.seed, &group - exercise_->groups().data());
        std::unordered_set<std::string> seen;
        for (TestCase& test : group.generate(random)) {
            if (seen.insert(test.input).second) {
                entry->second.push_back(std::move(test));
            }
        }
    }
    return entry->second;
}

std::vector<const TestCase*> Suite::someTests(const Group& group, std::size_t count) const {
    const std::vector<TestCase>& all = tests(group);
    count = std::min(count, all.size());
    std::vector<const TestCase*> chosen;
    for (std::size_t index = 0; index < count; ++index) {
        chosen.push_back(&all[((2 * index) + 1) * all.size() / (2 * count)]);
    }
    return chosen;
}

std::vector<const TestCase*> Suite::someTests(std::size_t count) const {
    std::vector<const TestCase*> chosen;
    for (const Group* group : groups_) {
        if (!isAdvice(*group)) {
            std::ranges::copy(someTests(*group, (count / groups_.size()) + 1), std::back_inserter(chosen));
        }
    }
    return chosen;
}

} // namespace reckoner::judge
