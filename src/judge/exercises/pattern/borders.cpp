#include "judge/exercises/pattern/borders.h"

#include "engines/common/text.h"
#include "judge/exercises/pattern/instance.h"

#include <algorithm>
#include <set>
#include <tuple>

namespace reckoner::judge::pattern {
namespace {

constexpr std::size_t kLongestStart = 400;
constexpr std::size_t kInputsInRound = 20;
/// With more different answers than this, they are told apart by their form alone.
constexpr std::size_t kFewAnswers = 16;
constexpr int kAnyField = -1;

/// Its start, with every number above 1 made the same.
std::string formOf(std::string_view answer) {
    constexpr std::size_t kLongestForm = 16;
    std::string form;
    for (std::size_t at = 0; at < answer.size() && form.size() < kLongestForm; ++at) {
        if (!isDigit(answer[at]) || form.empty() || !isDigit(form.back())) {
            form += isDigit(answer[at]) && answer[at] > '1' ? '9' : answer[at];
        } else {
            form.back() = '9';
        }
    }
    return form;
}

/// Makes one small change to an input.
class Nudger {
public:
    Nudger(const Pattern& pattern, const std::vector<std::int64_t>& notable, Random& random)
        : pattern_(pattern), notable_(notable), random_(random) {}

    /// The field that was changed, which is mostly `favoured`; nothing if the row no longer fits.
    std::optional<int> nudge(Row& row, int favoured) {
        Scope scope(pattern_);
        std::vector<Place> places;
        visitEntries(pattern_.fields, row, [&](const Field& field, Entry& entry) {
            if (!entry.items.empty()) {
                places.push_back({&field, &entry.items, scope.itemRange(field)});
            }
            scope.keep(field, entry);
        });
        if (places.empty()) {
            return std::nullopt;
        }
        random_.shuffle(places);
        const auto found = std::ranges::find(places, favoured, [](const Place& place) { return place.field->id; });
        const Place& place = found != places.end() && random_.below(4) != 0 ? *found : places.front();
        change(place, places.back().field->choices == place.field->choices && !places.back().field->isSize
                          ? *places.back().items
                          : *place.items);
        return repair(pattern_, row) ? std::optional(place.field->id) : std::nullopt;
    }

private:
    struct Place {
        const Field* field = nullptr;
        std::vector<Value>* items = nullptr;
        Range range;
    };

    template <typename Items>
    auto& oneOf(Items& items) {
        return items[random_.below(static_cast<std::uint32_t>(items.size()))];
    }

    Value somewhereIn(Range range) { return range.low + (Value{random_.next()} % (range.high - range.low + 1)); }

    void change(const Place& place, std::vector<Value>& others) {
        Value& item = oneOf(*place.items);
        const Value step = random_.below(2) == 0 ? -1 : 1;
        switch (place.field->isSize ? 0 : random_.below(8)) {
        case 0:
        case 1:
            item += step;
            break;
        case 2:
            std::swap(item, oneOf(others));
            break;
        case 3:
            if (place.field->kind == Field::Kind::Text || (place.field->count && others.size() > 1)) {
                *place.items = others;
                random_.shuffle(*place.items);
            } else {
                item = oneOf(others);
            }
            break;
        default:
            item = somewhereIn(place.range);
            if (place.field->choices.empty() && !notable_.empty()) {
                const Value number = oneOf(notable_) * *parseValue("1", place.field->places);
                item = place.range.holds(number) && step > 0 ? number : item - (item % number);
            }
        }
    }

    const Pattern& pattern_;
    const std::vector<std::int64_t>& notable_;
    Random& random_;
};

/// Inputs with one answer, or those on either side of one turn of the answer.
struct Niche {
    std::vector<std::string> inputs;
    std::size_t tries = 0;
};

class BorderSearch {
public:
    BorderSearch(const Pattern& pattern, const std::vector<std::int64_t>& notable, const Answers& answers,
                 Random& random)
        : pattern_(pattern), answers_(answers), random_(random), nudger_(pattern, notable, random) {
        std::set<std::string_view> different;
        for (const auto& [input, answer] : answers) {
            different.insert(answer);
        }
        hasFewAnswers_ = different.size() <= kFewAnswers;
        for (const auto& [input, answer] : answers) {
            if (input.size() <= kLongestStart) {
                niches_[{kAnyField, kindOf(input), {}}].inputs.push_back(input);
            }
        }
    }

    /// The niche that has been tried least goes first, so one that was just found gets all the tries for a while.
    std::vector<std::string> propose(std::size_t count) {
        steps_.clear();
        for (std::size_t left = 10 * count; left > 0 && steps_.size() < count && !niches_.empty(); --left) {
            auto& [key, niche] =
                *std::ranges::min_element(niches_, {}, [](const auto& entry) { return entry.second.tries; });
            ++niche.tries;
            const std::string& start = niche.inputs[random_.below(static_cast<std::uint32_t>(niche.inputs.size()))];
            auto row = readInput(pattern_, start);
            const auto field = row ? nudger_.nudge(*row, std::get<int>(key)) : std::nullopt;
            if (const std::string input = field ? render(pattern_, *row) : start; !answers_.contains(input)) {
                steps_[input] = {start, *field};
            }
        }
        std::vector<std::string> inputs;
        inputs.reserve(steps_.size());
        for (const auto& [input, step] : steps_) {
            inputs.push_back(input);
        }
        return inputs;
    }

    /// Once what was proposed has its answers.
    void learn() {
        for (const auto& [input, step] : steps_) {
            const std::string before = kindOf(step.start);
            const std::string after = kindOf(input);
            niches_[{kAnyField, after, {}}].inputs.push_back(input);
            if (before != after) {
                auto& inputs = niches_[{step.field, std::min(before, after), std::max(before, after)}].inputs;
                inputs.insert(inputs.end(), {step.start, input});
            }
        }
    }

private:
    struct Step {
        std::string start;
        int field = 0;
    };

    std::string kindOf(const std::string& input) const {
        return hasFewAnswers_ ? answers_.at(input) : formOf(answers_.at(input));
    }

    const Pattern& pattern_;
    const Answers& answers_;
    Random& random_;
    Nudger nudger_;
    bool hasFewAnswers_ = false;
    /// By the field whose change turned the answer, and the two answers.
    std::map<std::tuple<int, std::string, std::string>, Niche> niches_;
    std::map<std::string, Step> steps_;
};

} // namespace

Result<std::vector<std::string>> searchBorders(const Pattern& pattern, std::size_t count,
                                               const std::vector<std::int64_t>& notable, const Answers& answers,
                                               const AnswerFinder& findAnswers, Random& random) {
    BorderSearch search(pattern, notable, answers, random);
    std::vector<std::string> found;
    for (std::size_t done = 0; done < count; done += kInputsInRound) {
        const auto inputs = search.propose(std::min(kInputsInRound, count - done));
        if (const auto answered = findAnswers(inputs); !answered) {
            return fail(answered.error());
        }
        search.learn();
        found.insert(found.end(), inputs.begin(), inputs.end());
    }
    return found;
}

} // namespace reckoner::judge::pattern
