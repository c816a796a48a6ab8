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

Suite::Suite(const Exercise& exercise, Settings settings) : exercise_(exercise), settings_(std::move(settings)) {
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
        Random random(settings_.seed, &group - exercise_.groups().data());
        std::unordered_set<std::string> seen;
        for (TestCase& test : group.generate(random)) {
            if (seen.insert(test.input).second) {
                entry->second.push_back(std::move(test));
            }
        }
    }
    return entry->second;
}

} // namespace reckoner::judge
