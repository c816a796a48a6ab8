#include "judge/exercises/blackjack/deck.h"
#include "judge/exercises/blackjack/transcript.h"
#include "judge/exercises/coin_wording.h"
#include "judge/findings/advice.h"
#include "judge/findings/tool_reports.h"

#include <cstdint>

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace reckoner::judge;
    const std::string bytes(reinterpret_cast<const char*>(data), size);
    // The same bytes as a student's source, as each tool's report on it, and as what it prints.
    const Submission submission{Language::C, {{"a.c", bytes, true}, {"randomcard.h", bytes}}};
    portabilityAdvice(submission);
    deckFor(submission);
    compilerFindings(bytes, submission);
    pythonFindings(bytes, submission, FindingKind::Crash);
    sanitizerFindings(bytes, submission);
    valgrindFindings(bytes, submission);
    namesCoins(bytes, fewestCoins(41));
    const std::string input = scripted::Script::read(bytes) ? bytes : "cards: 8 2 2 6 9 9 6 7\n85\nHIT\nSTAND\nSTAND\n";
    scripted::Transcript(input, bytes).audit({});
    return 0;
}
