#include "engines/common/text.h"
#include "judge/classroom/download/listing.h"
#include "judge/exercises/statement_products.h"
#include "judge/export/grader_files.h"
#include "judge/export/packages.h"
#include "judge/run/submission.h"

#include <fmt/format.h>

namespace reckoner::judge {
namespace {

constexpr const char* kSetupScript =
#include "embedded/judge/gradescope/setup.sh.inc"
    ;
constexpr const char* kRunScript =
#include "embedded/judge/gradescope/run_autograder.sh.inc"
    ;

constexpr std::size_t kMostExportedExerciseBytes = std::size_t{64} << 20;

Result<void> addExerciseFolder(const Exercise& exercise, const std::string& prefix, std::vector<ArchiveFile>& files) {
    const auto listing = listFiles(exercise.folder());
    if (!listing) {
        return fail(listing.error());
    }
    std::size_t room = kMostExportedExerciseBytes;
    for (const ListedFile& file : *listing) {
        // The teacher's own links are followed, as they are in judging.
        std::error_code unknown;
        if (const auto path = exercise.folder() / file.path; std::filesystem::is_regular_file(path, unknown)) {
            auto content = readStartOf(path, room + 1);
            if (!content || content->size() > room) {
                return fail(fmt::format("cannot pack {}: {}", quote(file.path),
                                        content ? fmt::format("an exercise's folder can hold at most {} MiB",
                                                              kMostExportedExerciseBytes >> 20)
                                                : content.error().message));
            }
            room -= content->size();
            files.push_back({prefix + '/' + file.path, std::move(*content)});
        }
    }
    return {};
}

} // namespace

Result<std::string> gradescopeZip(const Assignment& assignment, bool hidesTests, const Judging& judging) {
    std::vector<ArchiveFile> files{
        {"setup.sh", kSetupScript, true},
        {"run_autograder", replaceAll(kRunScript, "options=()", hidesTests ? "options=(--hide-tests)" : "options=()"),
         true}};
    std::vector<std::string> names;
    std::string statements;
    for (const Problem& problem : assignment.problems) {
        const Exercise& exercise = *problem.exercise;
        // The teacher hears of a faulty exercise now, and not from the students.
        const auto suite = prepareSuite(exercise, problem.settings, judging);
        if (!suite) {
            return fail(suite.error());
        }
        statements += (statements.empty() ? "" : "\n") + escapingProducts(fullStatement((*suite)->exercise()));
        const bool isOwn = !exercise.folder().empty();
        names.push_back(isOwn ? fmt::format("exercises/{}/{}", names.size() + 1, exercise.name())
                              : std::string(exercise.name()));
        if (const auto added = isOwn ? addExerciseFolder(exercise, names.back(), files) : Result<void>(); !added) {
            return fail(added.error());
        }
    }
    files.push_back({"assignment.yaml", assignmentYaml(assignment, names)});
    files.push_back({"statement.md", statements});
    return graderFiles().and_then([&](std::vector<ArchiveFile> grader) {
        for (ArchiveFile& file : grader) {
            file.path.insert(0, "grader/");
            files.push_back(std::move(file));
        }
        return zipArchive(files);
    });
}

} // namespace reckoner::judge
