#include "cli/judge/autograder.h"

#include "cli/common/output.h"
#include "cli/judge/report_output.h"
#include "engines/common/text.h"
#include "judge/classroom/download/download.h"
#include "judge/classroom/gradebook.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <condition_variable>
#include <thread>

namespace reckoner::cli {
namespace {

using Entry = nlohmann::ordered_json;
using Moment = std::chrono::steady_clock::time_point;

/// A stop that comes at a set time, or when an outer one does.
class Deadline {
public:
    Deadline(Moment moment, const std::stop_token& outer)
        : relay_(outer, [this] { source_.request_stop(); }), timer_([this, moment](const std::stop_token& finished) {
              std::mutex mutex;
              std::unique_lock lock(mutex);
              std::condition_variable_any().wait_until(lock, finished, moment, [] { return false; });
              source_.request_stop();
          }) {}

    std::stop_token token() const { return source_.get_token(); }

private:
    std::stop_source source_;
    std::stop_callback<std::function<void()>> relay_;
    std::jthread timer_;
};

struct Graded {
    judge::Attempt attempt;
    std::string text;
};

Graded gradeProblem(const judge::Handin& handin, const judge::Assignment& assignment, std::size_t index,
                    judge::Judging judging, Moment until) {
    const Deadline deadline(until, judging.control.stop);
    std::optional<judge::Report> soFar;
    judging.control = {.stop = deadline.token()};
    judging.onUpdate = [&](const judge::Report& report) { soFar = report; };
    const judge::Problem& problem = assignment.problems[index];
    const auto suite = prepareSuite(*problem.exercise, problem.settings, judging);
    judge::Attempt attempt = attemptOf(handin, assignment, index, suite, judging);
    if (attempt.state == judge::Attempt::State::Judged) {
        return {attempt,
                std::string(trim(attempt.note + "\n\n" + reportText(attempt.report, attempt.program, **suite)))};
    }
    if (judging.control.stopRequested()) {
        if (soFar) {
            attempt.state = judge::Attempt::State::Judged;
            attempt.report = *soFar;
            const auto passed =
                std::ranges::count(soFar->groups, judge::GroupStatus::Passed, &judge::GroupResult::status);
            attempt.report.earned = static_cast<double>(passed) / static_cast<double>(soFar->groups.size());
        }
        return {attempt,
                "The autograder ran out of time: the program is too slow. Tests that were not run earn nothing."};
    }
    return {attempt,
            std::string(trim(fmt::format("{}. {}", capitalised(std::string(attempt.verdict())), attempt.note)))};
}

/// All that a student sees while the tests are hidden: whether the program was found, compiles and passes the samples.
std::string samplesText(const Graded& graded) {
    const judge::Report& report = graded.attempt.report;
    if (!report.compiled) {
        return graded.text;
    }
    const judge::GroupResult* samples = report.find("samples");
    return samples == nullptr ? "It compiles." : fmt::format("It compiles. Samples: {}.", describeGroup(*samples));
}

} // namespace

Result<void> autograde(const judge::Assignment& assignment, const std::filesystem::path& submission,
                       const Autograding& request, const judge::Judging& judging) {
    const Moment end = std::chrono::steady_clock::now() + std::chrono::seconds(request.seconds);
    const auto handin = judge::openHandin(submission);
    if (!handin) {
        return fail(fmt::format("cannot read {}: {}", quote(submission.string()), handin.error().message));
    }
    const std::size_t count = assignment.problems.size();
    judge::Gradebook book{assignment, {{{handin->student, std::vector<judge::Attempt>(count)}}}};
    Entry results{{"score", 0}, {"output_format", "text"}, {"test_output_format", "text"}, {"tests", Entry::array()}};
    double score = 0;
    for (std::size_t index = 0; index < count && !judging.control.stopRequested(); ++index) {
        // One slow program must leave time for the others.
        const Moment now = std::chrono::steady_clock::now();
        const Graded graded =
            gradeProblem(*handin, assignment, index, judging, now + ((end - now) / static_cast<int>(count - index)));
        book.results.grades.front().attempts[index] = graded.attempt;
        const judge::Problem& problem = assignment.problems[index];
        const double points = book.points({0, index}).value_or(0);
        if (request.hidesTests) {
            const judge::GroupResult* samples = graded.attempt.report.find("samples");
            const bool passed =
                graded.attempt.report.compiled && (samples == nullptr || samples->status == judge::GroupStatus::Passed);
            results["tests"].push_back({{"name", problem.label() + ": samples"},
                                        {"status", passed ? "passed" : "failed"},
                                        {"output", samplesText(graded)},
                                        {"visibility", "visible"}});
        }
        results["tests"].push_back({{"name", problem.label() + (problem.extra ? " (extra credit)" : "")},
                                    {"score", points},
                                    {"max_score", problem.points},
                                    {"output", graded.text},
                                    {"visibility", request.hidesTests ? "after_published" : "visible"}});
        score += points;
        results["score"] = judge::toHundredths(score);
        if (auto written = writeFile(request.resultsPath, results.dump(1, ' ', false, Entry::error_handler_t::replace));
            !written) {
            return written;
        }
    }
    return {};
}

} // namespace reckoner::cli
