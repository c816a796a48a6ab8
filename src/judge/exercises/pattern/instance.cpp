#include "judge/exercises/pattern/instance.h"

#include "engines/common/text.h"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace reckoner::judge::pattern {
namespace {

bool hasRepeats(std::vector<Value> items) {
    std::ranges::sort(items);
    return std::ranges::adjacent_find(items) != items.end();
}

void renderRow(const std::vector<Field>& fields, const Row& row, std::string& text, bool& lineBegun) {
    const auto put = [&](std::string_view piece) {
        text.append(std::exchange(lineBegun, true) ? " " : "").append(piece);
    };
    for (std::size_t index = 0; index < fields.size(); ++index) {
        const Field& field = fields[index];
        if (field.kind == Field::Kind::Text) {
            put("");
        }
        for (const Value item : row[index].items) {
            if (field.kind == Field::Kind::Text) {
                text += field.choices[static_cast<std::size_t>(item)];
            } else {
                put(field.choices.empty() ? formatValue(item, field.places)
                                          : field.choices[static_cast<std::size_t>(item)]);
            }
        }
        for (const Row& inner : row[index].rows) {
            renderRow(field.body, inner, text, lineBegun);
        }
        if (field.endsLine) {
            text += '\n';
            lineBegun = false;
        }
    }
}

bool repairRow(const std::vector<Field>& fields, Row& row, Scope& scope) {
    row.resize(fields.size());
    for (std::size_t index = 0; index < fields.size(); ++index) {
        const Field& field = fields[index];
        Entry& entry = row[index];
        const Range lengths = scope.lengthRange(field);
        const Range range = scope.itemRange(field);
        const Value length = lengths.nearest(std::ssize(entry.items));
        if (!lengths.holds(length) || !scope.spend(length) || (length > 0 && range.low > range.high)) {
            return false;
        }
        entry.rows.resize(field.body.empty() ? 0 : static_cast<std::size_t>(length));
        entry.items.resize(field.body.empty() ? static_cast<std::size_t>(length) : 0);
        std::ranges::transform(entry.items, entry.items.begin(), [range](Value item) { return range.nearest(item); });
        if (field.sorted) {
            std::ranges::sort(entry.items);
        }
        if ((field.distinct && hasRepeats(entry.items)) ||
            !std::ranges::all_of(entry.rows, [&](Row& inner) { return repairRow(field.body, inner, scope); })) {
            return false;
        }
        scope.keep(field, entry);
    }
    return true;
}

/// Stops at the first misfit, which it keeps.
class InputReader {
public:
    InputReader(const Pattern& pattern, std::string_view input) : scope_(pattern), rest_(input) {}

    Result<Row> read(const std::vector<Field>& fields) {
        Row row;
        if (readRow(fields, row) && (trim(rest_).empty() || refuse("the pattern has ended, but the input goes on"))) {
            return row;
        }
        return fail(error_);
    }

private:
    bool refuse(std::string message) {
        error_ = {std::move(message), line_};
        return false;
    }

    void skipBlanks() { rest_.remove_prefix(std::min(rest_.find_first_not_of(" \t\r"), rest_.size())); }

    bool readRow(const std::vector<Field>& fields, Row& row) {
        for (std::size_t index = 0; index < fields.size(); ++index) {
            const Field& field = fields[index];
            Entry& entry = row.emplace_back();
            const Range lengths = scope_.lengthRange(field);
            if (lengths.low > lengths.high || !scope_.spend(lengths.low)) {
                return refuse(fmt::format("a count is negative, or there are over {} items",
                                          grouped(static_cast<std::int64_t>(kMostItems))));
            }
            bool read = field.kind != Field::Kind::Text || readText(fields, index, entry);
            for (Value done = 0; read && field.kind != Field::Kind::Text && done < lengths.low; ++done) {
                read = field.body.empty() ? readItem(field, entry) : readRow(field.body, entry.rows.emplace_back());
            }
            if (!read || !isInOrder(field, entry) || (field.endsLine && !readLineEnd())) {
                return false;
            }
            scope_.keep(field, entry);
        }
        return true;
    }

    bool isInOrder(const Field& field, const Entry& entry) {
        if (field.sorted && !std::ranges::is_sorted(entry.items)) {
            return refuse(fmt::format("{} is not sorted", field.name));
        }
        return !field.distinct || !hasRepeats(entry.items) || refuse(fmt::format("{} has a number twice", field.name));
    }

    bool readLineEnd() {
        skipBlanks();
        if (!rest_.empty() && rest_.front() != '\n') {
            return refuse("the line goes on after its last field");
        }
        rest_.remove_prefix(rest_.empty() ? 0 : 1);
        ++line_;
        lineBegun_ = false;
        return true;
    }

    bool readItem(const Field& field, Entry& entry) {
        skipBlanks();
        const std::string_view word = rest_.substr(0, rest_.find_first_of(" \t\r\n"));
        rest_.remove_prefix(word.size());
        lineBegun_ = true;
        const Range range = scope_.itemRange(field);
        const auto item = field.choices.empty() ? parseValue(word, field.places)
                                                : Value{std::ranges::find(field.choices, word) - field.choices.begin()};
        if (item && range.holds(*item)) {
            entry.items.push_back(*item);
            return true;
        }
        const std::string wanted = field.choices.empty()
                                       ? fmt::format("a number from {} to {}", formatValue(range.low, field.places),
                                                     formatValue(range.high, field.places))
                                       : listed(field.choices, "or");
        return refuse(
            fmt::format("{} should be {}, but is {}", field.name, wanted, word.empty() ? "missing" : quote(word)));
    }

    /// Text may hold spaces, so it is what the later fields of its line leave, each of those taken for one word.
    std::string_view textOn(std::string_view line, const std::vector<Field>& fields, std::size_t index) const {
        if (std::ranges::count(fields[index].choices, " ") == 0) {
            return line.substr(0, line.find(' '));
        }
        if (const Range lengths = scope_.lengthRange(fields[index]); lengths.low == lengths.high) {
            std::size_t end = 0;
            for (Value count = 0; count < lengths.low && end < line.size(); ++count) {
                end += characterAt(line, end).size();
            }
            return line.substr(0, end);
        }
        for (; !fields[index].endsLine && index + 1 < fields.size(); ++index) {
            const auto& count = fields[index + 1].count;
            for (Value left = count ? scope_.valueOf(*count) : 1; left > 0 && line.find(' ') != std::string_view::npos;
                 --left) {
                line = line.substr(0, line.rfind(' '));
            }
        }
        return line;
    }

    bool readText(const std::vector<Field>& fields, std::size_t index, Entry& entry) {
        const Field& field = fields[index];
        rest_.remove_prefix(std::exchange(lineBegun_, true) && rest_.starts_with(' ') ? 1 : 0);
        std::string_view text = textOn(rest_.substr(0, rest_.find('\n')), fields, index);
        rest_.remove_prefix(text.size());
        while (!text.empty()) {
            const std::string_view character = characterAt(text, 0);
            const auto found = std::ranges::find(field.choices, character);
            if (found == field.choices.end()) {
                return refuse(fmt::format("{} cannot hold {}", field.name, quote(character)));
            }
            entry.items.push_back(found - field.choices.begin());
            text.remove_prefix(character.size());
        }
        const Range lengths = scope_.lengthRange(field);
        return lengths.holds(std::ssize(entry.items)) ||
               refuse(fmt::format("{} should have {} to {} characters, but has {}", field.name, lengths.low,
                                  lengths.high, entry.items.size()));
    }

    Scope scope_;
    std::string_view rest_;
    std::size_t line_ = 1;
    bool lineBegun_ = false;
    Error error_;
};

} // namespace

Value Scope::valueOf(const Amount& amount) const {
    return amount.number + (amount.field < 0 ? 0 : amount.factor * values_[static_cast<std::size_t>(amount.field)]);
}

Range Scope::itemRange(const Field& field) const {
    return field.kind == Field::Kind::Text ? Range{0, std::ssize(field.choices) - 1}
                                           : Range{valueOf(field.low), valueOf(field.high)};
}

Range Scope::lengthRange(const Field& field) const {
    if (field.kind == Field::Kind::Text) {
        return {std::max<Value>(0, valueOf(field.low)), valueOf(field.high)};
    }
    const Value count = field.count ? valueOf(*field.count) : 1;
    return {std::max<Value>(0, count), count};
}

void Scope::keep(const Field& field, const Entry& entry) {
    values_[static_cast<std::size_t>(field.id)] = entry.items.empty() ? 0 : entry.items.front();
}

bool Scope::spend(Value items) {
    itemsLeft_ -= std::max<Value>(items, 1);
    return itemsLeft_ >= 0;
}

void visitEntries(const std::vector<Field>& fields, Row& row, const Visitor& visitor) {
    for (std::size_t index = 0; index < fields.size(); ++index) {
        visitor(fields[index], row[index]);
        for (Row& inner : row[index].rows) {
            visitEntries(fields[index].body, inner, visitor);
        }
    }
}

std::string render(const Pattern& pattern, const Row& row) {
    std::string text;
    bool lineBegun = false;
    renderRow(pattern.fields, row, text, lineBegun);
    return text;
}

Result<Row> readInput(const Pattern& pattern, std::string_view input) {
    return InputReader(pattern, input).read(pattern.fields);
}

bool repair(const Pattern& pattern, Row& row) {
    Scope scope(pattern);
    return repairRow(pattern.fields, row, scope);
}

} // namespace reckoner::judge::pattern
