#include "models/common/document.h"

#include "storage/store.h"

#include <QElapsedTimer>

#include <algorithm>
#include <chrono>

namespace reckoner::models {
namespace {

constexpr std::chrono::milliseconds kTimeToPaint{20};
constexpr std::chrono::milliseconds kRetryDelay{3000};
/// A large state waits this many times as long as it took to save, so that saving never takes much of the window's
/// time.
constexpr int kRestAfterSaving = 20;

class StepCommand : public QUndoCommand {
public:
    StepCommand(const Step& step, int run, std::function<void()> back, std::function<void()> forth)
        : QUndoCommand(step.title), kind_(step.kind), run_(run), back_(std::move(back)), forth_(std::move(forth)) {}

    const QString& kind() const { return kind_; }

    void undo() override { back_(); }
    void redo() override { forth_(); }
    int id() const override { return run_; }

    bool mergeWith(const QUndoCommand* later) override {
        forth_ = static_cast<const StepCommand*>(later)->forth_;
        return true;
    }

private:
    QString kind_;
    int run_;
    std::function<void()> back_;
    std::function<void()> forth_;
};

} // namespace

DocumentBase::DocumentBase(storage::Store& store, QString name) : store_(store), name_(std::move(name)) {
    saving_.setSingleShot(true);
    saving_.setInterval(kTimeToPaint);
    connect(&saving_, &QTimer::timeout, this, &DocumentBase::saveNow);
    connect(&store, &storage::Store::flushRequested, this, &DocumentBase::saveNow);

    undoStack_.setUndoLimit(kMostSteps);
    connect(&undoStack_, &QUndoStack::indexChanged, this, &DocumentBase::endRun);
    connect(&undoStack_, &QUndoStack::cleanChanged, this, &DocumentBase::modifiedChanged);
}

// The stack signals as it empties itself.
DocumentBase::~DocumentBase() {
    undoStack_.blockSignals(true);
}

QString DocumentBase::kindToUndo() const {
    return undoStack_.canUndo() ? static_cast<const StepCommand*>(undoStack_.command(undoStack_.index() - 1))->kind()
                                : QString();
}

void DocumentBase::saveNow() {
    if (!std::exchange(unsaved_, false)) {
        return;
    }
    saving_.stop();
    QElapsedTimer clock;
    clock.start();
    unsaved_ = !write();
    const std::chrono::milliseconds rest{kRestAfterSaving * clock.elapsed()};
    saving_.setInterval(std::max(unsaved_ ? kRetryDelay : kTimeToPaint, rest));
    if (unsaved_) {
        saving_.start();
    } else if (written_) {
        written_();
    }
}

bool DocumentBase::write() {
    try {
        return store_.save(name_, toJson(), writeAlong_);
    } catch (const std::bad_alloc&) {
        store_.noteUnsaved(name_, tr("there is not enough free memory"));
        return false;
    }
}

void DocumentBase::saveAlong(std::function<bool()> write, std::function<void()> written) {
    writeAlong_ = std::move(write);
    written_ = std::move(written);
}

QJsonObject DocumentBase::load() const {
    return store_.load(name_);
}

void DocumentBase::noteChange() {
    unsaved_ = true;
    if (!saving_.isActive()) {
        saving_.start();
    }
    emit changed();
}

void DocumentBase::push(const Step& step, std::function<void()> undo, std::function<void()> redo) {
    if (!step.joins || step.kind != openRun_) {
        ++runNumber_;
        undoBytes_ += step.bytes;
    }
    // A QUndoStack cannot drop its oldest steps on request, so the history starts afresh.
    if (undoBytes_ > kMostUndoBytes && undoStack_.count() > 0) {
        undoStack_.clear();
        undoStack_.resetClean();
        undoBytes_ = step.bytes;
    }
    undoStack_.push(new StepCommand(step, runNumber_, std::move(undo), std::move(redo)));
    openRun_ = step.joins ? step.kind : QString();
}

} // namespace reckoner::models
