#pragma once

#include "engines/common/job_control.h"
#include "engines/common/random.h"
#include "judge/output/comparison.h"
#include "judge/run/runner.h"
#include "judge/run/submission.h"

#include <functional>
#include <memory>
#include <optional>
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
    bool isInWords = false; ///< `expected` and `actual` describe the fault, and are not outputs to set side by side.
};

/// How a failing case is drawn.
enum class Picture { Text, Dialogue, Coins, Vectors, CheckBoard, MateBoard };

/// A mistake that a program may have made, with one of four ways to test that. Its hint is given only if the test
/// holds on the failing input and on many others.
struct Guess {
    std::string hint;
    /// What a program with this mistake prints; empty where it is right.
    std::function<std::string(std::string_view)> predict = {};
    /// A program with this mistake.
    std::optional<Command> program = {};
    /// The input as such a program wants it, on which it is right.
    std::function<std::string(std::string_view)> rewrite = {};
    /// Whether such a program could give this output on this input.
    std::function<bool(std::string_view, std::string_view)> fits = {};
};

/// The number that says how long an input is.
struct InputSize {
    std::string name; ///< As it stands before "= 12".
    std::size_t count = 0;
};

struct WrongProgram {
    Submission submission;
    std::string hint = {};
};

/// What is needed to work out an exercise's tests and answers by running its own programs.
struct Preparation {
    Sandbox sandbox;
    std::uint64_t seed = 1;
    std::vector<std::string> groups = {};
    unsigned threads = 1;
    std::stop_token stop = {};
    std::size_t mostTests = std::string::npos; ///< In each group.
};

/// Runs a program, and gives what it printed.
using OutputOn = std::function<std::string(const TestCase&)>;

class Exercise;
using ExercisePtr = std::shared_ptr<const Exercise>;

/// A statement, its tests, and what can be said about a wrong answer. Every exercise is owned by an ExercisePtr.
class Exercise : public std::enable_shared_from_this<Exercise> {
public:
    struct Description {
        std::string name = {};
        std::string title = {};
        std::string statement = {}; ///< Markdown, without the samples.
        Submission model = {};
        std::vector<WrongProgram> wrongPrograms = {};
        Picture picture = Picture::Text;
        Comparison comparison = {};
        Support support = {};
        double timeLimit = 2;
        std::filesystem::path folder = {};
        std::vector<std::string> notes = {}; ///< For its author, on how its files were read.
    };

    Exercise(Description description, std::vector<Group> groups)
        : description_(std::move(description)), groups_(std::move(groups)) {}
    virtual ~Exercise() = default;

    /// What opens it again: a built-in's name, or a folder.
    std::string id() const { return folder().empty() ? description_.name : folder().string(); }
    const Description& description() const { return description_; }
    std::string_view name() const { return description_.name; }
    std::string_view title() const { return description_.title; }
    std::string_view statement() const { return description_.statement; }
    const Submission& model() const { return description_.model; }
    std::string_view solution() const { return model().files.front().content; }
    /// Programs with one typical mistake each, to try the judge on.
    const std::vector<WrongProgram>& wrongPrograms() const { return description_.wrongPrograms; }
    Picture picture() const { return description_.picture; }
    const Comparison& comparison() const { return description_.comparison; }
    const Support& support() const { return description_.support; }
    double timeLimit() const { return description_.timeLimit; }
    /// Empty for one that is built in.
    const std::filesystem::path& folder() const { return description_.folder; }
    /// The samples come first.
    const std::vector<Group>& groups() const { return groups_; }

    /// This exercise with its tests and answers at hand. An error is the exercise's fault or the machine's.
    virtual Result<ExercisePtr> prepared(const Preparation& /*preparation*/) const { return shared_from_this(); }
    virtual Support supportFor(const Submission& /*submission*/) const { return support(); }
    /// Whether the source alone shows that the program was written for this exercise.
    virtual bool recognises(const Submission& /*submission*/) const { return false; }
    /// For a program that it recognises: an exercise with the same groups, in the form that suits the program best.
    virtual ExercisePtr adaptedTo(const OutputOn& /*program*/) const { return shared_from_this(); }

    virtual bool hasFixedAnswers() const { return true; }
    /// The one right output, if there is one and it is known without running modelCommand().
    virtual std::optional<std::string> answer(std::string_view input) const = 0;
    virtual const Command* modelCommand() const { return nullptr; }
    virtual std::optional<Mismatch> check(std::string_view input, std::string_view output, bool strict) const;
    std::optional<Mismatch> compare(std::string expected, std::string_view output, bool strict) const;
    /// Someone's own input in the form that the other functions take, or why the exercise does not allow it.
    virtual Result<std::string> admit(std::string_view input) const { return std::string(input); }
    /// An output as it is shown to people.
    virtual std::string readable(std::string_view /*input*/, std::string_view output) const {
        return std::string(output);
    }

    /// Valid inputs that are strictly simpler, the most promising first.
    virtual std::vector<std::string> simpler(std::string_view /*input*/) const { return {}; }
    virtual std::optional<InputSize> sizeOf(std::string_view /*input*/) const { return std::nullopt; }
    /// The start of an input, as a valid one of a smaller size.
    virtual std::optional<std::string> cutTo(std::string_view /*input*/, std::size_t /*count*/) const {
        return std::nullopt;
    }

    /// Why the right answer is right.
    virtual std::string explain(std::string_view /*input*/) const { return {}; }
    /// What is certain about this wrong output, or an empty string.
    virtual std::string hint(std::string_view /*input*/, std::string_view /*output*/) const { return {}; }
    virtual std::vector<Guess> guesses() const { return {}; }

private:
    Description description_;
    std::vector<Group> groups_;
};

/// Of an exercise that is built in. `slip` is words of the solution, and what a student might write in their place.
Exercise::Description builtIn(std::string name, std::string title, std::string statement, const std::string& solution,
                              std::pair<std::string_view, std::string_view> slip, Picture picture);

const Exercise& blackjackExercise();
const Exercise& changeExercise();
/// Change as its homework sheet sets it: a function, and a program in any wording.
const Exercise& makechangeExercise();
const Exercise& vectorsExercise();
const Exercise& checkExercise();
const Exercise& mateExercise();

/// The title, the statement and the samples, with the answers that are known, in Markdown.
std::string fullStatement(const Exercise& exercise);

} // namespace reckoner::judge
