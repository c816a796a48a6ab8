#include "models/chess/solve/problem_model.h"

#include "engines/chess/game/credits.h"
#include "engines/chess/notation/fen.h"
#include "engines/chess/solver/report/solution_pgn.h"
#include "engines/chess/solver/report/solution_text.h"
#include "engines/chess/solver/solver.h"
#include "engines/common/parallel.h"
#include "models/common/strings.h"

namespace reckoner::models {
namespace {

/// An answer found this quickly is painted together with the edit, with no "Solving…" between.
constexpr std::chrono::milliseconds kWithinFrame{4};
constexpr double kShareOfKeys = 0.5;

bool isKnown(const chess::Solution& solution) {
    return solution.soundness != chess::Soundness::Unknown;
}

chess::Solution solvePart(const chess::Problem& problem, chess::Detail detail, const JobControl& control) {
    const bool isKeys = detail == chess::Detail::Keys;
    const auto report = [&](double share) {
        control.report(isKeys ? share * kShareOfKeys : std::lerp(kShareOfKeys, 1.0, share));
    };
    return chess::solve(problem, {.detail = detail, .threads = coreCount()}, {control.stop, report});
}

} // namespace

ProblemModel::ProblemModel(const ChessModel& model, const Workspace& workspace, QObject* parent)
    : QObject(parent), model_(model), workspace_(workspace),
      arrangement_(workspace.activity(), workspace.hidesSolution()) {
    connect(&model, &ChessModel::shownChanged, this, &ProblemModel::follow);
    connect(&workspace, &Workspace::changed, this, [this] {
        const std::pair arrangement(workspace_.activity(), workspace_.hidesSolution());
        if (arrangement != std::exchange(arrangement_, arrangement)) {
            forgetAttempt();
            follow();
            emit changed();
        }
    });
    connect(&solving_, &BackgroundJob::progressed, this, &ProblemModel::progressed);
    connect(&solving_, &BackgroundJob::failed, this, [this] {
        stopping_.request_stop();
        emit changed();
    });
    connect(&trying_, &BackgroundJob::failed, this, &ProblemModel::changed);
    follow();
}

void ProblemModel::stop() {
    if (isSolving()) {
        stopping_.request_stop();
    }
    if (isTrying()) {
        forgetAttempt();
        emit changed();
    }
}

void ProblemModel::solveAgain() {
    if (problem_) {
        solve();
        emit changed();
    }
}

void ProblemModel::tryMove(chess::Move move) {
    if (!problem_) {
        return;
    }
    forgetAttempt();
    trying_.start(
        [problem = *problem_, move](const JobControl& control) {
            return chess::tryMove(problem, move, {.threads = coreCount()}, control);
        },
        [this](chess::Attempt attempt) {
            attempt_ = std::make_shared<const chess::Attempt>(std::move(attempt));
            emit changed();
        });
    emit changed();
    showVariation(Variation{problem_->position, move,
                            toQt(chess::moveText({problem_->position, move, chess::MoveRole::Continuation}))});
}

void ProblemModel::showVariation(std::optional<Variation> variation) {
    if (variation || variation_) {
        variation_ = std::move(variation);
        emit variationChanged();
    }
}

std::optional<Exhibit> ProblemModel::exhibit() const {
    if (!variation_) {
        return std::nullopt;
    }
    const auto& [before, move, line] = *variation_;
    return Exhibit{.setup = before.after(move).setup(),
                   .lastMove = move,
                   .arrows = {{move.from(), move.to(), chess::ArrowKind::Move}},
                   .caption = tr("%1 · Click the board, or press Esc, to go back.").arg(line)};
}

std::string ProblemModel::toText() const {
    const chess::Entry& entry = model_.state().entry;
    const std::string credits = chess::creditsOf(entry).author.empty() ? "" : entry.title() + '\n';
    return credits + chess::toShortFen(solution_->problem.position.setup()) + "  " +
           chess::toString(solution_->problem.stipulation) + "\n\n" + chess::toText(*solution_);
}

std::string ProblemModel::toPgn() const {
    return chess::toPgn(*solution_, model_.state().entry);
}

// A search goes on while another page is open, until the position changes.
void ProblemModel::follow() {
    if (Result<chess::Problem> problem = posed(); problem != problem_) {
        problem_ = std::move(problem);
        solving_.cancel();
        solution_.reset();
        stopping_ = {};
        forgetAttempt();
    } else if (solution_ != nullptr || isSolving() || !problem_) {
        return;
    }
    if (problem_ && workspace_.activity() == Activity::Solve) {
        solve();
    }
    emit changed();
}

Result<chess::Problem> ProblemModel::posed() const {
    const chess::ProblemDetails& details = model_.state().entry.problem;
    if (!details.unsupported.empty()) {
        return fail(tr("%1. Change the board to solve it as a position of your own")
                        .arg(toQt(details.unsupported))
                        .toStdString());
    }
    // A move that is being tried is no edit, and must not start a search for the other side.
    const chess::Setup& setup = workspace_.hidesSolution() ? model_.setup() : model_.shown().setup;
    return model_.stipulation().and_then([&](chess::Stipulation stipulation) {
        return chess::makeProblem(setup, stipulation, model_.intendedSolutions());
    });
}

void ProblemModel::solve() {
    stopping_ = {};
    chess::Solution quick = chess::solve(*problem_, {.timeLimit = kWithinFrame});
    const bool isComplete = isKnown(quick) && quick.listedInFull;
    solution_ = isKnown(quick) ? std::make_shared<const chess::Solution>(std::move(quick)) : nullptr;
    if (!isComplete) {
        solveInBackground();
    }
}

// The keys come first and alone, because listing the play takes several times as long.
void ProblemModel::solveInBackground() {
    const auto deliver = [this](const std::shared_ptr<const chess::Solution>& solution) {
        solution_ = solution;
        emit changed();
    };
    const auto work = [this, deliver, problem = *problem_, keys = solution_,
                       stopping = stopping_](const JobControl& job) mutable {
        // Unlike a cancelled job, a stopped one still has its say.
        const std::stop_callback onCancel(job.stop, [&stopping] { stopping.request_stop(); });
        const JobControl control{stopping.get_token(), job.onProgress};
        if (keys == nullptr) {
            keys = std::make_shared<const chess::Solution>(solvePart(problem, chess::Detail::Keys, control));
            if (!isKnown(*keys)) {
                return keys;
            }
            solving_.post(job, [deliver, keys] { deliver(keys); });
        }
        chess::Solution full = solvePart(problem, chess::Detail::Full, control);
        return isKnown(full) ? std::make_shared<const chess::Solution>(std::move(full)) : keys;
    };
    solving_.start(work, deliver);
}

void ProblemModel::forgetAttempt() {
    trying_.cancel();
    attempt_.reset();
    showVariation({});
}

} // namespace reckoner::models
