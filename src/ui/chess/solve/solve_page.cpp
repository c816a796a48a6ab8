#include "ui/chess/solve/solve_page.h"

#include "engines/chess/solver/report/solution_text.h"
#include "models/common/strings.h"
#include "ui/chess/solve/solution_view.h"
#include "ui/common/artwork.h"
#include "ui/common/painted_widget.h"
#include "ui/common/theme.h"
#include "ui_solve_page.h"

#include <QFocusEvent>

namespace reckoner::ui {
namespace {

/// In the order of the form.
constexpr std::array<chess::Stipulation, 4> kGoals{
    {{chess::Play::Direct}, {chess::Play::Self}, {chess::Play::Help}, chess::kShortestMate}};

Tone toneOf(const chess::Solution& solution) {
    switch (solution.soundness) {
    case chess::Soundness::Sound:
    case chess::Soundness::Several:
        return Tone::Good;
    case chess::Soundness::Unknown:
    case chess::Soundness::NoSolution:
        return Tone::Neutral;
    default:
        return solution.problem.stipulation.shortest ? Tone::Good : Tone::Warning;
    }
}

bool isBusy(const models::ProblemModel& problem) {
    return problem.isSolving() || problem.isTrying();
}

} // namespace

SolvePage::SolvePage(models::ChessModel& model, models::Workspace& workspace, models::ProblemModel& problem,
                     QWidget* parent)
    : QWidget(parent), model_(model), workspace_(workspace), problem_(problem),
      form_(std::make_unique<Ui::SolvePage>()), solution_(new SolutionView(problem, this)) {
    form_->setupUi(this);
    form_->solutionPlace->addWidget(solution_);
    setTabOrder(form_->example, solution_);
    form_->moveCount->setMaximum(chess::kMostProblemMoves);
    form_->reason->setMinimumHeight(2 * fontMetrics().lineSpacing());
    // Nothing below the headline should jump when a search begins or ends.
    form_->soundness->setMinimumHeight(form_->stop->sizeHint().height());
    QSizePolicy keepsItsRoom = form_->progress->sizePolicy();
    keepsItsRoom.setRetainSizeWhenHidden(true);
    form_->progress->setSizePolicy(keepsItsRoom);
    form_->copySolution->setIcon(themedIcon(":/icons/copy.svg"));
    form_->saveSolution->setIcon(themedIcon(":/icons/chess-save.svg"));
    form_->hideSolution->setChecked(workspace.hidesSolution());

    connect(form_->goal, &QComboBox::activated, this, &SolvePage::stipulate);
    connect(form_->moveCount, &QSpinBox::valueChanged, this, &SolvePage::stipulate);
    connect(form_->solutionCount, &QSpinBox::valueChanged, &model, &models::ChessModel::setIntendedSolutions);
    connect(form_->hideSolution, &QCheckBox::toggled, &workspace, &models::Workspace::setHidesSolution);
    connect(form_->stop, &QPushButton::clicked, this,
            [this] { isBusy(problem_) ? problem_.stop() : problem_.solveAgain(); });
    connect(form_->example, &QPushButton::clicked, this, &SolvePage::exampleRequested);
    connect(form_->copySolution, &QToolButton::clicked, this, &SolvePage::copyRequested);
    connect(form_->saveSolution, &QToolButton::clicked, this, &SolvePage::saveRequested);
    connect(&model, &models::ChessModel::stateChanged, this, &SolvePage::showStipulation);
    connect(&problem, &models::ProblemModel::changed, this, &SolvePage::refresh);
    connect(&problem, &models::ProblemModel::progressed, this,
            [this](double share) { form_->progress->setValue(qRound(share * form_->progress->maximum())); });
    showStipulation();
}

SolvePage::~SolvePage() = default;

void SolvePage::showEvent(QShowEvent* /*event*/) {
    refresh();
}

// With a focus proxy, Tab would skip what comes before the tree.
void SolvePage::focusInEvent(QFocusEvent* event) {
    solution_->setFocus(event->reason());
}

void SolvePage::stipulate() {
    const int row = form_->goal->currentIndex();
    const chess::Stipulation kind = row < 0 ? model_.stipulation().value_or(chess::Stipulation{}) : kGoals.at(row);
    model_.setStipulation(kind.shortest ? kind : kind.in(form_->moveCount->value()));
}

void SolvePage::showStipulation() {
    const Result<chess::Stipulation> stipulation = model_.stipulation();
    const bool hasLength = stipulation && !stipulation->shortest;
    const QSignalBlocker quiet(form_->moveCount);
    form_->goal->setPlaceholderText(toQt(model_.state().entry.problem.stipulation));
    const auto* goal = std::ranges::find(kGoals, hasLength ? stipulation->in(2) : chess::kShortestMate);
    form_->goal->setCurrentIndex(stipulation && goal != kGoals.end() ? static_cast<int>(goal - kGoals.begin()) : -1);
    form_->moveCount->setVisible(hasLength);
    if (hasLength) {
        form_->moveCount->setValue(stipulation->moves);
    }
    const QSignalBlocker quietCount(form_->solutionCount);
    const bool isHelpmate = stipulation && isCooperative(*stipulation);
    constexpr int kMostTypedSolutions = 99;
    form_->solutionCount->setMaximum(std::max(kMostTypedSolutions, model_.intendedSolutions()));
    form_->solutionCount->setValue(model_.intendedSolutions());
    form_->solutionCount->setVisible(isHelpmate || model_.intendedSolutions() > 1);
    const bool isSupported = model_.state().entry.problem.unsupported.empty();
    form_->goal->setEnabled(isSupported);
    form_->moveCount->setEnabled(isSupported);
    form_->solutionCount->setEnabled(isSupported);
}

void SolvePage::refresh() {
    if (!isVisible()) {
        return;
    }
    showAnswer();
    solution_->refresh(workspace_.hidesSolution());
    if (problem_.solution() == nullptr) {
        form_->progress->setValue(0);
    }
    form_->progress->setVisible(problem_.isSolving());
    form_->stop->setText(isBusy(problem_) ? tr("Stop") : tr("Solve again"));
    const bool lackedMemory = problem_.solution() != nullptr && problem_.solution()->outOfMemory;
    form_->stop->setVisible(isBusy(problem_) || problem_.wasStopped() || lackedMemory);
    form_->example->setVisible(!model_.current().position || model_.current().explanation.verdict.moves == 0);
    form_->copySolution->setEnabled(problem_.solution() != nullptr);
    form_->saveSolution->setEnabled(problem_.solution() != nullptr);
}

void SolvePage::showAnswer() {
    const std::shared_ptr<const chess::Solution>& solution = problem_.solution();
    if (solution != nullptr) {
        form_->soundness->setText(toQt(chess::headline(*solution)));
    } else {
        form_->soundness->setText(problem_.problem() ? tr("Solving…") : tr("Not solved"));
    }
    setTone(form_->soundness, solution != nullptr ? toneOf(*solution) : Tone::Neutral);
    form_->reason->setText(reasonText());
    if (!problem_.isSolving() && !model_.isPreviewing()) {
        announce(this, form_->soundness->text() + ". " + form_->reason->text());
    }
}

QString SolvePage::reasonText() const {
    const Result<chess::Problem>& problem = problem_.problem();
    if (!problem) {
        return toQt(problem.error());
    }
    if (problem_.attempt() != nullptr) {
        return toQt(chess::describe(*problem_.attempt()));
    }
    if (problem_.isTrying()) {
        return tr("Judging that move…");
    }
    const QString side = toQt(chess::sideName(problem->position.turn()));
    if (workspace_.hidesSolution()) {
        return tr("Play %1's first move on the board.").arg(side);
    }
    const std::shared_ptr<const chess::Solution>& solution = problem_.solution();
    if (solution == nullptr) {
        return tr("%1 begins.").arg(side);
    }
    QString text = toQt(chess::reason(*solution));
    if (solution->soundness == chess::Soundness::NoSolution) {
        text = tr("%1 begins. %2").arg(side, text);
    } else if (solution->soundness != chess::Soundness::Unknown && !solution->listedInFull && !problem_.isSolving()) {
        text = tr("%1 There is more play than is listed.").arg(text);
    }
    return text;
}

} // namespace reckoner::ui
