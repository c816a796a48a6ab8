#include "engines/common/text.h"
#include "judge/archive/zip.h"
#include "judge/classroom/code/digest.h"
#include "judge/exercises/statement_products.h"
#include "judge/export/packages.h"

#include <cmark.h>
#include <fmt/format.h>
#include <yaml-cpp/emitter.h>

#include <algorithm>
#include <cstdlib>
#include <filesystem>

namespace reckoner::judge {
namespace {

constexpr const char* kValidator =
#include "embedded/judge/kattis/validate.py.inc"
    ;
constexpr const char* kKnownInputsValidator =
#include "embedded/judge/kattis/validate_known.py.inc"
    ;

std::string validatorFlags(const Suite& suite) {
    const Comparison& comparison = suite.exercise().comparison();
    // Left to itself, Kattis's comparison ignores case.
    if (suite.settings().strict || comparison.by == CompareBy::Bytes) {
        return "case_sensitive space_change_sensitive";
    }
    return comparison.by == CompareBy::Numbers
               ? fmt::format("case_sensitive float_absolute_tolerance {}", comparison.tolerance)
               : "case_sensitive";
}

std::string problemYaml(const Suite& suite) {
    const bool isOwn = !suite.exercise().folder().empty();
    YAML::Emitter yaml;
    yaml << YAML::BeginMap << "name" << std::string(suite.exercise().title());
    if (!isOwn) {
        yaml << "source" << "Reckoner" << "license" << "educational" << "rights_owner" << "Reckoner";
    }
    yaml << "validation" << "default" << "validator_flags" << validatorFlags(suite) << YAML::EndMap;
    return fmt::format("{}\n", yaml.c_str());
}

std::string latexOf(cmark_node* document) {
    const std::unique_ptr<cmark_node, decltype(&cmark_node_free)> owned(document, cmark_node_free);
    const std::unique_ptr<char, decltype(&std::free)> latex(cmark_render_latex(document, CMARK_OPT_DEFAULT, 0),
                                                            std::free);
    return latex.get();
}

std::string latexStatement(const Exercise& exercise) {
    cmark_node* title = cmark_node_new(CMARK_NODE_TEXT);
    cmark_node_set_literal(title, std::string(exercise.title()).c_str());
    const std::string statement = escapingProducts(exercise.statement());
    return fmt::format("\\problemname{{{}}}\n\n{}", trim(latexOf(title)),
                       latexOf(cmark_parse_document(statement.data(), statement.size(), CMARK_OPT_DEFAULT)));
}

void addTestData(const Suite& suite, std::vector<ArchiveFile>& files) {
    const Exercise& exercise = suite.exercise();
    for (const Group* group : suite.groups()) {
        const auto position = group - exercise.groups().data();
        int number = 0;
        for (const TestCase& test : suite.tests(*group)) {
            // Kattis forgives nothing.
            if (test.forgivesSlowness || suite.settings().advice.contains(group->name)) {
                continue;
            }
            const std::string stem = fmt::format("data/{}/{}-{}-{:04}", group->name == "samples" ? "sample" : "secret",
                                                 position, group->name, ++number);
            files.push_back({stem + ".in", test.input});
            files.push_back({stem + ".ans", exercise.answer(test.input).value()});
            files.push_back({stem + ".desc", test.theme + "\n"});
        }
    }
}

void addPrograms(const Exercise& exercise, std::vector<ArchiveFile>& files) {
    const std::vector<SubmissionFile>& model = exercise.model().files;
    for (const SubmissionFile& file : model) {
        const std::string ending = std::filesystem::path(file.name).extension().string();
        files.push_back(
            {"submissions/accepted/solution" + (model.size() == 1 ? ending : '/' + file.name), file.content});
    }
    for (const SubmissionFile& file : exercise.support().files) {
        for (const char* language : {"c", "cpp"}) {
            files.push_back({fmt::format("include/{}/{}", language, file.name), file.content});
        }
    }
}

/// A generator says nothing of which inputs are allowed, so a teacher's exercise vouches for its own tests only.
std::string inputValidator(const Exercise& exercise, const std::vector<ArchiveFile>& files) {
    if (exercise.folder().empty()) {
        return replaceAll(kValidator, "EXERCISE_NAME", exercise.name());
    }
    std::string digests;
    for (const ArchiveFile& file : files) {
        if (file.path.ends_with(".in")) {
            Digest digest;
            digest.add(file.content);
            digests += digest.text() + ' ';
        }
    }
    return replaceAll(kKnownInputsValidator, "KNOWN_DIGESTS", digests);
}

std::string kattisName(std::string_view text) {
    std::string name = lowercase(text);
    std::erase_if(name, [](char letter) { return !isDigit(letter) && !isLetter(letter); });
    return name;
}

} // namespace

std::string kattisFileName(const Exercise& exercise) {
    const std::string name = kattisName(exercise.name());
    return (name.empty() ? "problem" : name) + ".zip";
}

Result<std::string> kattisZip(const Exercise& exercise, const Settings& settings, std::string_view fileName,
                              const Judging& judging) {
    if (!exercise.hasFixedAnswers()) {
        return fail(fmt::format("{} has no fixed answers, so it cannot be a Kattis problem", exercise.name()));
    }
    const std::filesystem::path path(fileName);
    const std::string name = path.stem().string();
    if (name != kattisName(name) || (path.extension() != ".zip" && path.extension() != ".kpp")) {
        return fail(fmt::format("a Kattis package is named with small letters and digits only, such as {}",
                                kattisFileName(exercise)));
    }
    const auto suite = prepareSuite(exercise, settings, judging);
    if (!suite) {
        return fail(suite.error());
    }
    std::vector<ArchiveFile> files{{"problem.yaml", problemYaml(**suite)},
                                   {"problem_statement/problem.en.tex", latexStatement(exercise)}};
    addTestData(**suite, files);
    if (!files.back().path.starts_with("data/secret/")) {
        return fail("a Kattis problem needs secret tests, and only the samples are switched on");
    }
    files.push_back({"input_validators/validate.py", inputValidator(exercise, files)});
    addPrograms(exercise, files);
    for (ArchiveFile& file : files) {
        file.path = name + "/" + file.path;
    }
    return zipArchive(files);
}

} // namespace reckoner::judge
