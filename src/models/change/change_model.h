#pragma once

#include "models/change/change_answer.h"
#include "models/change/own_set_draft.h"
#include "models/common/background_job.h"
#include "models/common/document.h"

#include <QTimer>

namespace reckoner::models {

/// The Change tab's state and its answer. Clearing, and edits to drawers, counts and own sets, can be undone.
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
    /// The mistake to show, if there is one. It waits for a pause in typing, and what is half typed waits for Enter.
    std::optional<ChangeAnswer::Mistake> complaint() const;
    bool isBusy() const { return job_.isRunning(); }
    /// For acting straight after typing: waits for the answer to the present state. An edit calls the action off.
    void whenAnswered(std::function<void()> action);
    bool isWaitingToAct() const { return afterAnswer_ != nullptr; }
    QUndoStack& undoStack() { return document_.undoStack(); }
    QList<SetChoice> setChoices() const;

    void chooseSet(const QString& id);
    void setPage(ChangePage page);
    void setUnit(change::Unit unit);
    void setText(ChangeField field, const QString& text);
    void setRounding(bool rounds);
    /// Whether a price can lie midway between two cash amounts, in a currency that leaves the rule to the shop.
    bool offersHalfRule() const;
    void setHalf(change::Half half);
    /// Empties the fields in view.
    void clear();
    /// Whether a sale's change of a dollar or more is being made, or a count begun, in the four US coins alone.
    bool couldUseNotes() const;
    /// Goes from the four US coins to all US money. Any other set stays.
    void useNotes();
    /// Shows a number of cents as the exercise would change it.
    void showExercise(const QString& cents);
    /// Shows the amount at which greedy first fails, if there is one.
    void showCounterexample();

    void setUsesDrawer(bool uses);
    void setDrawerCount(change::Money value, std::int64_t count);
    void emptyDrawer();
    bool canComplete() const;
    /// Ends a sale or a payout once it is answered. With a drawer, that takes the change out, puts the payment in and
    /// clears the fields. What is only half typed now counts as a mistake.
    void complete();
    /// Whether Undo would take back a sale or a payout, and not some other edit.
    bool canUndoCompletion() const;
    /// Adds the suggested extra payment to what was paid.
    void acceptExtraPayment();

    /// Empty text takes the count back.
    void setCounted(change::Money value, const QString& text);
    bool hasCount() const;
    /// Whether there is a cash-up to copy or print: something is counted, and every field can be read.
    bool canReport() const { return hasCount() && !answer_.mistake; }
    /// Makes the float, or else all that was counted, the drawer that sales are recorded in from now on.
    void startNewDay();

    /// Keeps a set and chooses it. One with the same name is replaced.
    tl::expected<void, OwnSetDraft::Mistake> saveOwnSet(const OwnSetDraft& draft);
    void removeOwnSet();

signals:
    void stateChanged();
    void answerChanged();
    /// The next customer can be served.
    void completed();
    /// A few words on what went into the drawer's records.
    void recorded(const QString& text);

private:
    void refreshAnswer();
    void publishNoAnswer(bool isPending);
    void publish(ChangeAnswer answer);
    /// Shows a mistake that was held back. False if there is none.
    bool showMistake();
    void takeFromDrawer();

    Document<ChangeState> document_;
    ChangeAnswer answer_;
    std::function<void()> afterAnswer_;
    QTimer typingPause_;
    BackgroundJob job_{this};
};

} // namespace reckoner::models
