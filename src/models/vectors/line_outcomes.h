#pragma once

#include "models/vectors/vector_outcome.h"

#include <QStringList>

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

struct LineOutcomes {
    QList<LineOutcome> lines;
    /// Of the chosen line, if there is one.
    std::optional<VectorAnswer> answer;
};

/// `calculator` knows the fields. `chosen` is an index, or -1.
LineOutcomes calculateLines(vectors::Calculator calculator, const QStringList& lines, qsizetype chosen,
                            const JobControl& control);

/// The last line's answer with its working and every digit; nothing if it has a mistake.
std::optional<vectors::LineAnswer> lastLineInFull(vectors::Calculator calculator, const QStringList& lines,
                                                  const JobControl& control);

} // namespace reckoner::models
