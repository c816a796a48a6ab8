#pragma once

#include "judge/exercises/pattern/pattern.h"

#include <functional>

namespace reckoner::judge::pattern {

struct Entry;
/// The values of some fields, one entry for each.
using Row = std::vector<Entry>;

struct Entry {
    std::vector<Value> items = {}; ///< Numbers, or places among the field's choices.
    std::vector<Row> rows = {};    ///< Of a repeat.
};

struct Range {
    Value low = 0;
    Value high = 0;

    bool holds(Value value) const { return value >= low && value <= high; }
    /// The range must not be empty.
    Value nearest(Value value) const { return value < low ? low : (value > high ? high : value); }
};

/// The latest value of each field, as a pattern is walked from its start, and how many more items the input may have.
class Scope {
public:
    explicit Scope(const Pattern& pattern) : values_(static_cast<std::size_t>(pattern.fieldCount)) {}

    Value valueOf(const Amount& amount) const;
    /// Of each item.
    Range itemRange(const Field& field) const;
    /// Of the number of items or rows.
    Range lengthRange(const Field& field) const;
    void keep(const Field& field, const Entry& entry);
    /// False once the input is too large.
    bool spend(Value items);

private:
    std::vector<Value> values_;
    Value itemsLeft_ = kMostItems;
};

using Visitor = std::function<void(const Field&, Entry&)>;
/// In the order of the input.
void visitEntries(const std::vector<Field>& fields, Row& row, const Visitor& visitor);

std::string render(const Pattern& pattern, const Row& row);

/// An error says where the input departs from the pattern. Extra spaces around numbers and words are let pass.
Result<Row> readInput(const Pattern& pattern, std::string_view input);

/// Makes changed values fit again: numbers move within their bounds, and arrays are cut or filled. False if none can.
bool repair(const Pattern& pattern, Row& row);

} // namespace reckoner::judge::pattern
