#pragma once

#include "engines/common/random.h"

#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace reckoner::judge {

struct TestCase {
    std::string input;
    std::string theme;    ///< What it was built to try, as a phrase: "a block by a pawn's double step".
    double timeScale = 1; ///< Multiplies the time limit.
    /// The input is so large that a slow but sound method may run out of time, which is then not held against it.
    bool forgivesSlowness = false;
    /// Off for a dialogue whose ending is tested elsewhere, so that one fault does not fail every group.
    bool needsCleanEnd = true;
    /// Unless the comparison is strict, the program may stop with any exit status.
    bool forgivesExitStatus = false;
};

struct Group {
    std::string name; ///< For the command line and the gradebook.
    std::string summary;
    std::function<std::vector<TestCase>(Random&)> generate;
    bool onByDefault = true;
};

/// How an output differs from a right one.
struct Mismatch {
    std::string expected;
    std::string actual;
    std::string reason = {};
    std::string dialogue = {};                 ///< The faulty part of a conversation, as a terminal would show it.
    std::size_t inputUsed = std::string::npos; ///< The rest of the input played no part.
    bool beforeTheEnd = false;                 ///< It is wrong however the program went on to end.
    bool shrinkable = true;
};

/// An assignment: its statement, its tests, and what can be said about a wrong answer.
class Exercise {
public:
    struct Description {
        std::string_view name;
        std::string_view title;
        std::string_view statement; ///< Markdown, without the samples.
        std::string_view solution;  ///< In C.
        /// Words of the solution, and what a student might write in their place.
        std::pair<std::string_view, std::string_view> slip;
    };

    Exercise(Description description, std::vector<Group> groups)
        : description_(description), groups_(std::move(groups)) {}
    virtual ~Exercise() = default;

    std::string_view name() const { return description_.name; }
    std::string_view title() const { return description_.title; }
    std::string_view statement() const { return description_.statement; }
    std::string_view solution() const { return description_.solution; }
    /// The solution with one typical mistake, to try the judge on.
    std::string faultyExample() const;
    virtual bool hasFixedAnswers() const { return true; }
    /// The samples come first.
    const std::vector<Group>& groups() const { return groups_; }

    /// The one right output; nothing unless hasFixedAnswers().
    virtual std::optional<std::string> answer(std::string_view input) const = 0;
    virtual std::optional<Mismatch> check(std::string_view input, std::string_view output, bool strict) const;
    /// Valid inputs that are strictly simpler, the most promising first.
    virtual std::vector<std::string> simpler(std::string_view input) const = 0;
    /// Why the right answer is right.
    virtual std::string explain(std::string_view input) const = 0;
    /// A mistake that would give exactly this output, or an empty string.
    virtual std::string hint(std::string_view input, std::string_view output) const = 0;

private:
    Description description_;
    std::vector<Group> groups_;
};

const Exercise& blackjackExercise();
const Exercise& changeExercise();
const Exercise& vectorsExercise();
const Exercise& checkExercise();
const Exercise& mateExercise();

std::span<const Exercise* const> exercises();
const Exercise* findExercise(std::string_view name);

/// The title, the statement and the samples with their answers, in Markdown.
std::string fullStatement(const Exercise& exercise);

} // namespace reckoner::judge
