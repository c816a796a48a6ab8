#include "judge/classroom/stored_results.h"
#include "judge/export/feedback.h"
#include "judge/export/gradebook_csv.h"
#include "judge/export/portal_gradebook.h"

#include <cstdint>

// The same bytes as an assignment, as Canvas's or Moodle's gradebook, and as all that a student can name or print.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace reckoner::judge;
    const std::string text(reinterpret_cast<const char*>(data), size);
    static const Assignment kSheet = builtInAssignments().back();
    Gradebook book{parseAssignment(text, "/nonexistent").value_or(kSheet)};
    Attempt attempt{Attempt::State::Judged, text, {Language::C, {{"a.c", text, true}}}};
    attempt.report.compilerOutput = text;
    attempt.report.compiled = size % 2 == 0;
    attempt.report.groups = {{"samples", GroupStatus::Failed, 0, Failure{.input = text, .mismatch = {text, text}}}};
    for (const Student& student : {Student{text}, Student{"ann", "1"}}) {
        book.results.grades.push_back({student, std::vector(book.assignment.problems.size(), attempt)});
    }
    book.marks = unpackMarks(text).value_or(Marks());
    gradebookCsv(book);
    feedbackPages(book);
    if (const auto portal = PortalSheet::read(text)) {
        fillGradebook(*portal, book, portal->columnFor("a").value_or("b"));
    }
    return 0;
}
