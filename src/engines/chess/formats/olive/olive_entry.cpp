#include "engines/chess/formats/olive/olive_entry.h"

#include "engines/chess/formats/olive/olive_keys.h"
#include "engines/chess/formats/olive/solution_reader.h"
#include "engines/chess/game/composition.h"
#include "engines/chess/game/credits.h"
#include "engines/chess/game/limits.h"
#include "engines/chess/game/problem_tags.h"
#include "engines/common/text.h"

#include <fmt/format.h>
#include <yaml-cpp/yaml.h>

#include <algorithm>

namespace reckoner::chess {
namespace {

/// People type these freely, so they are where a file's YAML is most often broken. They are also most of a file.
bool isProse(const OliveKey& key) {
    return key.name == "solution" || key.name == "comments" || key.name == "stipulation";
}

/// A null node if `map` is not a map or lacks the key.
YAML::Node fieldOf(const YAML::Node& map, const char* key) {
    return map.IsMap() && map[key] ? map[key] : YAML::Node();
}

std::string scalarOf(const YAML::Node& node) {
    return node.IsScalar() ? std::string(trim(node.Scalar())) : std::string();
}

/// The items of a list; a lone value counts as a list of one.
std::vector<YAML::Node> itemsOf(const YAML::Node& node) {
    if (node.IsSequence()) {
        return {node.begin(), node.end()};
    }
    return node.IsNull() ? std::vector<YAML::Node>() : std::vector{node};
}

/// Stops at about `mostBytes`, since YAML can repeat one long text any number of times.
std::string joinedItems(const YAML::Node& node, std::string_view separator, std::size_t mostBytes) {
    std::string text;
    for (const YAML::Node& item : itemsOf(node)) {
        if (text.size() < mostBytes) {
            text.append(text.empty() ? "" : separator).append(scalarOf(item));
        }
    }
    return text;
}

/// An entry's YAML, parsed without its prose.
class OliveDocument {
public:
    explicit OliveDocument(std::string_view text) : keys_(keysOf(text)) {}

    /// Throws what yaml-cpp throws. Blank lines stand for the prose, so that faults keep their line numbers.
    YAML::Node parse() const {
        std::string kept;
        for (const OliveKey& key : keys_) {
            kept += isProse(key) ? key.name + ":" + std::string(std::ranges::count(key.text, '\n'), '\n') : key.text;
        }
        return YAML::Load(kept);
    }

    /// The key's value or, if YAML makes nothing of it, what was typed: a bare #2 is a comment to YAML.
    std::string prose(const char* name, const YAML::Node& root) const {
        const auto key = std::ranges::find(keys_, name, &OliveKey::name);
        if (key == keys_.end()) {
            return joinedItems(fieldOf(root, name), "\n", limits::kOliveEntryBytes / 4);
        }
        const std::string_view typed = trim(std::string_view(key->text).substr(key->name.size() + 1));
        if (key->name == "stipulation" && typed.starts_with('#')) {
            return std::string(trim(typed.substr(0, typed.find('\n'))));
        }
        try {
            return joinedItems(fieldOf(YAML::Load(key->text), name), "\n", limits::kOliveEntryBytes / 4);
        } catch (const YAML::Exception&) {
            return std::string(typed);
        }
    }

    bool hasKey(const char* name) const { return std::ranges::find(keys_, name, &OliveKey::name) != keys_.end(); }

private:
    std::vector<OliveKey> keys_;
};

/// Olive has written dates both as text and as a year, a month and a day.
std::string dateOf(const YAML::Node& node) {
    std::string date = scalarOf(node);
    for (const char* part : {"year", "month", "day"}) {
        if (const std::string number = scalarOf(fieldOf(node, part)); !number.empty()) {
            date += fmt::format("{}{:0>2}", date.empty() ? "" : "-", number);
        }
    }
    return date;
}

Credits creditsIn(const YAML::Node& root) {
    constexpr std::size_t kMostAuthorBytes = 2000;
    const auto valueOrPart = [&](const char* key, const char* part) {
        const YAML::Node node = fieldOf(root, key);
        return scalarOf(node.IsMap() ? fieldOf(node, part) : node);
    };
    const std::string date = dateOf(fieldOf(root, "date"));
    const std::string distinction = scalarOf(fieldOf(root, "distinction"));
    return {.title = scalarOf(fieldOf(root, "title")),
            .author = joinedItems(fieldOf(root, "authors"), " & ", kMostAuthorBytes),
            .source = valueOrPart("source", "name"),
            .date = date.empty() ? dateOf(fieldOf(fieldOf(root, "source"), "date")) : date,
            .award = distinction.empty() ? valueOrPart("award", "distinction") : distinction};
}

/// "2", or the branches at each move as in "2.1.1.1". A directmate's later branches are variations. 0 if unclear.
int intendedCount(std::string_view text, bool isHelpmate) {
    int count = 1;
    for (const std::string_view part : split(text, '.')) {
        count *= part.empty() ? 1 : parseInteger<std::uint16_t>(trim(part)).value_or(0);
        count = count > limits::kIntendedSolutions ? 0 : count;
        if (!isHelpmate) {
            break;
        }
    }
    return text.empty() ? 0 : count;
}

class OliveEntryReader {
public:
    explicit OliveEntryReader(Entry& entry) : entry_(entry) {}

    void read(const OliveDocument& document, const YAML::Node& root) {
        Credits credits = creditsIn(root);
        credits.notes = document.prose("comments", root);
        setCredits(entry_, credits);
        entry_.problem.stipulation = document.prose("stipulation", root);
        readIntention(scalarOf(fieldOf(root, "intended-solutions")));
        const YAML::Node pieces = fieldOf(root, "algebraic");
        if (!pieces.IsMap()) {
            refuse(root, "the entry has no \"algebraic\" lists of white and black pieces");
            return;
        }
        for (const auto& side : pieces) {
            readPieces(side.first, side.second);
        }
        for (const char* key : {"options", "conditions"}) {
            for (const YAML::Node& option : itemsOf(fieldOf(root, key))) {
                entry_.problem.options.push_back(option.IsScalar() || option.IsNull() ? kept(option) : key);
            }
        }
        std::erase(entry_.problem.options, "");
        settleComposition(entry_);
        readTwins(fieldOf(root, "twins"));
        if (entry_.problem.unsupported.empty()) {
            entry_.problem.unsupported = scalarOf(fieldOf(root, "unsupported"));
        }
    }

private:
    void refuse(const YAML::Node& node, std::string message) {
        if (!entry_.error) {
            entry_.error = Error{std::move(message), entry_.line + std::max(node.Mark().line, 0)};
        }
    }

    /// The node's text, as long as aliases have not blown the entry up past its limit.
    std::string kept(const YAML::Node& node) {
        keptBytes_ += node.Scalar().size();
        if (keptBytes_ > limits::kOliveEntryBytes) {
            refuse(node, fmt::format("with its aliases the entry is longer than the limit of {} bytes",
                                     grouped(limits::kOliveEntryBytes)));
            return {};
        }
        return scalarOf(node);
    }

    void readIntention(const std::string& intended) {
        ProblemDetails& problem = entry_.problem;
        const std::string plain = lowercase(problem.stipulation);
        problem.intendedSolutions = intendedCount(intended, plain.starts_with('h') || plain.starts_with("ser"));
        problem.intendedKeys = intended.find('.') == std::string::npos ? 0 : intendedCount(intended, false);
        if (!intended.empty() && problem.intendedSolutions == 0) {
            entry_.warnings.push_back({unreadSolutionCount(intended), entry_.line});
        }
    }

    void readTwins(const YAML::Node& twins) {
        if (twins.IsMap()) {
            for (const auto& twin : twins) {
                entry_.problem.twins.push_back({kept(twin.first), kept(twin.second)});
            }
        } else if ((twins.size() > 0 || !scalarOf(twins).empty()) && entry_.problem.unsupported.empty()) {
            entry_.problem.unsupported = "its twins have no letters";
        }
    }

    void readPieces(const YAML::Node& name, const YAML::Node& list) {
        const std::string side = lowercase(scalarOf(name));
        if (std::ranges::find(kPieceSides, side) == kPieceSides.end()) {
            refuse(name, fmt::format("{} is not white, black or neutral", quote(side)));
            return;
        }
        for (const YAML::Node& item : itemsOf(list)) {
            if (const Result<void> added = addPiece(entry_, side, kept(item)); !added) {
                refuse(item, added.error().message);
            }
        }
    }

    Entry& entry_;
    std::size_t keptBytes_ = 0;
};

} // namespace

std::optional<Entry> readOliveEntry(std::string_view document, std::size_t firstLine) {
    Entry entry{.format = Format::Olive, .line = firstLine, .original = std::string(document)};
    if (document.size() > limits::kOliveEntryBytes) {
        entry.error =
            Error{fmt::format("the entry is longer than the limit of {} bytes", grouped(limits::kOliveEntryBytes)),
                  firstLine};
        return entry;
    }
    try {
        const OliveDocument keys(document);
        const YAML::Node root = keys.parse();
        if (root.IsNull()) {
            return std::nullopt;
        }
        if (root.IsMap() && std::count_if(root.begin(), root.end(),
                                          [](const auto& field) { return scalarOf(field.first) == "algebraic"; }) > 1) {
            entry.error = Error{"the entry has two positions; a line of --- must come between problems", firstLine};
            return entry;
        }
        OliveEntryReader(entry).read(keys, root);
        if (root.IsMap() && root["solution"]) {
            entry.unread = Language::Problemist;
        }
    } catch (const YAML::Exception& fault) {
        entry.error =
            Error{fmt::format("the entry is not valid YAML: {}", fault.msg), firstLine + std::max(fault.mark.line, 0)};
    }
    return entry;
}

void readStoredSolution(Entry& entry) {
    // The light reading has parsed the same text, so nothing is thrown.
    const OliveDocument keys(entry.original);
    std::string text = keys.prose("solution", keys.hasKey("solution") ? YAML::Node() : keys.parse());
    // YACPDB's exports put quotes around the whole.
    if (text.size() > 1 && text.front() == '"' && text.back() == '"') {
        text = trim(std::string_view(text).substr(1, text.size() - 2));
    }
    entry.problem.solution = text;
    entry.game = movesOfSolution(entry);
}

} // namespace reckoner::chess
