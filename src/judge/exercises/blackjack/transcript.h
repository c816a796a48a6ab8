#pragma once

#include "judge/exercises/blackjack/script.h"
#include "judge/exercises/exercise.h"

namespace reckoner::judge::scripted {

/// What a program did with a script, as the deck's marks in its output tell. No word of that output is understood:
/// only when each card was drawn, how many answers had been read by then, and which numbers were printed in between.
class Transcript {
public:
    Transcript(std::string_view input, std::string_view output);

    /// Nothing if some house that the sheet allows would have played the same.
    std::optional<Mismatch> audit(const Manner& manner) const;
    /// Whether some house with this slip would have played the same.
    bool fits(const Manner& manner, Slip slip) const;
    bool prints(int number) const;
    /// By the plainest house's rules; npos if there is none.
    std::size_t firstFaultyDraw(const Manner& manner) const;
    /// The output between two draws, with what was typed and drawn put in.
    std::string dialogue(std::size_t firstDraw = 0, std::size_t lastDraw = std::string::npos) const;

private:
    struct Fault {
        std::size_t draw = 0;
        std::string expected;
        std::string actual;
    };

    std::optional<Fault> firstFault(const Course& course) const;
    std::optional<Fault> faultOfFlow(const Course& course) const;
    bool shows(int number, const Showing& when) const;

    Script script_;
    std::vector<std::size_t> linesRead_; ///< At each draw.
    std::vector<std::string> texts_;     ///< Before each draw, and after the last.
};

} // namespace reckoner::judge::scripted
