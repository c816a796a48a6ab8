#include "judge/exercises/blackjack/deck.h"

#include "engines/common/text.h"
#include "judge/run/source_text.h"

#include <fmt/format.h>

#include <algorithm>

namespace reckoner::judge {
namespace {

constexpr const char* kDeckSource =
#include "embedded/judge/support/randomcard.c.inc"
    ;
constexpr const char* kDeckHeaderName = "randomcard.h";
constexpr const char* kDeckHeader = "/* A card, from 2 to 11. */\nint randomcard(void);\n";

struct Prototype {
    std::string name;
    std::string text;
    bool returnsNothing = false;
};

const SubmissionFile* ownHeader(const Submission& submission) {
    const auto found = std::ranges::find(submission.files, kDeckHeaderName, &SubmissionFile::name);
    return found == submission.files.end() ? nullptr : &*found;
}

bool isDeckSource(const SubmissionFile& file) {
    return sourceLanguage(file.name) && lowercase(file.name).starts_with("randomcard.");
}

/// The token after the brackets that follow the name at `index`; empty if none follow it.
std::string_view afterBrackets(const std::vector<CodeToken>& tokens, std::size_t index) {
    if (index + 1 >= tokens.size() || tokens[index + 1].text != "(") {
        return {};
    }
    const auto closing =
        std::ranges::find(tokens.begin() + static_cast<std::ptrdiff_t>(index), tokens.end(), ")", &CodeToken::text);
    return tokens.end() - closing > 1 ? closing[1].text : "";
}

/// The functions that the deck's header declares.
std::vector<Prototype> deckFunctions(const Submission& submission) {
    const SubmissionFile* own = ownHeader(submission);
    const std::string header = own != nullptr ? sourceText(own->content) : kDeckHeader;
    const auto tokens = codeTokens(header);
    std::vector<Prototype> found;
    Prototype next;
    std::size_t directiveLine = 0;
    for (std::size_t index = 0; index < tokens.size(); ++index) {
        const auto [text, line] = tokens[index];
        directiveLine = text == "#" ? line : directiveLine;
        if (line == directiveLine || text == "extern" || text.starts_with('"')) {
            continue;
        }
        if (text == ";" || text == "{" || text == "}") {
            if (text == ";" && !next.name.empty()) {
                found.push_back(next);
            }
            next = {};
            continue;
        }
        if (next.name.empty() && !next.text.empty() && afterBrackets(tokens, index) == ";") {
            next.name = text;
            next.returnsNothing = next.text == "void ";
        }
        next.text += fmt::format("{} ", text);
    }
    return found;
}

enum class Use { None, Called, Defined };

Use useOf(const Prototype& function, const Submission& submission) {
    Use use = Use::None;
    for (const SubmissionFile& file : submission.files) {
        const std::string source = isDeckSource(file) ? "" : sourceText(file.content);
        const auto tokens = codeTokens(source);
        for (std::size_t index = 1; index < tokens.size(); ++index) {
            if (tokens[index].text != function.name) {
                continue;
            }
            if (afterBrackets(tokens, index) == "{") {
                return Use::Defined;
            }
            const bool isDeclared = &file == ownHeader(submission) || tokens[index - 1].text == "int";
            use = isDeclared ? use : Use::Called;
        }
    }
    return use;
}

bool includesFile(const Submission& submission, std::string_view name) {
    return std::ranges::any_of(submission.files, [name](const SubmissionFile& file) {
        return std::ranges::count(includesIn(sourceText(file.content)), name, &Inclusion::name) > 0;
    });
}

} // namespace

bool drawsFromDeck(const Submission& submission) {
    return isCompiled(submission.language) &&
           std::ranges::any_of(deckFunctions(submission), [&](const Prototype& function) {
               return !function.returnsNothing && useOf(function, submission) == Use::Called;
           });
}

Support deckFor(const Submission& submission) {
    Support support;
    if (ownHeader(submission) == nullptr) {
        support.files.push_back({kDeckHeaderName, kDeckHeader});
    }
    if (!drawsFromDeck(submission)) {
        return support;
    }
    std::string source = kDeckSource;
    for (const Prototype& function : deckFunctions(submission)) {
        if (useOf(function, submission) != Use::Defined) {
            source += function.text + (function.returnsNothing ? "{}\n" : "{ return deck_draw(); }\n");
        }
    }
    const auto own = std::ranges::find_if(submission.files, isDeckSource);
    const std::string name = own != submission.files.end() ? own->name : "randomcard.c";
    support.files.push_back({name, std::move(source), !includesFile(submission, name)});
    return support;
}

} // namespace reckoner::judge
