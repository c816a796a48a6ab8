#pragma once

#include "models/common/background_job.h"
#include "models/common/document.h"
#include "models/vectors/line_outcomes.h"
#include "models/vectors/vectors_state.h"

namespace reckoner::models {

/// The calculator's lines, the draft that is being typed, and which of them the tab answers.
class CalculatorModel : public QObject {
    Q_OBJECT

public:
    CalculatorModel(Document<VectorsState>& document, QObject* parent);

    const QStringList& lines() const { return document_->lines; }
    const QString& draft() const { return draft_; }
    /// The line that the draft will replace, or -1 if it is a new one.
    qsizetype edited() const { return edited_; }
    /// The line that is answered, which is lines().size() for a new draft; -1 if the fields are.
    qsizetype chosen() const;
    /// With the draft in its place. While isRunning(), these still belong to earlier lines.
    const LineOutcomes& outcomes() const { return outcomes_; }
    /// Null while there is no draft, or it is still being worked out.
    const LineOutcome* draftOutcome() const;
    bool isRunning() const { return calculation_.isRunning() || writing_.isRunning(); }
    bool isSlow() const { return calculation_.isBusy() || writing_.isBusy(); }

    /// A calculator that knows the fields.
    void setFields(const vectors::Calculator& fields);

    void type(const QString& text);
    /// Keeps the draft as a line, unless it is known to have a mistake.
    void enter();
    /// Drops the draft, or with none goes back to the fields.
    void escape();
    void choose(qsizetype line);
    void edit(qsizetype line);
    void remove(qsizetype line);
    void clear();
    /// After the lines that are there, with the last one chosen.
    void append(const QStringList& more, const QString& undoText);

    /// These answer with written(), for the chosen line.
    void writeStep(int step);
    void writeWorking(vectors::Markup markup);

signals:
    /// The lines, the draft or the choice.
    void changed();
    void outcomesChanged();
    void busyChanged();
    void written(const QString& text, const QString& what);
    void refused(const QString& reason);

private:
    QStringList linesWithDraft() const;
    void store(const QString& undoText, const QStringList& next, qsizetype choice);
    void followLines();
    void recalculate();
    void write(const QString& what, std::function<std::string(const vectors::LineAnswer&)> text);

    Document<VectorsState>& document_;
    vectors::Calculator fields_;
    /// The lines as they were last seen, to tell an undo from a change of the fields.
    QStringList followed_;
    QString draft_;
    qsizetype edited_ = -1;
    qsizetype selected_ = -1;
    LineOutcomes outcomes_;

    BackgroundJob calculation_{this};
    BackgroundJob writing_{this};
};

} // namespace reckoner::models
