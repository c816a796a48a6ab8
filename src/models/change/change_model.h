#pragma once

#include "models/change/change_answer.h"
#include "models/common/background_job.h"
#include "models/common/document.h"

namespace reckoner::models {

/// The Change tab's state and its answer. Clearing, and edits to drawers and own sets,
/// can be undone.
class ChangeModel : public QObject {
    Q_OBJECT

public:
    struct SetChoice {
        QString id;
        QString name;
    };

    explicit ChangeModel(storage::Store& store, QObject* parent = nullptr);

    const ChangeState& state() const { return document_.state(); }
    /// While isBusy(), this is for a moment still the answer to an earlier state, and then a pending one.
    const ChangeAnswer& answer() const { return answer_; }
    bool isBusy() const { return job_.isRunning(); }
    /// For acting on the answer straight after typing: makes it that of the present state.
    void answerNow();
    QUndoStack& undoStack() { return document_.undoStack(); }
    QList<SetChoice> setChoices() const;

    void chooseSet(const QString& id);
    void setSale(bool isSale);
    void setUnit(change::Unit unit);
    void setText(ChangeField field, const QString& text);
    void setRounding(bool rounds);
    /// Empties the fields in view, for the next customer.
    void clear();
    /// Whether a sale's change of a dollar or more is being made in the four US coins alone.
    bool couldUseNotes() const;
    void useNotes();
    /// Shows a number of cents as the exercise would change it.
    void showExercise(const QString& cents);
    /// Shows the amount at which greedy first fails, if there is one.
    void showCounterexample();

    void setUsesDrawer(bool uses);
    void setDrawerCount(change::Money value, std::int64_t count);
    void emptyDrawer();
    bool canComplete() const;
    /// Takes the change out of the drawer, puts the payment in, and clears the fields for the next customer.
    Result<void> complete();
    /// Whether Undo would take back a sale or a payout, and not some other edit.
    bool canUndoCompletion() const;
    /// Adds the suggested extra payment to what was paid.
    void acceptExtraPayment();

    /// Keeps a set and chooses it. One with the same name is replaced; with no name, it is named after its values.
    Result<void> saveOwnSet(const QString& name, const QString& values);
    void removeOwnSet();

signals:
    void stateChanged();
    void answerChanged();

private:
    void refreshAnswer();
    void publishNoAnswer(bool isPending);
    void publish(ChangeAnswer answer);

    Document<ChangeState> document_;
    ChangeAnswer answer_;
    BackgroundJob job_{this};
};

} // namespace reckoner::models
