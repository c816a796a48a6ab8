#include "engines/chess/formats/olive/olive_writer.h"

#include "engines/chess/formats/olive/olive_entry.h"
#include "engines/chess/formats/olive/olive_keys.h"
#include "engines/chess/formats/olive/solution_reader.h"
#include "engines/chess/formats/pgn/pgn_writer.h"
#include "engines/chess/formats/pgn/tree_reader.h"
#include "engines/chess/game/composition.h"
#include "engines/chess/game/credits.h"
#include "engines/chess/game/options.h"
#include "engines/chess/game/puzzle.h"
#include "engines/chess/notation/symbols.h"

#include <fmt/format.h>
#include <yaml-cpp/yaml.h>

namespace reckoner::chess {
namespace {

/// Always in quotes: bare, YAML would take "1906" for a number, "#2" for a comment and "no" for false.
std::string yamlString(const std::string& text) {
    YAML::Emitter yaml;
    yaml << YAML::DoubleQuoted << text;
    return yaml.c_str();
}

// Each of these gives what follows the key's colon, or nothing for a key that is to be left out.

std::string yamlValue(const std::string& text) {
    return text.empty() ? "" : " " + yamlString(text) + "\n";
}

std::string yamlList(const std::vector<std::string>& items) {
    std::string yaml;
    for (const std::string& item : items) {
        yaml += item.empty() ? "" : "\n  - " + yamlString(item);
    }
    return yaml.empty() ? "" : yaml + "\n";
}

std::string yamlBlock(std::string_view text) {
    std::string yaml = " |\n";
    for (const std::string_view line : split(trim(text), '\n')) {
        yaml += "  " + onOneLine(line) + "\n";
    }
    return trim(text).empty() ? "" : yaml;
}

std::string yamlPieces(const Entry& entry) {
    std::string yaml = "\n";
    for (const std::string_view side : kPieceSides) {
        std::vector<std::string> pieces = pieceList(entry, side);
        for (std::string& piece : pieces) {
            piece = piece.size() == 3 && isLetter(piece[0]) ? piece : yamlString(piece);
        }
        yaml += pieces.empty() && side == "neutral" ? "" : fmt::format("  {}: [{}]\n", side, fmt::join(pieces, ", "));
    }
    return yaml;
}

std::string yamlTwins(const std::vector<Tag>& twins) {
    std::string yaml;
    for (const auto& [letter, commands] : twins) {
        const bool isPlain = letter.size() == 1 && letter[0] >= 'a' && letter[0] < 'n';
        yaml += fmt::format("\n  {}: {}", isPlain ? letter : yamlString(letter), yamlString(commands));
    }
    return yaml.empty() ? "" : yaml + "\n";
}

std::vector<std::string> partsOf(std::string_view text, std::string_view separator) {
    std::vector<std::string> parts;
    const std::string lines = replaceAll(text, separator, "\n");
    std::ranges::transform(split(lines, '\n'), std::back_inserter(parts), [](auto part) { return std::string(part); });
    return parts;
}

std::string intentionOf(const ProblemDetails& problem) {
    if (problem.intendedKeys > 0 && problem.intendedSolutions % problem.intendedKeys == 0) {
        return fmt::format("{}.{}", problem.intendedKeys, problem.intendedSolutions / problem.intendedKeys);
    }
    return problem.intendedSolutions > 0 ? std::to_string(problem.intendedSolutions) : "";
}

/// Olive needs a puzzle's task spelt out, and has no move numbers, so its solutions count from 1.
Entry asComposition(Entry entry) {
    if (entry.format != Format::Olive && isPuzzle(entry)) {
        entry.problem.stipulation = impliedStipulation(entry);
    }
    entry.start.halfmoveClock = 0;
    entry.start.moveNumber = 1;
    return entry;
}

/// The keys that an entry's fields give, each with what follows its colon.
std::vector<OliveKey> valuesOf(const Entry& entry) {
    const Credits credits = creditsOf(entry);
    ProblemDetails problem = entry.problem;
    problem.options = optionsForPosition(entry);
    if (customaryTurn(problem) != entry.start.turn) {
        problem.stipulation = trim(fmt::format("{} {} to move", problem.stipulation, sideName(entry.start.turn)));
    }
    // Once the moves are edited they are the solution. The old text may say more than was read from it, so it stays.
    const bool isAsWritten = entry.game == movesOfSolution(entry);
    const bool saysMore = !isAsWritten && !parseMovetext(entry.start, problem.solution);
    return {{"title", yamlValue(credits.title)},
            {"authors", yamlList(partsOf(credits.author, " & "))},
            {"source", yamlValue(credits.source)},
            {"date", yamlValue(credits.date)},
            {"distinction", yamlValue(credits.award)},
            {"algebraic", yamlPieces(entry)},
            {"stipulation", yamlValue(problem.stipulation)},
            {"options", yamlList(problem.options)},
            {"twins", yamlTwins(problem.twins)},
            {"intended-solutions", yamlValue(intentionOf(problem))},
            {"unsupported", yamlValue(problem.unsupported == whyUnsupported(entry) ? "" : problem.unsupported)},
            {"solution", yamlBlock(isAsWritten ? problem.solution : toMovetext(entry.start, entry.game))},
            {"former-solution", yamlBlock(saysMore ? problem.solution : "")},
            {"comments", yamlList(partsOf(credits.notes, "\n"))}};
}

/// The text of an entry, changed key by key.
class OliveEditor {
public:
    explicit OliveEditor(std::string_view document) : keys_(keysOf(document)) {
        // An entry that is indented, or all in braces, has no keys at the margin.
        if (const YAML::Node root = keys_.size() == 1 ? YAML::Load(keys_[0].text) : YAML::Node(); root.IsMap()) {
            keys_[0].text = "\n";
            for (const auto& field : root) {
                keys_.push_back({field.first.Scalar(), dumped(field.first.Scalar(), field.second)});
            }
        }
        keys_.back().text += keys_.back().text.ends_with('\n') ? "" : "\n";
    }

    void set(const OliveKey& value, const Credits& credits) {
        // Newer versions of Olive keep these three in maps, beside details that must stay.
        if ((value.name == "source" && setPart("source", "name", YAML::Node(credits.source))) ||
            (value.name == "distinction" && setPart("award", "distinction", YAML::Node(credits.award)))) {
            replace(value.name == "source" ? "" : value.name, "");
            return;
        }
        if (value.name == "date") {
            setPart("source", "date", YAML::Node());
        } else if (value.name == "distinction" || value.name == "options") {
            replace(value.name == "options" ? "conditions" : "award", "");
        }
        replace(value.name, value.text.empty() ? "" : value.name + ":" + value.text);
    }

    std::string text() const {
        std::string document;
        std::ranges::for_each(keys_, [&](const OliveKey& key) { document += key.text; });
        return document;
    }

private:
    static std::string dumped(const std::string& name, const YAML::Node& value) {
        YAML::Node map;
        map[name] = value;
        return YAML::Dump(map) + "\n";
    }

    void replace(const std::string& name, const std::string& text) {
        if (name.empty()) {
            return;
        }
        const auto key = std::ranges::find(keys_, name, &OliveKey::name);
        (key == keys_.end() ? keys_.emplace_back(OliveKey{name, {}}) : *key).text = text;
    }

    /// False if the key holds no map. A null value removes the part.
    bool setPart(const std::string& name, const char* part, const YAML::Node& value) try {
        const auto key = std::ranges::find(keys_, name, &OliveKey::name);
        YAML::Node map = key == keys_.end() || key->text.empty() ? YAML::Node() : YAML::Load(key->text)[name];
        if (!map.IsMap()) {
            return false;
        }
        if (value.IsNull()) {
            map.remove(part);
        } else {
            map[part] = value;
        }
        key->text = dumped(name, map);
        return true;
    } catch (const YAML::Exception&) {
        return false; // It refers to another key, and is replaced whole.
    }

    std::vector<OliveKey> keys_;
};

std::string documentOf(const Entry& entry) {
    std::optional<Entry> read = entry.format == Format::Olive ? readOliveEntry(entry.original, 0) : std::nullopt;
    if (read && read->error && entry.error) {
        return entry.original;
    }
    read = read && read->error ? std::nullopt : read;
    if (read && read->unread) {
        readStoredSolution(*read);
    }
    const std::vector<OliveKey> values = valuesOf(entry);
    const std::vector<OliveKey> oldValues = read ? valuesOf(*read) : std::vector<OliveKey>(values.size());
    if (std::ranges::equal(values, oldValues, {}, &OliveKey::text, &OliveKey::text)) {
        return entry.original;
    }
    OliveEditor editor(read ? entry.original : "\n");
    for (std::size_t index = 0; index < values.size(); ++index) {
        if (values[index].text != oldValues[index].text) {
            editor.set(values[index], creditsOf(entry));
        }
    }
    return editor.text();
}

} // namespace

std::string toOlive(const Entry& entry) {
    const std::string document = documentOf(asComposition(entry));
    const std::string_view firstLine = std::string_view(document).substr(0, document.find('\n'));
    return (trim(firstLine).empty() ? "---" : "---\n") + document;
}

} // namespace reckoner::chess
