#include "cli/judge/grade_command.h"

#include "cli/common/output.h"
#include "cli/judge/autograder.h"
#include "cli/judge/class_output.h"
#include "cli/judge/class_tasks.h"

#include <fmt/format.h>

namespace reckoner::cli {
namespace {

constexpr const char* kGradeExamples = R"(Examples:
  reckon grade vectors-and-chess submissions.zip
  reckon grade week4.yaml submissions.zip --csv grades.csv --feedback pages
  reckon grade week4.yaml submissions.zip --gradebook canvas.csv --filled upload.csv
  reckon grade week4.yaml submissions.zip --late smithann=2
  reckon grade cards-and-coins --gradescope autograder.zip --hide-tests

Exit status: 0 the class was graded, 2 it could not be.)";

struct GradeRequest {
    std::string assignment;
    ClassRequest grading{.isBrief = true};
    std::string gradescopePath;
    Autograding autograding;
    JudgingOptions options;
    bool json = false;
};

Result<Outcome> runAutograder(const judge::Assignment& assignment, const GradeRequest& request) {
    return checkOutputPath(request.autograding.resultsPath).and_then([&] {
        return withJudging(request.options, [&](judge::Judging judging, ProgressBar&) {
            judging.sandbox = judging.sandbox.confines() ? judging.sandbox : judge::Sandbox::apart();
            judging.allGroups = true;
            judging.brief = true;
            return autograde(assignment, request.grading.submissions, request.autograding, judging).map([] {
                return Outcome::Answered;
            });
        });
    });
}

Result<Outcome> runGrade(const GradeRequest& request) {
    if (request.grading.submissions.empty() && request.gradescopePath.empty()) {
        return fail("name the SUBMISSIONS to grade, or give --gradescope");
    }
    const auto assignment = judge::openAssignment(request.assignment, request.grading.portalGradebook.path.empty()
                                                                          ? request.grading.portalGradebook.encoding
                                                                          : "");
    if (!assignment) {
        return fail(assignment.error());
    }
    if (!assignment->guessedEncoding.empty()) {
        warn(fmt::format("the assignment is not plain UTF-8, and is read as {}; --encoding names another",
                         assignment->guessedEncoding));
    }
    if (!request.gradescopePath.empty()) {
        return exportGradescope(*assignment, request.gradescopePath, request.autograding.hidesTests, request.options);
    }
    if (!request.autograding.resultsPath.empty()) {
        return runAutograder(*assignment, request);
    }
    ClassRequest grading = request.grading;
    if (request.json) {
        grading.jsonLine = studentJson;
    }
    return gradeAndReport(*assignment, grading, request.options);
}

} // namespace

void addGradeCommand(CLI::App& app) {
    CLI::App& command = *app.add_subcommand("grade", "Grade a class's download on an assignment");
    command.footer(kGradeExamples);
    const auto request = std::make_shared<GradeRequest>();
    ClassRequest& grading = request->grading;
    const auto add = [&](const char* name, auto& value, const char* type, const char* description) {
        return command.add_option(name, value, description)->type_name(type);
    };
    add("ASSIGNMENT", request->assignment, "", "A YAML file, cards-and-coins, vectors-and-chess, or one exercise")
        ->required();
    CLI::Option* submissions =
        add("SUBMISSIONS", grading.submissions, "", "A folder or a zip, as Canvas or Moodle gives it");
    add("--csv", grading.csvPath, "FILE", "Write the gradebook; - for standard output")->needs(submissions);
    add("--feedback", grading.feedbackFolder, "FOLDER", "Write a web page for each student")->needs(submissions);
    CLI::Option* portal =
        add("--gradebook", grading.portalGradebook.path, "CSV", "Canvas's or Moodle's exported gradebook");
    portal->needs(submissions)
        ->needs(add("--filled", grading.filledPath, "FILE", "Write it with the totals filled in")->needs(portal));
    add("--column", grading.column, "NAME", "Its column to fill; the assignment's title if left out")->needs(portal);
    addEncodingOption(command, grading.portalGradebook.encoding);
    add("--late", grading.lateDays, "STUDENT=DAYS", "How late a student was; may be repeated")->allow_extra_args(false);
    add("--gradescope", request->gradescopePath, "ZIP", "Write a Gradescope autograder")->excludes(submissions);
    command.add_flag("--hide-tests", request->autograding.hidesTests,
                     "On Gradescope, show only the samples until grades are published");
    CLI::Option* results = add("--results", request->autograding.resultsPath, "FILE",
                               "Grade SUBMISSIONS as one student's, and write Gradescope's results.json");
    results->needs(submissions);
    add("--deadline", request->autograding.seconds, "SECONDS", "Stop by then; 540 if left out")
        ->transform(wholeNumber(0, 86'400))
        ->needs(results);
    addJudgingOptions(command, request->options);
    addJsonFlag(command, request->json);
    onRun(command, [request] { return runGrade(*request); });
}

} // namespace reckoner::cli
