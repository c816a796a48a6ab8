#pragma once

#include "judge/memory_checker.h"
#include "judge/tester.h"

#include <map>

namespace reckoner::judge {

/// Works out what to tell the author of a program about its failures. It belongs to the thread that uses it.
class Diagnosis {
public:
    Diagnosis(const Entrant& entrant, const Judging& judging, MemoryChecker& memory);

    /// The failure of `test`, shrunk and annotated.
    Failure examine(const Failure& failure, const TestCase& test);
    /// Adds the output that a crash swallowed, the line at fault, the reason for the right answer and, where the
    /// evidence supports one, a hint.
    void annotate(Failure& failure, const TestCase& test);

private:
    std::optional<Failure> failureBySize(const Failure& failure, const TestCase& test);
    const Guess* soundGuess(const TestCase& test);
    bool explains(const Guess& guess, std::optional<Runner>& twin, const TestCase& test);

    const Entrant& entrant_;
    const Judging& judging_;
    MemoryChecker& memory_;
    Tester tester_;
    std::vector<Guess> guesses_;
    std::map<const Guess*, bool> heldWidely_;
};

} // namespace reckoner::judge
