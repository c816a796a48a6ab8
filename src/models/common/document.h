#pragma once

#include <QJsonObject>
#include <QTimer>
#include <QUndoStack>

#include <concepts>
#include <functional>
#include <type_traits>
#include <utility>

namespace reckoner::storage {
class Store;
}

namespace reckoner::models {

/// One step of undo.
struct Step {
    /// For the Undo menu.
    QString title;
    /// Never translated, so that code can tell steps apart.
    QString kind = {};
    /// Steps of one kind that join, such as typing, are undone as one, up to endRun().
    bool joins = false;
    /// What undoing it keeps in memory, if that can be much.
    qsizetype bytes = 0;

    static Step run(const QString& title, const QString& kind) { return {title, kind, true}; }
};

/// The part of a Document that is the same for every type of state.
class DocumentBase : public QObject {
    Q_OBJECT

public:
    static constexpr int kMostSteps = 500;
    static constexpr qsizetype kMostUndoBytes = qsizetype{256} << 20;

    QUndoStack& undoStack() { return undoStack_; }
    /// The next step is undone on its own, whatever its kind.
    void endRun() { openRun_.clear(); }
    /// The kind of the step that Undo would take back.
    QString kindToUndo() const;

    /// Whether there are steps since the state was last written to a file of the user's. The store has it anyway.
    bool isModified() const { return !undoStack_.isClean(); }
    void setModified(bool modified) { modified ? undoStack_.resetClean() : undoStack_.setClean(); }

    /// For what a crash must not lose. Otherwise saving waits until the change has been painted.
    void saveNow();
    /// `write` joins each save's transaction, and `written` follows one that succeeded.
    void saveAlong(std::function<bool()> write, std::function<void()> written);

signals:
    void changed();
    void modifiedChanged();

protected:
    DocumentBase(storage::Store& store, QString name);
    ~DocumentBase() override;

    QJsonObject load() const;
    void noteChange();
    void push(const Step& step, std::function<void()> undo, std::function<void()> redo);

private:
    virtual QJsonObject toJson() const = 0;
    bool write();

    storage::Store& store_;
    QString name_;
    bool unsaved_ = false;
    QTimer saving_;
    std::function<bool()> writeAlong_;
    std::function<void()> written_;

    QUndoStack undoStack_;
    QString openRun_;
    int runNumber_ = 0;
    qsizetype undoBytes_ = 0;
};

/// A piece of a tab's state: loaded from the store, saved to it after every change, retried until that succeeds, and
/// undone step by step. `State` has toJson(), and a static fromJson() that gives whatever is missing its default.
template <typename State>
class Document final : public DocumentBase {
public:
    Document(storage::Store& store, const QString& name) : DocumentBase(store, name), state_(State::fromJson(load())) {}
    ~Document() override { saveNow(); }

    const State& state() const { return state_; }
    const State* operator->() const { return &state_; }

    // Changes that are no step of undo.

    void set(State next) {
        if (!isSame(state_, next)) {
            state_ = std::move(next);
            noteChange();
        }
    }
    void update(const std::function<void(State&)>& change) { set(changedBy(change)); }

    // Steps. One that changes nothing is dropped.

    void edit(const Step& step, State next) { editPart(step, std::identity(), std::move(next)); }
    void edit(const Step& step, const std::function<void(State&)>& change) { edit(step, changedBy(change)); }
    /// Undo brings back this member alone.
    template <typename Part>
    void edit(const Step& step, Part State::* part, std::type_identity_t<Part> next) {
        editPart(step, part, std::move(next));
    }

private:
    QJsonObject toJson() const override { return state_.toJson(); }

    template <typename Part>
    static bool isSame(const Part& one, const Part& other) {
        if constexpr (std::equality_comparable<Part>) {
            return one == other;
        } else {
            return false;
        }
    }

    State changedBy(const std::function<void(State&)>& change) const {
        State next = state_;
        change(next);
        return next;
    }

    template <typename Select, typename Part>
    void editPart(const Step& step, Select select, Part next) {
        const auto restorer = [this, select](Part value) {
            return [this, select, kept = std::move(value)] {
                std::invoke(select, state_) = kept;
                noteChange();
            };
        };
        if (const Part& present = std::invoke(select, state_); !isSame(present, next)) {
            push(step, restorer(present), restorer(std::move(next)));
        }
    }

    State state_;
};

} // namespace reckoner::models
