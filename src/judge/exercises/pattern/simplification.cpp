#include "judge/exercises/pattern/simplification.h"

#include "judge/exercises/pattern/instance.h"

#include <algorithm>
#include <functional>
#include <set>

namespace reckoner::judge::pattern {
namespace {

/// Each candidate is a whole copy, so a long input gets only the boldest few.
constexpr std::size_t kBytesOfCandidates = 400'000;
constexpr std::size_t kFewestCandidates = 12;
constexpr std::size_t kMostCandidates = 400;

Value magnitude(Value value) {
    return value < 0 ? -value : value;
}

template <typename Item>
void erasePart(std::vector<Item>& items, std::size_t first, std::size_t count) {
    items.erase(items.begin() + static_cast<std::ptrdiff_t>(std::min(first, items.size())),
                items.begin() + static_cast<std::ptrdiff_t>(std::min(first + count, items.size())));
}

bool hasFreeLength(const Field& field) {
    return field.kind == Field::Kind::Text &&
           (field.low.field != field.high.field || field.low.number != field.high.number);
}

/// One entry of the input, by its place in the order of visitEntries().
struct Spot {
    std::size_t place = 0;
    const Field* field = nullptr;
    const Entry* entry = nullptr;
};

class Simplifier {
public:
    Simplifier(const Pattern& pattern, Row row, std::string_view input)
        : pattern_(pattern), row_(std::move(row)), length_(input.size()), weight_(weightOf(row_)),
          triesLeft_(std::clamp(kBytesOfCandidates / (input.size() + 1), kFewestCandidates, kMostCandidates)) {
        visitEntries(pattern.fields, row_,
                     [this](const Field& field, Entry& entry) { spots_.push_back({spots_.size(), &field, &entry}); });
    }

    std::vector<std::string> candidates() && {
        constexpr std::size_t kBoldParts = 4;
        removeParts(1, kBoldParts);
        changeAllValues();
        removeParts(2 * kBoldParts, std::string::npos);
        lowerValues(true);
        lowerValues(false);
        return std::move(found_);
    }

private:
    Value weightOf(Row& row) const {
        Value sum = 0;
        visitEntries(pattern_.fields, row, [&sum](const Field&, const Entry& entry) {
            for (const Value item : entry.items) {
                sum += magnitude(item);
            }
        });
        return sum;
    }

    void offer(const Visitor& change) {
        if (triesLeft_ == 0) {
            return;
        }
        --triesLeft_;
        Row row = row_;
        visitEntries(pattern_.fields, row, change);
        if (!repair(pattern_, row)) {
            return;
        }
        std::string input = render(pattern_, row);
        if (std::pair(input.size(), weightOf(row)) < std::pair(length_, weight_) &&
            std::ranges::find(found_, input) == found_.end()) {
            found_.push_back(std::move(input));
        }
    }

    /// Takes the same stretch out of everything that the size at `spot` counts.
    void removePart(const Spot& spot, std::size_t first, std::size_t count) {
        std::size_t place = 0;
        bool inScope = false;
        offer([&](const Field& field, Entry& entry) {
            const bool isSpot = place++ == spot.place;
            inScope = isSpot || (inScope && field.id != spot.field->id);
            const int counter =
                field.count ? field.count->field : (field.kind == Field::Kind::Text ? field.high.field : -1);
            if (isSpot && field.isSize) {
                entry.items.front() -= static_cast<Value>(count);
            } else if (isSpot || (inScope && counter == spot.field->id)) {
                erasePart(entry.items, first, count);
                erasePart(entry.rows, first, count);
            }
        });
    }

    /// Halves, quarters and so on, down to single items.
    void removeParts(std::size_t fewestParts, std::size_t mostParts) {
        for (const Spot& spot : spots_) {
            if (!spot.field->isSize && !hasFreeLength(*spot.field)) {
                continue;
            }
            const std::size_t size = spot.field->isSize
                                         ? static_cast<std::size_t>(std::max<Value>(0, spot.entry->items.front()))
                                         : spot.entry->items.size();
            for (std::size_t parts = fewestParts; parts <= mostParts && parts < 2 * size; parts *= 2) {
                const std::size_t count = (size + parts - 1) / parts;
                // Where only the size matters, any part is as good as another.
                constexpr std::size_t kMostTries = 16;
                for (std::size_t end = size, tried = 0; end >= count && tried < kMostTries; end -= count, ++tried) {
                    removePart(spot, end - count, count);
                }
            }
        }
    }

    void changeItems(const std::function<Value(const Field&, Value)>& change) {
        offer([&change](const Field& field, Entry& entry) {
            for (Value& item : entry.items) {
                item = field.isSize ? item : change(field, item);
            }
        });
    }

    void changeAllValues() {
        changeItems([](const Field&, Value) { return Value{0}; });
        std::set<Value> values{0};
        for (const Spot& spot : spots_) {
            if (spot.field->choices.empty() && !spot.field->isSize) {
                values.insert(spot.entry->items.begin(), spot.entry->items.end());
            }
        }
        const std::vector<Value> ranked(values.begin(), values.end());
        const auto rankOf = [&ranked](Value item) { return std::ranges::lower_bound(ranked, item) - ranked.begin(); };
        // Ranks keep every sign, tie and order.
        changeItems([&](const Field& field, Value item) {
            return field.choices.empty() ? Value{rankOf(item) - rankOf(0)} : item;
        });
        changeItems([](const Field& field, Value item) { return field.choices.empty() ? magnitude(item) % 10 : item; });
        for (const Value divisor : {1000, 10, 2}) {
            changeItems(
                [divisor](const Field& field, Value item) { return field.choices.empty() ? item / divisor : item; });
        }
    }

    static std::set<Value> lowered(const Field& field, Value item, bool boldly) {
        const Value sign = item < 0 ? -1 : 1;
        const Value unit = *parseValue("1", field.places);
        const Value size = magnitude(item);
        std::set<Value> sizes = boldly ? std::set<Value>{0, unit, 2 * unit, size / 1000, size / 10, size / unit * unit}
                                       : std::set<Value>{size / 2, size - (size / 4), size - (size / 16),
                                                         size < 100 ? size - 1 : size / 10 * 10};
        sizes.erase(sizes.lower_bound(size), sizes.end());
        if (sign < 0 && !boldly) {
            sizes.insert(-size);
        }
        return sizes;
    }

    void changeItem(const Spot& spot, std::size_t index, Value value) {
        offer([&, place = std::size_t{0}](const Field&, Entry& entry) mutable {
            if (place++ == spot.place) {
                entry.items[index] = value;
            }
        });
    }

    /// A value that stands in several places is changed in all at once first, since the fault may be in the tie.
    void lowerValues(bool boldly) {
        std::set<std::pair<bool, Value>> met;
        for (const Spot& spot : spots_) {
            const bool isNumber = spot.field->choices.empty();
            for (std::size_t index = 0; index < spot.entry->items.size() && !spot.field->isSize && triesLeft_ > 0;
                 ++index) {
                const Value item = spot.entry->items[index];
                const bool isFirst = met.emplace(isNumber, item).second;
                for (const Value size : item == 0 ? std::set<Value>() : lowered(*spot.field, item, boldly)) {
                    const Value lower = item < 0 ? -size : size;
                    if (isFirst) {
                        changeItems([&](const Field& field, Value other) {
                            return other == item && field.choices.empty() == isNumber ? lower : other;
                        });
                    }
                    changeItem(spot, index, lower);
                }
            }
        }
    }

    const Pattern& pattern_;
    Row row_;
    std::size_t length_;
    Value weight_;
    std::size_t triesLeft_;
    std::vector<Spot> spots_;
    std::vector<std::string> found_;
};

std::size_t leadingField(const Pattern& pattern) {
    const auto found =
        std::ranges::find_if(pattern.fields, [](const Field& field) { return field.isSize || hasFreeLength(field); });
    return static_cast<std::size_t>(found - pattern.fields.begin());
}

} // namespace

std::vector<std::string> simplerInputs(const Pattern& pattern, std::string_view input) {
    auto row = readInput(pattern, input);
    return row ? Simplifier(pattern, std::move(*row), input).candidates() : std::vector<std::string>();
}

std::optional<std::pair<std::string, std::size_t>> leadingSize(const Pattern& pattern, std::string_view input) {
    const std::size_t index = leadingField(pattern);
    const auto row = index < pattern.fields.size() ? readInput(pattern, input) : fail("");
    if (!row) {
        return std::nullopt;
    }
    const Field& field = pattern.fields[index];
    const std::vector<Value>& items = (*row)[index].items;
    return field.isSize ? std::pair(field.name, static_cast<std::size_t>(std::max<Value>(0, items.front())))
                        : std::pair("length(" + field.name + ")", items.size());
}

std::optional<std::string> withLeadingSize(const Pattern& pattern, std::string_view input, std::size_t count) {
    const std::size_t index = leadingField(pattern);
    auto row = index < pattern.fields.size() ? readInput(pattern, input) : fail("");
    if (!row) {
        return std::nullopt;
    }
    std::vector<Value>& items = (*row)[index].items;
    if (pattern.fields[index].isSize) {
        items.front() = static_cast<Value>(count);
    } else {
        items.resize(count);
    }
    const std::vector<Value> wanted = items;
    return repair(pattern, *row) && (*row)[index].items == wanted ? std::optional(render(pattern, *row)) : std::nullopt;
}

} // namespace reckoner::judge::pattern
