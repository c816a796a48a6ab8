#include "judge/classroom/code/outline.h"

#include "judge/run/source_text.h"

namespace reckoner::judge {

CodeOutline outlineOf(std::string_view source, bool isPython) {
    CodeOutline outline;
    int braces = 0;
    int brackets = 0;
    std::string_view previous;
    std::string_view called; // The name before the last bracket that was opened outside all others.
    for (const CodeToken& token : codeTokens(source, isPython)) {
        outline.tokens.insert(token.text);
        if (token.text == "(" && brackets++ == 0) {
            called = previous;
        } else if (token.text == "{" && braces++ == 0 && previous == ")" && !isPython) {
            outline.functions.insert(called);
        }
        brackets -= token.text == ")" && brackets > 0 ? 1 : 0;
        braces -= token.text == "}" && braces > 0 ? 1 : 0;
        previous = token.text;
    }
    for (Inclusion& inclusion : includesIn(isPython ? "" : source)) {
        outline.includes.push_back(std::move(inclusion.name));
    }
    return outline;
}

} // namespace reckoner::judge
