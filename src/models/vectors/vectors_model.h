#pragma once

#include "models/common/background_job.h"
#include "models/common/document.h"
#include "models/vectors/calculator_model.h"
#include "models/vectors/vector_import.h"
#include "models/vectors/vectors_state.h"

namespace reckoner::models {

/// The two vectors as written, and all that follows from them. Reading and arithmetic run on another thread.
class VectorsModel : public QObject {
    Q_OBJECT

public:
    explicit VectorsModel(storage::Store& store, QObject* parent = nullptr);

    const VectorInputs& inputs() const { return document_->inputs; }
    bool isEmpty() const { return inputs()[0].text.isEmpty() && inputs()[1].text.isEmpty(); }
    /// While isBusy(), this still belongs to earlier inputs.
    const VectorOutcome& outcome() const { return outcome_; }
    /// The last file or text that was opened for both vectors; empty once they are edited.
    const VectorImport& import() const { return import_; }
    CalculatorModel& calculator() { return calculator_; }
    /// Whether the calculator's chosen line is answered, rather than the fields.
    bool answersLine() const { return calculator_.outcomes().answer.has_value(); }
    const VectorAnswer& answer() const { return answersLine() ? *calculator_.outcomes().answer : outcome_.answer; }
    bool isBusy() const;
    /// Busy for long enough to show it.
    bool isSlow() const;
    QUndoStack& undoStack() { return document_.undoStack(); }

    /// Runs of typing, and of moves of one tip, are undone as one, up to finishEdit().
    void type(int side, const QString& text);
    void moveTip(int side, const vectors::Vector& entries);
    void finishEdit() { document_.endRun(); }

    /// Replaces one vector, or both if the text turns out to hold two.
    void paste(int side, const QString& text);
    void chooseReading(int side, const vectors::ReadOptions& options);
    void load(const VectorInputs& inputs, const QString& undoText);
    void swapSides();

    /// A source that is refused leaves the vectors as they were. An empty `encoding` is detected.
    void open(const VectorSource& source, const QString& encoding = {});
    bool canReopen() const { return !openPath_.isEmpty(); }
    void reopenIn(const QString& encoding) { open({openPath_, {}}, encoding); }
    /// These two read the open table again.
    void chooseTableReading(const vectors::ReadOptions& options);
    void pickCells(int side, const vectors::CellRange& cells);
    void closeImport();

    bool alwaysFractions() const { return document_->alwaysFractions; }
    void setAlwaysFractions(bool on);
    const PlotLayers& layers() const { return document_->layers; }
    void setLayers(const PlotLayers& layers);

    /// These answer with written() or refused(). A result has all its entries and digits; the working shortens very
    /// long vectors.
    void writeResult(vectors::Topic topic);
    /// Of answer().
    void writeStep(int step);
    void writeWorking(vectors::Markup markup);

signals:
    void inputsChanged();
    void outcomeChanged();
    void answerChanged();
    void importChanged();
    void busyChanged();
    void written(const QString& text, const QString& what);
    void refused(const QString& reason);

private:
    bool isLong() const;
    VectorInputs inputsWith(int side, VectorText text) const;
    void edit(Step step, VectorInputs next);
    void followInputs();
    void recalculate();
    void readTableAgain(const vectors::ReadOptions& options, const MarkedCells& picked);
    void adopt(VectorImport import, const Step& step);

    Document<VectorsState> document_;
    CalculatorModel calculator_{document_, this};
    /// What was last sent to be calculated.
    VectorInputs calculated_;
    VectorOutcome outcome_;
    QString openPath_;
    VectorImport import_;
    bool isAdopting_ = false;

    BackgroundJob calculation_{this};
    BackgroundJob opening_{this};
    BackgroundJob writing_{this};
};

} // namespace reckoner::models
