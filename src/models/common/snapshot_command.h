#pragma once

#include <QUndoCommand>

#include <functional>
#include <utility>

namespace reckoner::models {

/// An edit as the whole state before and after it. Pushing it onto a stack applies `after`.
template <typename State>
class SnapshotCommand : public QUndoCommand {
public:
    using Apply = std::function<void(const State&)>;

    /// Edits in a row with the same `mergeId`, such as typing, are undone as one.
    SnapshotCommand(const QString& text, State before, State after, Apply apply, int mergeId = -1)
        : QUndoCommand(text), before_(std::move(before)), after_(std::move(after)), apply_(std::move(apply)),
          mergeId_(mergeId) {}

    void undo() override { apply_(before_); }
    void redo() override { apply_(after_); }
    int id() const override { return mergeId_; }

    bool mergeWith(const QUndoCommand* other) override {
        const auto* later = dynamic_cast<const SnapshotCommand*>(other);
        if (later != nullptr) {
            after_ = later->after_;
        }
        return later != nullptr;
    }

private:
    State before_;
    State after_;
    Apply apply_;
    int mergeId_;
};

/// For QUndoStack::setUndoLimit, so that a long day of edits does not keep growing.
inline constexpr int kUndoLimit = 500;

} // namespace reckoner::models
