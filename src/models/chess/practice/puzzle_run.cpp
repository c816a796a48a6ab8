#include "models/chess/practice/puzzle_run.h"

#include "engines/chess/solver/endings/endings.h"
#include "engines/common/parallel.h"
#include "models/common/strings.h"

namespace reckoner::models {
namespace {

constexpr std::chrono::seconds kTimeToPrepare{3};
constexpr std::chrono::seconds kTimeToJudge{15};

} // namespace

PuzzleRun::PuzzleRun(QObject* parent) : QObject(parent), endings_(std::make_shared<chess::Endings>()) {
    connect(&job_, &BackgroundJob::failed, this, [this] {
        if (stage_ == Stage::Preparing) {
            first_ = fail(tr("the puzzle could not be prepared").toStdString());
            setStage(Stage::NoPuzzle);
        } else {
            ask(task_, moveBeforeTask_);
        }
    });
}

void PuzzleRun::start(const chess::Entry& entry) {
    first_ = fail("");
    judgement_.reset();
    hintText_.clear();
    shown_ = {.setup = entry.start};
    job_.start([entry, options = optionsFor(kTimeToPrepare)](
                   const JobControl& control) { return chess::taskOf(entry, options, control); },
               [this](Result<chess::Task> task) {
                   first_ = std::move(task);
                   first_ ? ask(*first_, {}) : setStage(Stage::NoPuzzle);
               });
    setStage(Stage::Preparing);
}

void PuzzleRun::stop() {
    job_.cancel();
    setStage(Stage::Idle);
}

QString PuzzleRun::instruction() const {
    if (stage_ == Stage::NoPuzzle) {
        return tr("This is not a puzzle.");
    }
    return first_ ? toQt(chess::instructionOf(stage_ == Stage::Solved ? *first_ : task_)) : QString();
}

QString PuzzleRun::remark() const {
    if (stage_ == Stage::NoPuzzle) {
        return toQt(first_.error());
    }
    if (judgement_ && judgement_->mark == chess::Mark::Unknown) {
        return toQt(judgement_->reason);
    }
    return hintText_.isEmpty() && stage_ == Stage::Asking ? toQt(task_.introduction) : hintText_;
}

std::optional<Exhibit> PuzzleRun::exhibit() const {
    if (stage_ == Stage::Idle) {
        return std::nullopt;
    }
    Exhibit exhibit = shown_;
    exhibit.takesMoves = stage_ == Stage::Asking;
    if (stage_ == Stage::Refuted) {
        exhibit.caption = tr("Click the board to try again.");
    } else if (stage_ == Stage::Solved || stage_ == Stage::NoPuzzle) {
        exhibit.caption = tr("Next, or the J key, brings another puzzle.");
    }
    return exhibit;
}

void PuzzleRun::play(chess::Move move) {
    if (stage_ != Stage::Asking) {
        return;
    }
    judgement_.reset();
    hintText_.clear();
    shown_ = {.setup = task_.position.after(move).setup(), .lastMove = move};
    job_.start([task = task_, move, options = optionsFor(kTimeToJudge)](
                   const JobControl& control) { return chess::judgeMove(task, move, options, control); },
               [this, move](chess::Judgement judgement) { conclude(move, std::move(judgement)); }, pause_);
    setStage(Stage::Thinking);
}

void PuzzleRun::hint() {
    if (stage_ == Stage::Refuted) {
        retry();
    }
    if (stage_ != Stage::Asking) {
        return;
    }
    if (hint_) {
        showHint();
        return;
    }
    job_.start([task = task_, options = optionsFor(kTimeToJudge)](
                   const JobControl& control) { return chess::hintFor(task, options, control); },
               [this](std::optional<chess::Move> move) {
                   hint_ = move;
                   showHint();
               });
}

bool PuzzleRun::canRetry() const {
    return stage_ == Stage::Thinking || stage_ == Stage::Refuted || stage_ == Stage::Solved ||
           (stage_ == Stage::Asking && task_.position != first_->position);
}

void PuzzleRun::retry() {
    if (canRetry()) {
        job_.cancel();
        judgement_.reset();
        stage_ == Stage::Refuted || stage_ == Stage::Thinking ? ask(task_, moveBeforeTask_) : ask(*first_, {});
    }
}

void PuzzleRun::ask(const chess::Task& task, chess::Move lastMove) {
    task_ = task;
    moveBeforeTask_ = lastMove;
    hint_.reset();
    hintText_.clear();
    shown_ = {.setup = task_.position.setup(), .lastMove = lastMove};
    setStage(Stage::Asking);
}

void PuzzleRun::conclude(chess::Move move, chess::Judgement judgement) {
    const chess::Move reply = judgement.reply;
    if (!reply.isPass()) {
        shown_ = {.setup = task_.position.after(move).after(reply).setup(), .lastMove = reply};
    }
    judgement_ = std::move(judgement);
    if (judgement_->rest) {
        ask(*judgement_->rest, shown_.lastMove);
    } else if (judgement_->mark == chess::Mark::Solved) {
        emit solved();
        setStage(Stage::Solved);
    } else {
        shown_.arrows = {{move.from(), move.to(), chess::ArrowKind::Failed}};
        if (!reply.isPass()) {
            shown_.arrows.push_back({reply.from(), reply.to(), chess::ArrowKind::Cover});
        }
        if (judgement_->mark == chess::Mark::Wrong) {
            emit stumbled();
        }
        setStage(Stage::Refuted);
    }
}

void PuzzleRun::showHint() {
    if (hint_) {
        const bool inFull = !shown_.shapes.empty();
        shown_.shapes = {{hint_->from(), inFull ? hint_->to() : hint_->from()}};
        hintText_ = toQt(chess::describeHint(task_.position, *hint_, inFull));
        emit stumbled();
    } else {
        hintText_ = tr("No hint could be found in time.");
    }
    emit changed();
}

void PuzzleRun::setStage(Stage stage) {
    stage_ = stage;
    emit changed();
}

chess::SolveOptions PuzzleRun::optionsFor(std::chrono::seconds time) const {
    return {.threads = coreCount(), .timeLimit = time, .endings = endings_};
}

} // namespace reckoner::models
