#pragma once

#include "engines/vectors/calculator/calculator.h"
#include "models/vectors/plot_data.h"
#include "models/vectors/vector_inputs.h"

namespace reckoner::models {

/// One way to read a text that leaves something open.
struct ReadingChoice {
    QString label;
    vectors::ReadOptions options;
};

/// How a text was read, or why it could not be.
struct ReadingReport {
    QString message;
    bool failed = false;
    /// Where the mistake is in the text, or -1.
    qsizetype place = -1;
    QList<ReadingChoice> choices = {};
};

/// What the panel, the working and the plot show, for the fields or for a line of the calculator.
struct VectorAnswer {
    static constexpr int kMostListed = 9;

    /// Empty when there is no answer; `reason` then says why.
    QString headline = {};
    QString reason = {};
    bool isGoodNews = false;
    /// Their answers are short enough for the panel.
    std::vector<vectors::Step> steps = {};
    /// The steps that the panel lists, in its order.
    QList<int> listed = {};
    /// Null if there is nothing to draw. With no answer it has only the vectors that could be read.
    std::shared_ptr<const PlotData> plot = {};
};

/// Everything that follows from the two fields.
struct VectorOutcome {
    std::array<ReadingReport, 2> readings;
    std::array<QString, 2> names{"a", "b"};
    VectorAnswer answer;

    /// At most one of these is set.
    std::shared_ptr<const vectors::Analysis> analysis;
    std::shared_ptr<const vectors::LoneVector> lone;
    bool fractions = false;
    /// It knows the two vectors, and no lines yet.
    vectors::Calculator calculator;
};

/// Answers are written as fractions if an input was, or if `alwaysFractions` is set.
VectorOutcome calculateVectors(const VectorInputs& inputs, bool alwaysFractions, const JobControl& control);

/// An error's line and column, which counts whole characters, as an index into the text; -1 if it has no place.
qsizetype indexOfError(const QString& text, const Error& error);

/// What to call the choice of each decimal mark.
struct MarkLabels {
    QString comma;
    QString point;
};

/// The decimal marks with which a refused text can be read after all.
QList<ReadingChoice> markChoices(std::string_view text, const MarkLabels& labels,
                                 const std::function<bool(const vectors::ReadOptions&)>& reads);

QString tooMuchVectorText();

} // namespace reckoner::models
