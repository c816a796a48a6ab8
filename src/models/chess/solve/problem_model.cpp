#include "models/chess/solve/problem_model.h"

#include "engines/chess/game/credits.h"
#include "engines/chess/notation/fen.h"
#include "engines/chess/notation/symbols.h"
#include "engines/chess/solver/endings/endings.h"
#include "engines/chess/solver/report/solution_pgn.h"
#include "engines/chess/solver/report/solution_text.h"
#include "engines/chess/solver/solver.h"
#include "engines/common/parallel.h"
#include "models/common/strings.h"

namespace reckoner::models {
namespace {

/// An answer found this quickly is painted together with the edit, with no "Solving…" between.
constexpr std::chrono::milliseconds kWithinFrame{4};
constexpr int kFewestMovesOfALongMate = 6;

bool isKnown(const chess::Solution& solution) {
    return solution.soundness != chess::Soundness::Unknown;
}

} // namespace

ProblemModel::ProblemModel(const ChessModel& model, const Workspace& workspace, QObject* parent)
    : QObject(parent), model_(model), workspace_(workspace),
      options_{.threads = coreCount(), .endings = std::make_shared<chess::Endings>()},
      arrangement_(workspace.activity(), workspace.hidesSolution()) {
    connect(&model, &ChessModel::shownChanged, this, &ProblemModel::follow);
    connect(&workspace, &Workspace::changed, this, [this] {
        const std::pair arrangement(workspace_.activity(), workspace_.hidesSolution());
        if (arrangement != std::exchange(arrangement_, arrangement)) {
            forgetAttempt();
            follow();
            emit variationChanged();
        }
        emit changed();
    });
    connect(&twins_, &TwinModel::chose, this, [this] {
        showsTwin_ = true;
        follow();
        emit variationChanged();
    });
    connect(&solving_, &BackgroundJob::progressed, this, &ProblemModel::progressed);
    connect(&solving_, &BackgroundJob::failed, this, [this] {
        stopping_.request_stop();
        emit changed();
    });
    connect(&trying_, &BackgroundJob::failed, this, &ProblemModel::changed);
    for (const BackgroundJob* job : {&solving_, &trying_}) {
        connect(job, &BackgroundJob::busyChanged, this, [this](bool busy) {
            if (busy) {
                emit changed();
            }
        });
    }
    follow();
}

bool ProblemModel::isOfDiagram() const {
    const chess::Setup& diagram = workspace_.hidesSolution() ? model_.setup() : model_.shown().setup;
    return problem_ && problem_->position.board() == diagram.board;
}

void ProblemModel::stop() {
    hunting_.cancel();
    twins_.stopJudging();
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
    trying_.start([problem = *problem_, move, options = options_](
                      const JobControl& control) { return chess::tryMove(problem, move, options, control); },
                  [this](chess::Attempt attempt) {
                      attempt_ = std::make_shared<const chess::Attempt>(std::move(attempt));
                      emit changed();
                  });
    emit changed();
    const chess::SolutionNode node{problem_->position, move, chess::MoveRole::Continuation,
                                   chess::firstPly(problem_->stipulation)};
    showMove(node, toQt(chess::moveText(node, knight())));
}

void ProblemModel::showMove(const chess::SolutionNode& node, const QString& line) {
    showVariation(Exhibit{.setup = node.after().setup(),
                          .lastMove = node.move,
                          .arrows = {{node.move.from(), node.move.to(), chess::ArrowKind::Move}},
                          .caption = tr("%1 · Click the board, or press Esc, to go back.").arg(line)});
}

void ProblemModel::showVariation(std::optional<Exhibit> variation) {
    if (variation || variation_) {
        variation_ = std::move(variation);
        emit variationChanged();
    }
}

void ProblemModel::goBack() {
    if (variation_) {
        showVariation({});
    } else if (exhibit() && !workspace_.hidesSolution()) {
        twins_.choose(0);
        showsTwin_ = false; // The first twin of a zeroposition is not the diagram either.
        emit variationChanged();
    }
}

std::optional<Exhibit> ProblemModel::exhibit() const {
    const bool hides = workspace_.hidesSolution();
    if (variation_ || workspace_.activity() != Activity::Solve || !problem_ || !(showsTwin_ || hides) ||
        (isOfDiagram() && problem_->position.turn() == model_.setup().turn)) {
        return variation_;
    }
    const QString label = toQt(chess::onOneLine(chess::labelOf(twins_.chosen())));
    return Exhibit{.setup = problem_->position.setup(),
                   .caption = hides ? label : tr("%1 · Click the board, or press Esc, for the diagram.").arg(label),
                   .takesMoves = hides};
}

std::string ProblemModel::toText() const {
    const chess::Entry& entry = model_.state().entry;
    const std::string credits = chess::creditsOf(entry).author.empty() ? "" : entry.title() + '\n';
    const std::string label = chess::labelOf(twins_.chosen());
    return credits + (label.empty() ? "" : label + '\n') + chess::toShortFen(solution_->problem.position.setup()) +
           "  " + chess::toString(solution_->problem.stipulation) + "\n\n" + chess::toText(*solution_, knight());
}

std::string ProblemModel::toPgn() const {
    return chess::toPgn(*solution_, model_.state().entry);
}

// A search goes on while another page is open, until the position changes.
void ProblemModel::follow() {
    const bool isOpen = workspace_.activity() == Activity::Solve;
    twins_.pose(posed());
    if (isOpen && !model_.isPreviewing()) {
        twins_.judge(options_);
    }
    if (twins_.chosen().problem != problem_) {
        problem_ = twins_.chosen().problem;
        showsTwin_ = !model_.hand().has_value();
        solving_.cancel();
        hunting_.cancel();
        solution_.reset();
        firstKey_.reset();
        stopping_ = {};
        forgetAttempt();
        if (!model_.hand() && !model_.isPreviewing()) {
            emit variationChanged();
        }
    } else if (solution_ != nullptr || isSolving() || !problem_) {
        return;
    }
    if (problem_ && isOpen) {
        solve();
    }
    emit changed();
}

std::vector<chess::Twin> ProblemModel::posed() const {
    chess::ProblemDetails details = model_.state().problem();
    if (!details.unsupported.empty()) {
        return {{.problem = fail(tr("%1. Change the board to solve it as a position of your own")
                                     .arg(toQt(details.unsupported))
                                     .toStdString())}};
    }
    if (details.stipulation.empty()) {
        details.stipulation = chess::toString(chess::Stipulation{});
    }
    // A move that is being tried is no edit, and must not start a search for the other side.
    const chess::Setup& setup = workspace_.hidesSolution() ? model_.setup() : model_.shown().setup;
    return chess::twinsOf({.start = setup, .problem = std::move(details)});
}

void ProblemModel::solve() {
    stopping_ = {};
    chess::Solution quick = chess::solve(*problem_, {.timeLimit = kWithinFrame, .endings = options_.endings});
    const bool isComplete = isKnown(quick) && quick.listedInFull;
    solution_ = isKnown(quick) ? std::make_shared<const chess::Solution>(std::move(quick)) : nullptr;
    if (!isComplete) {
        solveInBackground();
    }
    const chess::Stipulation task = problem_->stipulation;
    if (solution_ == nullptr && isDirectmate(task) && !task.shortest && task.moves >= kFewestMovesOfALongMate) {
        huntForKey();
    }
}

void ProblemModel::solveInBackground() {
    const auto deliver = [this](const std::shared_ptr<const chess::Solution>& solution) {
        // The search begins afresh, so at first, or if it is stopped, it may know less than the quick one did.
        if (solution_ == nullptr || (isKnown(*solution) && solution->play.size() >= solution_->play.size())) {
            solution_ = solution;
        }
        hunting_.cancel();
        emit changed();
    };
    const auto work = [this, deliver, problem = *problem_, options = options_,
                       stopping = stopping_](const JobControl& job) mutable {
        // Unlike a cancelled job, a stopped one still has its say.
        const std::stop_callback onCancel(job.stop, [&stopping] { stopping.request_stop(); });
        const auto post = [&](const chess::Solution& part) {
            solving_.post(job, [deliver, copy = std::make_shared<const chess::Solution>(part)] { deliver(copy); });
        };
        return std::make_shared<const chess::Solution>(
            chess::solve(problem, options, {stopping.get_token(), job.onProgress}, post));
    };
    solving_.start(work, deliver);
}

// It runs beside the proof, and gives up after a while so as not to slow that for good.
void ProblemModel::huntForKey() {
    const chess::SolveOptions options{
        .memoryBytes = options_.memoryBytes / 4, .timeLimit = std::chrono::seconds(60), .endings = options_.endings};
    hunting_.start(
        [problem = *problem_, options](const JobControl& control) { return chess::findKey(problem, options, control); },
        [this](const chess::FirstKey& first) {
            if (first.result == chess::AttemptResult::Solves) {
                firstKey_ = first;
                emit changed();
            }
        });
}

void ProblemModel::forgetAttempt() {
    trying_.cancel();
    attempt_.reset();
    showVariation({});
}

} // namespace reckoner::models
