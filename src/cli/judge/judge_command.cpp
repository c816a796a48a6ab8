#include "cli/judge/judge_command.h"

#include "cli/common/progress_bar.h"
#include "cli/judge/interruption.h"
#include "cli/judge/report_output.h"
#include "engines/common/text.h"
#include "judge/export/packages.h"

#include <fmt/format.h>

namespace reckoner::cli {
namespace {

constexpr const char* kJudgeExamples = R"(Examples:
  reckon judge mate --statement
  reckon judge mate solution.c
  reckon judge vectors solution.py --skip overflow --all-groups
  reckon judge change --class submissions --csv grades.csv
  reckon judge check --gradescope autograder.zip
  reckon judge check --kattis check.zip

Exit status: 0 accepted (or, for a class, judged), 1 the program fails, 2 it could not be judged.)";

struct JudgeRequest {
    std::string exercise;
    std::string program;
    std::string classFolder;
    std::string csvPath;
    std::string gradescopePath;
    std::string kattisPath;
    std::vector<std::string> skipped;
    std::vector<std::string> included;
    judge::Settings settings;
    unsigned threads = 1;
    bool statement = false;
    bool allGroups = false;
    bool noSandbox = false;
    bool json = false;
};

std::string exerciseNames() {
    std::vector<std::string> names;
    for (const judge::Exercise* exercise : judge::exercises()) {
        names.emplace_back(exercise->name());
    }
    return listed(names, "or");
}

Result<judge::Sandbox> chooseSandbox(const JudgeRequest& request) {
    if (request.noSandbox) {
        warn("there is no sandbox: the program can reach your files and the network");
        return judge::Sandbox::none();
    }
    return judge::Sandbox::open().map_error([](Error error) {
        error.message += "\nIf you trust the program, --no-sandbox runs it with limits on time and memory alone.";
        return error;
    });
}

Result<Outcome> judgeOne(const JudgeRequest& request, const judge::Suite& suite, const judge::Judging& judging,
                         ProgressBar& bar) {
    const auto report = judge::readSubmission(request.program).and_then([&](const judge::Submission& submission) {
        return judgeSubmission(submission, suite, judging);
    });
    bar.clear();
    if (!report) {
        return fail(report.error());
    }
    print(request.json ? gradeJson({request.program, report}, suite, judging.sandbox.confines()) + "\n"
                       : reportText(*report, suite));
    return report->verdict() == judge::Verdict::Accepted ? Outcome::Answered : Outcome::No;
}

Result<Outcome> judgeFolder(const JudgeRequest& request, const judge::Suite& suite, const judge::Judging& judging,
                            ProgressBar& bar) {
    const auto grades = judge::listSubmissions(request.classFolder).and_then([&](const auto& paths) {
        return judgeClass(paths, suite, judging);
    });
    bar.clear();
    if (!grades) {
        return fail(grades.error());
    }
    if (request.json) {
        for (const judge::Grade& grade : *grades) {
            printLine(gradeJson(grade, suite, judging.sandbox.confines()));
        }
    } else if (request.csvPath != "-") {
        print(gradebookText(*grades));
    }
    if (request.csvPath.empty()) {
        return Outcome::Answered;
    }
    return writeFile(request.csvPath, gradebookCsv(*grades, suite.groupNames())).map([] { return Outcome::Answered; });
}

Result<Outcome> runPrograms(const JudgeRequest& request, const judge::Suite& suite) {
    const Interruption interruption;
    return chooseSandbox(request).and_then([&](const judge::Sandbox& sandbox) {
        ProgressBar bar("Judging");
        judge::Judging judging{sandbox, request.threads, request.allGroups, bar.control()};
        judging.control.stop = interruption.token();
        return request.program.empty() ? judgeFolder(request, suite, judging, bar)
                                       : judgeOne(request, suite, judging, bar);
    });
}

void printStatement(const judge::Suite& suite) {
    print(fullStatement(suite.exercise()));
    printLine("\nGroups of tests:\n");
    for (const judge::Group& group : suite.exercise().groups()) {
        printLine(
            fmt::format("- `{}`: {}{}", group.name, group.summary, suite.settings().includes(group) ? "" : " (off)"));
    }
}

Result<Outcome> runJudge(const JudgeRequest& request) {
    const judge::Exercise* exercise = judge::findExercise(lowercase(request.exercise));
    if (exercise == nullptr) {
        return fail(fmt::format("there is no exercise {}; choose {}", quote(request.exercise), exerciseNames()));
    }
    judge::Settings settings = request.settings;
    for (const auto* names : {&request.included, &request.skipped}) {
        for (const std::string& name : *names) {
            settings.groups[name] = names == &request.included;
        }
    }
    if (const auto valid = validate(settings, *exercise); !valid) {
        return fail(valid.error());
    }
    for (const std::string& path : {request.csvPath, request.gradescopePath, request.kattisPath}) {
        if (const auto writable = path.empty() ? Result<void>() : checkOutputPath(path); !writable) {
            return fail(writable.error());
        }
    }
    const judge::Suite suite(*exercise, settings);
    const auto answered = [] { return Outcome::Answered; };
    if (request.statement) {
        printStatement(suite);
        return Outcome::Answered;
    }
    if (!request.gradescopePath.empty()) {
        return gradescopeZip(suite)
            .and_then([&](const std::string& zip) { return writeFile(request.gradescopePath, zip); })
            .map(answered);
    }
    if (!request.kattisPath.empty()) {
        return kattisZip(suite, request.kattisPath)
            .and_then([&](const std::string& zip) { return writeFile(request.kattisPath, zip); })
            .map(answered);
    }
    if (request.program.empty() && request.classFolder.empty()) {
        return fail("name a PROGRAM to test, or give --class, --statement, --gradescope or --kattis");
    }
    return runPrograms(request, suite);
}

void addJudgeTasks(CLI::App& command, JudgeRequest& request) {
    command.add_option("EXERCISE", request.exercise, exerciseNames())->required()->type_name("");
    CLI::Option* folder =
        command.add_option("--class", request.classFolder, "Judge every file or sub-folder of a folder")
            ->type_name("FOLDER");
    const std::array tasks{
        command.add_option("PROGRAM", request.program, "C, C++ or Python source, a folder of it, or an executable")
            ->type_name(""),
        folder, command.add_flag("--statement", request.statement, "Print the exercise and its groups of tests"),
        command.add_option("--gradescope", request.gradescopePath, "Write a Gradescope autograder")->type_name("ZIP"),
        command.add_option("--kattis", request.kattisPath, "Write a Kattis problem package")->type_name("ZIP")};
    command.add_option("--csv", request.csvPath, "Write the class's gradebook; - for standard output")
        ->type_name("FILE")
        ->needs(folder);
    // Checked here, since excludes() would repeat the whole list beside each of them in the help.
    command.parse_complete_callback([tasks] {
        if (std::ranges::count_if(tasks, [](const CLI::Option* task) { return task->count() > 0; }) > 1) {
            throw CLI::ValidationError("give only one of PROGRAM, --class, --statement, --gradescope and --kattis");
        }
    });
}

} // namespace

void addJudgeCommand(CLI::App& app) {
    CLI::App& command = *app.add_subcommand("judge", "Test a solution to an exercise, and find its smallest failure");
    command.footer(kJudgeExamples);
    const auto request = std::make_shared<JudgeRequest>();
    addJudgeTasks(command, *request);
    command.add_option("--seed", request->settings.seed, "Chooses the generated tests; 1 if left out")
        ->type_name("N")
        ->transform(wholeNumber(0, std::numeric_limits<std::int64_t>::max()));
    command
        .add_option("--time-limit", request->settings.timeLimit,
                    "Processor time for one test, 0.1 to 60; 2 if left out")
        ->type_name("SECONDS");
    command.add_flag("--strict", request->settings.strict,
                     "Compare bytes: trailing spaces, CRLF and the last newline count");
    command.add_flag("--all-groups", request->allGroups, "Go on after the first group that fails");
    command.add_option("--skip", request->skipped, "Switch off groups of tests, such as overflow")
        ->type_name("GROUPS")
        ->delimiter(',')
        ->allow_extra_args(false);
    command.add_option("--include", request->included, "Switch on groups that are off, such as answers")
        ->type_name("GROUPS")
        ->delimiter(',')
        ->allow_extra_args(false);
    command.add_flag("--no-sandbox", request->noSandbox, "Run without bubblewrap, with limits alone");
    addThreadsOption(command, request->threads);
    addJsonFlag(command, request->json);
    onRun(command, [request] { return runJudge(*request); });
}

} // namespace reckoner::cli
