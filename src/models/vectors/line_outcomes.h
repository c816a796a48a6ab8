#pragma once

#include "models/vectors/vector_outcome.h"

#include <QStringList>

#include <memory>

namespace reckoner::models {

/// What one line of the calculator comes to.
struct LineOutcome {
    QString line;
    /// "= 2√5 ≈ 4.472135955", or the mistake.
    QString result = {};
    bool failed = false;
    /// Where the mistake is in the line, or -1.
    qsizetype place = -1;
};

/// The calculator after its fields and its first lines, so that a key in a later line need not work them out again.
struct WorkedLines {
    vectors::Calculator calculator;
    QList<LineOutcome> lines = {};
};

struct LineOutcomes {
    QList<LineOutcome> lines;
    /// Of the chosen line, if there is one.
    std::optional<VectorAnswer> answer;
    std::shared_ptr<const WorkedLines> beforeChosen;
};

/// `worked` has reached no further than the chosen line. `chosen` is an index, or -1.
LineOutcomes calculateLines(WorkedLines worked, const QStringList& lines, qsizetype chosen, const JobControl& control);

/// The last line's answer with its working and every digit; nothing if it has a mistake.
std::optional<vectors::LineAnswer> lastLineInFull(vectors::Calculator calculator, const QStringList& lines,
                                                  const JobControl& control);

} // namespace reckoner::models
