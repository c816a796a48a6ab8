#include "engines/chess/game/credits.h"

#include "engines/chess/game/posed_ply.h"
#include "engines/chess/notation/fen.h"
#include "engines/chess/notation/symbols.h"

namespace reckoner::chess {
namespace {

/// Holds a date that PGN's own tag cannot, such as "spring 1908".
constexpr std::string_view kDateTextTag = "DateText";

struct CreditTag {
    std::string Credits::* field;
    std::string_view name;
    std::string_view operation;

    std::string_view nameIn(Format format) const { return format == Format::Epd ? operation : name; }
};

constexpr std::array kCreditTags{
    CreditTag{&Credits::title, "Event", "id"},       CreditTag{&Credits::author, "Composer", "Composer"},
    CreditTag{&Credits::source, "Source", "Source"}, CreditTag{&Credits::date, "Date", "Date"},
    CreditTag{&Credits::award, "Award", "Award"},    CreditTag{&Credits::notes, "Notes", "c0"}};

/// "1908-01" as "1908.01.??". What is no date of that form is unknown.
std::string pgnDate(std::string_view date) {
    std::string written = "????.??.??";
    for (const std::size_t end : {4U, 7U, 10U}) {
        const std::size_t start = end == 4 ? 0 : end - 2;
        const std::string_view part = date.substr(std::min(start, date.size()), end - start);
        if (part.size() < end - start || !std::ranges::all_of(part, isDigit) ||
            (end < date.size() && isDigit(date[end]))) {
            break;
        }
        written.replace(start, part.size(), part);
    }
    return written;
}

/// "1908.01.??" as "1908-01"; any other text as it is.
std::string plainDate(std::string_view written) {
    if (!isKnown(written) || pgnDate(written) != written) {
        return std::string(isKnown(written) ? written : "");
    }
    return replaceAll(written.substr(0, written.find(".?")), ".", "-");
}

void setDate(Entry& entry, std::string_view date) {
    const std::string written = pgnDate(date);
    entry.setTag("Date", isKnown(written) ? written : "");
    entry.setTag(kDateTextTag, plainDate(written) == date || written == date ? "" : date);
}

void appendKnown(std::string& text, std::string_view separator, std::string_view value) {
    if (isKnown(value)) {
        text.append(text.empty() ? "" : separator).append(value);
    }
}

} // namespace

Credits creditsOf(const Entry& entry) {
    Credits credits;
    for (const CreditTag& credit : kCreditTags) {
        const std::string_view value = entry.tag(credit.nameIn(entry.format));
        credits.*credit.field = value == "?" ? "" : value;
    }
    credits.date = entry.tag(kDateTextTag).empty() ? plainDate(credits.date) : std::string(entry.tag(kDateTextTag));
    credits.notes = linesOfTag(credits.notes);
    return credits;
}

void setCredits(Entry& entry, const Credits& credits) {
    const Credits old = creditsOf(entry);
    for (const CreditTag& credit : kCreditTags) {
        const std::string& value = credits.*credit.field;
        if (value == old.*credit.field) {
            continue;
        }
        if (credit.field == &Credits::date) {
            setDate(entry, onOneLine(value));
        } else {
            entry.setTag(credit.nameIn(entry.format),
                         credit.field == &Credits::notes ? linesAsTag(value) : onOneLine(value));
        }
    }
}

bool isCreditTag(std::string_view name, Format format) {
    return name == kDateTextTag ||
           std::ranges::any_of(kCreditTags, [&](const CreditTag& credit) { return credit.nameIn(format) == name; });
}

std::string linesAsTag(std::string_view text) {
    return onOneLine(replaceAll(text, "\n", " ¶ "));
}

std::string linesOfTag(std::string_view value) {
    return replaceAll(value, " ¶ ", "\n");
}

std::string Entry::knownTitle() const {
    const Credits credits = creditsOf(*this);
    std::string text;
    appendKnown(text, "", tag("White"));
    appendKnown(text, " \u2013 ", tag("Black"));
    appendKnown(text, ", ", credits.title);
    // A game's source is the database that it came from, and its year is date enough.
    const bool isComposition = !credits.author.empty() || (text.empty() && !credits.source.empty());
    if (isComposition || followsProblemConventions()) {
        for (const std::string* part : {&credits.author, &credits.source, &credits.date}) {
            appendKnown(text, ", ", *part);
        }
    } else {
        appendKnown(text, ", ", tag("Date").substr(0, 4));
    }
    return onOneLine(text);
}

std::string Entry::title() const {
    if (std::string text = knownTitle(); !text.empty()) {
        return text;
    }
    return error ? describe(*error) : toShortFen(setupAfter(posedPly(*this)));
}

} // namespace reckoner::chess
