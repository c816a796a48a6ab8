#include "models/vectors/line_outcomes.h"

#include "models/common/strings.h"

namespace reckoner::models {
namespace {

/// The panel lists the steps on the way, the latest first.
VectorAnswer answerOfLine(vectors::LineAnswer line) {
    VectorAnswer answer{
        toQt(line.headline),     toQt(line.reason), line.holds.value_or(false), std::move(line.steps), {},
        preparePlot(line.figure)};
    for (auto index = static_cast<int>(answer.steps.size()) - 1;
         index >= 0 && answer.listed.size() < VectorAnswer::kMostListed; --index) {
        if (!answer.steps.at(index).answer.empty()) {
            answer.listed << index;
        }
    }
    return answer;
}

} // namespace

LineOutcomes calculateLines(WorkedLines worked, const QStringList& lines, qsizetype chosen, const JobControl& control) {
    vectors::Calculator& calculator = worked.calculator;
    LineOutcomes outcomes;
    outcomes.lines = std::move(worked.lines);
    for (qsizetype index = outcomes.lines.size(); index < lines.size() && !control.stopRequested(); ++index) {
        if (index == chosen) {
            outcomes.beforeChosen = std::make_shared<const WorkedLines>(WorkedLines{calculator, outcomes.lines});
        }
        const QString& line = lines[index];
        Result<vectors::LineAnswer> answer = calculator.enter(
            line.toStdString(), index == chosen ? vectors::LineDetail::Working : vectors::LineDetail::Result, control);
        if (answer) {
            outcomes.lines.append({line, toQt(answer->continuation)});
        } else {
            const Error& error = answer.error();
            // Not capitalised, since it may start with a name.
            outcomes.lines.append(
                {line, toQt(error.message), true, indexOfError(line, {{}, error.column > 0 ? 1U : 0U, error.column})});
        }
        if (index == chosen) {
            outcomes.answer =
                answer ? answerOfLine(std::move(*answer)) : VectorAnswer{.plot = preparePlot(calculator.figure())};
        }
    }
    return outcomes;
}

std::optional<vectors::LineAnswer> lastLineInFull(vectors::Calculator calculator, const QStringList& lines,
                                                  const JobControl& control) {
    calculator.writeInFull();
    Result<vectors::LineAnswer> answer = fail("there are no lines");
    for (qsizetype index = 0; index < lines.size(); ++index) {
        answer = calculator.enter(
            lines[index].toStdString(),
            index + 1 == lines.size() ? vectors::LineDetail::Working : vectors::LineDetail::Result, control);
    }
    return answer ? std::optional(std::move(*answer)) : std::nullopt;
}

} // namespace reckoner::models
