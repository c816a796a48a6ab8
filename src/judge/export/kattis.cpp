#include "engines/common/text.h"
#include "judge/archive/zip.h"
#include "judge/export/packages.h"

#include <fmt/format.h>
#include <yaml-cpp/emitter.h>

#include <algorithm>
#include <filesystem>

namespace reckoner::judge {
namespace {

constexpr const char* kValidator =
#include "embedded/judge/kattis/validate.py.inc"
    ;

std::string problemYaml(const Suite& suite) {
    // Left to itself, Kattis's comparison ignores case.
    const char* flags = suite.settings().strict ? "case_sensitive space_change_sensitive" : "case_sensitive";
    YAML::Emitter yaml;
    yaml << YAML::BeginMap << "name" << std::string(suite.exercise().title()) << "source" << "Reckoner" << "license"
         << "educational" << "rights_owner" << "Reckoner" << "validation" << "default" << "validator_flags" << flags
         << YAML::EndMap;
    return fmt::format("{}\n", yaml.c_str());
}

/// The statements use no Markdown but paragraphs and code spans.
std::string latexStatement(const Exercise& exercise) {
    std::string latex = fmt::format("\\problemname{{{}}}\n\n", exercise.title());
    bool inCode = false;
    for (const char letter : exercise.statement()) {
        if (letter == '`') {
            inCode = !inCode;
            latex += inCode ? "\\texttt{" : "}";
        } else {
            latex += std::string_view("$%&#_{}").find(letter) != std::string_view::npos ? "\\" : "";
            latex += letter;
        }
    }
    return latex;
}

void addTestData(const Suite& suite, std::vector<ArchiveFile>& files) {
    const Exercise& exercise = suite.exercise();
    for (const Group* group : suite.groups()) {
        const auto position = group - exercise.groups().data();
        int number = 0;
        for (const TestCase& test : suite.tests(*group)) {
            const std::string stem = fmt::format("data/{}/{}-{}-{:04}", position == 0 ? "sample" : "secret", position,
                                                 group->name, ++number);
            files.push_back({stem + ".in", test.input});
            files.push_back({stem + ".ans", exercise.answer(test.input).value()});
            files.push_back({stem + ".desc", test.theme + "\n"});
        }
    }
}

} // namespace

Result<std::string> kattisZip(const Suite& suite, std::string_view fileName) {
    const Exercise& exercise = suite.exercise();
    if (!exercise.hasFixedAnswers()) {
        return fail(fmt::format("{} has no fixed answers, so it cannot be a Kattis problem", exercise.name()));
    }
    if (suite.groups().back() == exercise.groups().data()) {
        return fail("a Kattis problem needs secret tests, and only the samples are switched on");
    }
    const std::filesystem::path path(fileName);
    const std::string name = path.stem();
    const bool plain =
        std::ranges::all_of(name, [](char letter) { return isDigit(letter) || (letter >= 'a' && letter <= 'z'); });
    if (!plain || (path.extension() != ".zip" && path.extension() != ".kpp")) {
        return fail(fmt::format("a Kattis package is named with small letters and digits only, such as {}.zip",
                                exercise.name()));
    }
    std::vector<ArchiveFile> files{
        {"problem.yaml", problemYaml(suite)},
        {"problem_statement/problem.en.tex", latexStatement(exercise)},
        {"submissions/accepted/solution.c", std::string(exercise.solution())},
        {"input_validators/validate.py", replaceAll(kValidator, "EXERCISE_NAME", exercise.name())}};
    addTestData(suite, files);
    for (ArchiveFile& file : files) {
        file.path = name + "/" + file.path;
    }
    return zipArchive(files);
}

} // namespace reckoner::judge
