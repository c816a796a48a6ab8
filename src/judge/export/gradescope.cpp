#include "judge/archive/zip.h"
#include "judge/export/packages.h"

#include <nlohmann/json.hpp>

namespace reckoner::judge {
namespace {

constexpr const char* kSetupScript =
#include "embedded/judge/gradescope/setup.sh.inc"
    ;
constexpr const char* kRunScript =
#include "embedded/judge/gradescope/run_autograder.sh.inc"
    ;
constexpr const char* kGrader =
#include "embedded/judge/gradescope/grade.py.inc"
    ;
constexpr const char* kGraderAudit =
#include "embedded/judge/gradescope/audit.py.inc"
    ;

nlohmann::json testsOf(const Suite& suite, const Group& group) {
    auto tests = nlohmann::json::array();
    for (const TestCase& test : suite.tests(group)) {
        const auto answer = suite.exercise().answer(test.input);
        tests.push_back({{"input", test.input},
                         {"expected", answer ? nlohmann::json(*answer) : nullptr},
                         {"theme", test.theme},
                         {"seconds", suite.settings().timeLimit * test.timeScale},
                         {"forgives_slowness", test.forgivesSlowness},
                         {"forgives_exit_status", test.forgivesExitStatus && !suite.settings().strict},
                         {"needs_clean_end", test.needsCleanEnd}});
    }
    return tests;
}

} // namespace

Result<std::string> gradescopeZip(const Suite& suite) {
    nlohmann::json plan{{"strict", suite.settings().strict}};
    for (const Group* group : suite.groups()) {
        plan["groups"].push_back(
            {{"name", group->name}, {"summary", group->summary}, {"tests", testsOf(suite, *group)}});
    }
    return zipArchive({{"setup.sh", kSetupScript, true},
                       {"run_autograder", kRunScript, true},
                       {"grade.py", kGrader},
                       {"audit.py", kGraderAudit},
                       {"tests.json", plan.dump(1)},
                       {"statement.md", fullStatement(suite.exercise())}});
}

} // namespace reckoner::judge
