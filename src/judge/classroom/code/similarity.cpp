#include "judge/classroom/code/similarity.h"

#include "engines/common/text.h"
#include "judge/classroom/code/digest.h"
#include "judge/run/source_text.h"

#include <algorithm>
#include <map>
#include <utility>

namespace reckoner::judge {
namespace {

constexpr std::size_t kPassageTokens = 12;
/// Below this, strangers write the same program.
constexpr std::size_t kLeastTokensToCompare = 30;
/// Below this, strangers write nearly the same program, so only the very same one counts.
constexpr std::size_t kLeastTokensToBeNear = 200;
constexpr int kNearPercent = 80;

constexpr std::string_view kKeywords =
    "and auto bool break case char class const continue def default do double elif else enum float for if in int "
    "lambda long not or return short signed sizeof static struct switch typedef unsigned void while";

/// A token as it is compared.
struct Atom {
    std::uint64_t shape;
    std::size_t sinceLastUse; ///< For a name: how far back it last stood, which renaming does not change. Else 0.
    std::size_t file;
    std::size_t line;
};

bool isName(const CodeToken& token) {
    static const auto kWords = words(kKeywords);
    const char first = token.text.front();
    return (isLetter(first) || first == '_') && !std::ranges::binary_search(kWords, token.text);
}

/// A string, as against one character, whose value is part of the logic.
bool isWording(const CodeToken& token) {
    return (token.text.front() == '"' || token.text.front() == '\'') && token.text.size() > 4;
}

/// Includes and imports are left out.
std::vector<CodeToken> tellingTokens(std::string_view source, bool isPython) {
    std::vector<CodeToken> tokens = codeTokens(source, isPython);
    std::set<std::size_t> preamble;
    for (const CodeToken& token : tokens) {
        if (token.text == (isPython ? "import" : "include")) {
            preamble.insert(token.line);
        }
    }
    std::erase_if(tokens, [&](const CodeToken& token) {
        // A byte-order mark, or what no compiler takes.
        const bool isStray = static_cast<unsigned char>(token.text.front()) >= 0x80;
        return isStray || preamble.contains(token.line);
    });
    return tokens;
}

/// Braces are a matter of layout. Each function's names are its own, so they can be changed apart from the others'.
void addAtoms(const std::vector<CodeToken>& tokens, std::size_t file, std::vector<Atom>& atoms) {
    std::map<std::string_view, std::size_t> lastUse;
    int depth = 0;
    for (const CodeToken& token : tokens) {
        const int step = static_cast<int>(token.text == "{") - static_cast<int>(token.text == "}");
        depth += step;
        if ((step < 0 && depth == 0) || token.text == "def") {
            lastUse.clear();
        }
        if (step != 0) {
            continue;
        }
        Digest shape;
        std::size_t since = 0;
        if (isName(token)) {
            since =
                atoms.size() - std::exchange(lastUse.try_emplace(token.text, atoms.size()).first->second, atoms.size());
        } else {
            shape.add(isWording(token) ? "\"" : token.text);
        }
        atoms.push_back({shape.value(), since, file, token.line});
    }
}

std::vector<Atom> atomsOf(const Submission& program) {
    std::vector<Atom> atoms;
    for (std::size_t file = 0; file < program.files.size() && program.language != Language::Executable; ++file) {
        // Headers and the deck are mostly handed out, and the same for everyone.
        if (program.files[file].isEntry && !program.files[file].name.starts_with("randomcard.")) {
            addAtoms(tellingTokens(program.files[file].content, program.language == Language::Python), file, atoms);
        }
    }
    return atoms;
}

std::uint64_t passageDigest(const std::vector<Atom>& atoms, std::size_t start, std::size_t length) {
    Digest digest;
    for (std::size_t offset = 0; offset < length; ++offset) {
        const Atom& atom = atoms[start + offset];
        digest.add(atom.shape);
        digest.add(std::uint64_t{atom.sinceLastUse <= offset ? atom.sinceLastUse : 0});
    }
    return digest.value();
}

struct Profile {
    std::size_t tokens = 0;
    std::uint64_t whole = 0;
    std::vector<std::uint64_t> passages = {}; ///< Sorted.
};

Profile profileOf(const Submission& program) {
    const std::vector<Atom> atoms = atomsOf(program);
    Profile profile{atoms.size(), passageDigest(atoms, 0, atoms.size())};
    for (std::size_t start = 0; start + kPassageTokens <= atoms.size(); ++start) {
        profile.passages.push_back(passageDigest(atoms, start, kPassageTokens));
    }
    std::ranges::sort(profile.passages);
    return profile;
}

/// The share of their passages that both have, or 0 where that says nothing.
int percentAlike(const Profile& one, const Profile& other, std::vector<std::uint64_t>& common) {
    const std::size_t shorter = std::min(one.tokens, other.tokens);
    if (shorter >= kLeastTokensToCompare && one.whole == other.whole) {
        return 100;
    }
    if (shorter < kLeastTokensToBeNear || 200 * shorter < kNearPercent * (one.tokens + other.tokens)) {
        return 0;
    }
    common.clear();
    std::ranges::set_intersection(one.passages, other.passages, std::back_inserter(common));
    return static_cast<int>(200 * common.size() / (one.passages.size() + other.passages.size()));
}

} // namespace

std::vector<std::vector<Likeness>> findAlike(const std::vector<const Submission*>& programs,
                                             const JobControl& control) {
    std::vector<Profile> profiles;
    std::vector<std::vector<Likeness>> alike(programs.size());
    std::vector<std::uint64_t> common;
    for (std::size_t index = 0; index < programs.size() && !control.stopRequested(); ++index) {
        profiles.push_back(programs[index] != nullptr ? profileOf(*programs[index]) : Profile());
        for (std::size_t earlier = 0; earlier < index; ++earlier) {
            if (const int percent = percentAlike(profiles[earlier], profiles[index], common); percent >= kNearPercent) {
                alike[earlier].push_back({index, percent});
                alike[index].push_back({earlier, percent});
            }
        }
    }
    return alike;
}

std::vector<std::set<std::size_t>> sharedLines(const Submission& program, const Submission& other) {
    const std::vector<Atom> atoms = atomsOf(program);
    const Profile theirs = profileOf(other);
    std::vector<std::set<std::size_t>> lines(program.files.size());
    for (std::size_t start = 0; start + kPassageTokens <= atoms.size(); ++start) {
        if (std::ranges::binary_search(theirs.passages, passageDigest(atoms, start, kPassageTokens))) {
            for (std::size_t at = start; at < start + kPassageTokens; ++at) {
                lines[atoms[at].file].insert(atoms[at].line);
            }
        }
    }
    return lines;
}

std::string fingerprint(const Submission& program) {
    Digest digest;
    for (const SubmissionFile& file : program.files) {
        digest.add(file.content);
        digest.add(std::uint64_t{file.content.size()});
    }
    return digest.text();
}

} // namespace reckoner::judge
