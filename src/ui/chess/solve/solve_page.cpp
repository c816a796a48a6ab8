#include "ui/chess/solve/solve_page.h"

#include "engines/chess/board/movegen.h"
#include "engines/chess/solver/report/solution_text.h"
#include "models/common/strings.h"
#include "ui/chess/solve/phase_view.h"
#include "ui/chess/solve/solution_view.h"
#include "ui/chess/solve/stipulation_editor.h"
#include "ui/common/artwork.h"
#include "ui/common/painted_widget.h"
#include "ui/common/theme.h"
#include "ui_solve_page.h"

#include <QFocusEvent>
#include <QKeyEvent>
#include <QMenu>

namespace reckoner::ui {
namespace {

Tone toneOf(const chess::Solution& solution) {
    switch (solution.soundness) {
    case chess::Soundness::Sound:
    case chess::Soundness::Several:
        return Tone::Good;
    case chess::Soundness::Unknown:
    case chess::Soundness::NoSolution:
        return Tone::Neutral;
    default:
        return solution.problem.stipulation.shortest && solution.count > 0 ? Tone::Good : Tone::Warning;
    }
}

bool isAtWork(const models::ProblemModel& problem) {
    return problem.isSolving() || problem.isTrying();
}

/// Whether a key is known, but not yet whether there are others.
bool hasOnlyAFirstKey(const models::ProblemModel& problem) {
    return problem.firstKey() &&
           (problem.solution() == nullptr || problem.solution()->soundness == chess::Soundness::Unknown);
}

} // namespace

SolvePage::SolvePage(models::ChessModels& models, QWidget* parent)
    : QWidget(parent), models_(models), problem_(models.problem), form_(std::make_unique<Ui::SolvePage>()),
      solution_(new SolutionView(problem_, this)), phases_(new PhaseView(this)) {
    form_->setupUi(this);
    form_->play->addWidget(solution_);
    form_->play->addWidget(phases_);
    form_->column->addWidget(new StipulationEditor(models, this));
    setTabOrder(form_->cures, solution_);
    setTabOrder(solution_, phases_);
    form_->reason->setMinimumHeight(2 * fontMetrics().lineSpacing());
    // Nothing below the headline should jump when a search begins or ends.
    form_->soundness->ensurePolished();
    headlineFont_ = form_->soundness->font();
    form_->soundness->setMinimumHeight(
        std::max(form_->stop->sizeHint().height(), QFontMetrics(headlineFont_).height()));
    QSizePolicy keepsItsRoom = form_->progress->sizePolicy();
    keepsItsRoom.setRetainSizeWhenHidden(true);
    form_->progress->setSizePolicy(keepsItsRoom);
    form_->showTable->setIcon(themedIcon(":/icons/chess-table.svg"));
    form_->copySolution->setIcon(themedIcon(":/icons/copy.svg"));
    form_->saveSolution->setIcon(themedIcon(":/icons/chess-save.svg"));
    form_->hideSolution->setChecked(models.workspace.hidesSolution());

    connect(form_->hideSolution, &QCheckBox::toggled, &models.workspace, &models::Workspace::setHidesSolution);
    connect(form_->stop, &QPushButton::clicked, this,
            [this] { isAtWork(problem_) ? problem_.stop() : problem_.solveAgain(); });
    connect(form_->example, &QPushButton::clicked, this, &SolvePage::exampleRequested);
    connect(form_->showTable, &QToolButton::toggled, this, &SolvePage::refresh);
    connect(form_->copySolution, &QToolButton::clicked, this, &SolvePage::copyRequested);
    connect(form_->saveSolution, &QToolButton::clicked, this, &SolvePage::saveRequested);
    connect(form_->whyMate, &QPushButton::toggled, this, &SolvePage::showMateReasons);
    connect(phases_, &PhaseView::moveChosen, solution_, &SolutionView::showMove);
    connect(&problem_, &models::ProblemModel::changed, this, &SolvePage::refresh);
    connect(&problem_, &models::ProblemModel::variationChanged, this, &SolvePage::showMateReasons);
    connect(&problem_, &models::ProblemModel::progressed, form_->progress, &JobProgress::setShare);
    connect(&models.cures.job(), &models::BackgroundJob::progressed, form_->progress, &JobProgress::setShare);
    connectTwins();
    connectCures();
    showMateReasons();
}

SolvePage::~SolvePage() = default;

ReasonList& SolvePage::mateReasons() {
    return *form_->mateReasons;
}

void SolvePage::connectTwins() {
    connect(form_->twin, &QComboBox::activated, &problem_.twins(), &models::TwinModel::choose);
    connect(&problem_.twins(), &models::TwinModel::titlesChanged, this, &SolvePage::showTwins);
    connect(&problem_.twins(), &models::TwinModel::chose, this, &SolvePage::showTwins);
    showTwins();
}

void SolvePage::connectCures() {
    models::CureModel* cures = &models_.cures;
    connect(form_->cure, &QPushButton::clicked, this, [this, cures] { cures->key() ? cures->close() : offerKeys(); });
    connect(form_->cures, &QListWidget::itemSelectionChanged, this, [this, cures] {
        for (const QListWidgetItem* chosen : form_->cures->selectedItems()) {
            cures->preview(form_->cures->row(chosen));
        }
    });
    connect(form_->cures, &QListWidget::activated, this, [cures](const QModelIndex& chosen) {
        // Queued, since the edit empties the list. A second Enter that was already on its way finds its row gone.
        QMetaObject::invokeMethod(
            cures,
            [cures, row = QPersistentModelIndex(chosen)] {
                if (row.isValid()) {
                    cures->apply(row.row());
                }
            },
            Qt::QueuedConnection);
    });
    connect(cures, &models::CureModel::changed, this, &SolvePage::showCures);
    connect(&cures->job(), &models::BackgroundJob::busyChanged, this, &SolvePage::refresh);
}

void SolvePage::showEvent(QShowEvent* /*event*/) {
    refresh();
}

void SolvePage::resizeEvent(QResizeEvent* /*event*/) {
    fitHeadline();
}

// With a focus proxy, Tab would skip what comes before the tree.
void SolvePage::focusInEvent(QFocusEvent* event) {
    form_->play->currentWidget()->setFocus(event->reason());
}

void SolvePage::keyPressEvent(QKeyEvent* event) {
    event->key() == Qt::Key_Escape ? problem_.goBack() : QWidget::keyPressEvent(event);
}

void SolvePage::refresh() {
    if (!isVisible()) {
        return;
    }
    showAnswer();
    showPlay();
    form_->progress->setVisible((problem_.isSolving() && problem_.isBusy()) || models_.cures.job().isBusy());
    form_->stop->setText(isAtWork(problem_) ? tr("Stop") : tr("Solve again"));
    const bool lackedMemory = problem_.solution() != nullptr && problem_.solution()->outOfMemory;
    form_->stop->setVisible(problem_.isBusy() || problem_.wasStopped() || lackedMemory);
    const models::Assessment& current = models_.board.current();
    form_->example->setVisible(!current.position || current.explanation.verdict.moves == 0);
    form_->copySolution->setEnabled(problem_.solution() != nullptr);
    form_->saveSolution->setEnabled(problem_.solution() != nullptr);
    fitHeadline();
}

// Smaller type is better than a second line, which would shift the solution as a piece is dragged.
void SolvePage::fitHeadline() {
    const int beside = form_->stop->isHidden() ? 0 : form_->stop->sizeHint().width() + form_->headline->spacing();
    const bool fits = QFontMetrics(headlineFont_).horizontalAdvance(form_->soundness->text()) < width() - beside;
    setRole(form_->soundness, fits ? "display" : "title");
}

void SolvePage::showAnswer() {
    const std::shared_ptr<const chess::Solution>& solution = problem_.solution();
    if (hasOnlyAFirstKey(problem_)) {
        form_->soundness->setText(tr("A key is found"));
    } else if (solution != nullptr) {
        form_->soundness->setText(toQt(chess::headline(*solution)));
    } else {
        form_->soundness->setText(problem_.problem() ? tr("Solving…") : tr("Not solved"));
    }
    setTone(form_->soundness, solution != nullptr ? toneOf(*solution) : Tone::Neutral);
    form_->reason->setText(reasonText());
    if (!problem_.isSolving() && !models_.board.isPreviewing()) {
        announce(this, form_->soundness->text() + ". " + form_->reason->text());
    }
}

void SolvePage::showPlay() {
    const bool hides = models_.workspace.hidesSolution();
    const std::shared_ptr<const chess::Solution>& solution = problem_.solution();
    const bool isCuring = models_.cures.key().has_value();
    const bool hasTable = !hides && !isCuring && solution != nullptr && chess::hasPhaseTable(*solution);
    solution_->refresh(hides);
    QWidget* shown = isCuring ? static_cast<QWidget*>(form_->cures) : solution_;
    if (hasTable && form_->showTable->isChecked()) {
        phases_->showSolution(solution, problem_.knight());
        shown = phases_;
    }
    form_->play->setCurrentWidget(shown);
    form_->showTable->setEnabled(hasTable);
    form_->cure->setText(isCuring ? tr("Back to the solutions") : tr("Cure this cook…"));
    form_->cure->setVisible(models_.cures.canCure());
}

void SolvePage::showTwins() {
    const QStringList titles = problem_.twins().titles();
    if (form_->twin->count() != titles.size()) {
        form_->twin->clear();
        form_->twin->addItems(titles);
    }
    for (int row = 0; row < titles.size(); ++row) {
        form_->twin->setItemText(row, titles[row]);
    }
    form_->twin->setCurrentIndex(problem_.twins().index());
    form_->twin->setVisible(titles.size() > 1);
}

void SolvePage::showCures() {
    form_->cures->clear();
    for (const chess::Cure& cure : models_.cures.cures()) {
        form_->cures->addItem(toQt(cure.text));
    }
    refresh();
}

void SolvePage::showMateReasons() {
    const std::optional<models::Exhibit>& shown = problem_.variation();
    const std::optional assessment = shown ? std::optional(models::Assessment(shown->setup)) : std::nullopt;
    const bool isOver = assessment && assessment->position && assessment->explanation.verdict.moves == 0;
    if (isOver) {
        form_->whyMate->setText(assessment->position->inCheck() ? tr("Why it is mate") : tr("Why it is stalemate"));
        form_->mateReasons->setAssessment(*assessment);
    }
    form_->whyMate->setVisible(isOver);
    form_->mateReasons->setVisible(isOver && form_->whyMate->isChecked());
}

void SolvePage::offerKeys() {
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    for (const chess::Move key : problem_.solution()->keys) {
        menu->addAction(tr("Keep %1").arg(firstMoveText(key)), this, [this, key] { models_.cures.cure(key); });
    }
    menu->popup(form_->cure->mapToGlobal(form_->cure->rect().bottomLeft()));
}

QString SolvePage::firstMoveText(chess::Move move) const {
    const chess::Problem& problem = *problem_.problem();
    const chess::SolutionNode node{problem.position, move, chess::MoveRole::Help, chess::firstPly(problem.stipulation)};
    return toQt(chess::moveText(node, problem_.knight()));
}

QString SolvePage::curesText() const {
    const models::CureModel& cures = models_.cures;
    if (cures.job().isRunning()) {
        return tr("Trying every change of one piece…");
    }
    const QString found = (cures.cures().empty() ? tr("No change of one piece leaves only %1.")
                                                 : tr("Each of these changes leaves only %1."))
                              .arg(firstMoveText(*cures.key()));
    return cures.idle() == 0 ? found : tr("%1 Any one of the dimmed pieces can go.").arg(found);
}

QString SolvePage::reasonText() const {
    const Result<chess::Problem>& problem = problem_.problem();
    if (!problem) {
        return toQt(problem.error());
    }
    if (problem_.attempt() != nullptr) {
        return toQt(chess::describe(*problem_.attempt(), problem_.knight()));
    }
    if (problem_.isTrying()) {
        return tr("Judging that move…");
    }
    const QString side = toQt(chess::sideName(problem->position.turn()));
    if (models_.workspace.hidesSolution()) {
        return tr("Play %1's first move on the board.").arg(side);
    }
    // The cures hear of a new problem a moment after this page does.
    if (models_.cures.key() && legalMoves(problem->position).contains(*models_.cures.key())) {
        return curesText();
    }
    if (hasOnlyAFirstKey(problem_)) {
        const QString key = toQt(chess::describe(*problem_.firstKey(), problem_.knight()));
        return (problem_.isSolving() ? tr("%1 The search for cooks goes on.") : tr("%1 There may be cooks.")).arg(key);
    }
    const std::shared_ptr<const chess::Solution>& solution = problem_.solution();
    if (solution == nullptr) {
        return tr("%1 begins.").arg(side);
    }
    QString text = toQt(chess::reason(*solution, problem_.knight()));
    if (solution->soundness == chess::Soundness::NoSolution) {
        text = tr("%1 begins. %2").arg(side, text);
    } else if (solution->soundness != chess::Soundness::Unknown && !solution->listedInFull && !problem_.isSolving()) {
        text = tr("%1 There is more play than is listed.").arg(text);
    }
    return text;
}

} // namespace reckoner::ui
