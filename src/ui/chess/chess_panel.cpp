#include "ui/chess/chess_panel.h"

#include "models/chess/library/sources.h"
#include "models/common/strings.h"
#include "ui/chess/board_presenter.h"
#include "ui/chess/clipboard_actions.h"
#include "ui/chess/engine/engine_section.h"
#include "ui/chess/explain/edit_page.h"
#include "ui/chess/explain/verdict_header.h"
#include "ui/chess/file_actions.h"
#include "ui/chess/library/library_page.h"
#include "ui/chess/play/play_page.h"
#include "ui/chess/practice/practice_page.h"
#include "ui/chess/solve/solve_page.h"
#include "ui_chess_panel.h"

namespace reckoner::ui {

ChessPanel::ChessPanel(models::ChessModels& models, BoardPresenter& presenter, FileActions& files,
                       ClipboardActions& clipboard, QWidget* parent)
    : SidePanel(parent), models_(models), presenter_(presenter), files_(files), clipboard_(clipboard),
      form_(std::make_unique<Ui::ChessPanel>()), verdict_(new VerdictHeader(models.board, this)) {
    form_->setupUi(this);
    form_->column->insertWidget(form_->column->indexOf(form_->pages), verdict_);
    addPages();
    followJob(models.files.loading(), tr("Reading"));
    followJob(models.files.saving(), tr("Saving"));

    const auto showFailure = [this](const QString& text) { form_->notice->say(text); };
    connect(&models.files, &models::LibraryFiles::failed, this, showFailure);
    connect(&models.board, &models::ChessModel::refused, this, showFailure);
    connect(&clipboard, &ClipboardActions::failed, this, showFailure);
    connect(&clipboard, &ClipboardActions::succeeded, this, &ChessPanel::showEntryFaults);
    connect(&models.files, &models::LibraryFiles::opened, this, &ChessPanel::showEntryFaults);
    // Queued, since the entry that opens next would clear the notice.
    connect(&models.files, &models::LibraryFiles::remarked, this, &ChessPanel::addRemark, Qt::QueuedConnection);
    connect(&models.library, &models::Library::remarked, this, &ChessPanel::addRemark, Qt::QueuedConnection);
    connect(&models, &models::ChessModels::pageSummoned, this, &ChessPanel::choosePage);
    connect(&models.board, &models::ChessModel::stateChanged, this, &ChessPanel::showEntryFaults);
    connect(&models.workspace, &models::Workspace::changed, this, &ChessPanel::showPage);
    showPage();
}

ChessPanel::~ChessPanel() = default;

const QList<QAction*>& ChessPanel::pageActions() const {
    return form_->pageBar->pageActions();
}

void ChessPanel::addPages() {
    form_->pageBar->addPages({tr("&Edit"), tr("&Play"), tr("&Solve"), tr("&Library"), tr("Pra&ctise")});
    connect(form_->pageBar, &PageBar::summoned, this,
            [this](int index) { choosePage(static_cast<models::Activity>(index)); });
    connect(form_->pageBar, &QTabBar::currentChanged, this,
            [this](int index) { models_.workspace.setActivity(static_cast<models::Activity>(index)); });
}

void ChessPanel::beginRenaming() {
    models_.workspace.setActivity(models::Activity::Library);
    static_cast<LibraryPage*>(pages_.at(models::Activity::Library))->beginRenaming();
}

void ChessPanel::choosePage(models::Activity activity) {
    models_.workspace.setActivity(activity);
    if (activity == models::Activity::Library) {
        emit listSummoned();
    } else if (activity == models::Activity::Solve) {
        pages_[activity]->setFocus();
    } else {
        presenter_.focusBoard();
    }
}

void ChessPanel::followJob(models::BackgroundJob& job, const QString& doing) {
    // A job that waits for the answer to a question is busy, but not running.
    const auto show = [this, &job, doing] {
        form_->loadingLabel->setText(doing);
        form_->loadProgress->setAccessibleName(doing);
        form_->loading->setVisible(job.isBusy() && job.isRunning());
    };
    connect(&job, &models::BackgroundJob::busyChanged, this, show);
    connect(&job, &models::BackgroundJob::runningChanged, this, show);
    connect(&job, &models::BackgroundJob::progressed, form_->loadProgress, &JobProgress::setShare);
    connect(form_->stopLoading, &QPushButton::clicked, &job, &models::BackgroundJob::cancel);
}

void ChessPanel::showPage() {
    const models::Activity activity = models_.workspace.activity();
    if (!pages_.contains(activity)) {
        pages_[activity] = createPage(activity);
        form_->pages->addWidget(pages_[activity]);
    }
    // Qt would pass the focus from the page that goes to the first reason, and that would dim the board.
    if (activity == models::Activity::Edit && form_->pages->currentWidget() != pages_[activity] &&
        form_->pages->isAncestorOf(window()->focusWidget())) {
        presenter_.focusBoard();
    }
    form_->pageBar->setCurrentIndex(static_cast<int>(activity));
    form_->pages->setCurrentWidget(pages_[activity]);
    verdict_->setVisible(activity != models::Activity::Solve && activity != models::Activity::Practise);
}

QWidget* ChessPanel::createPage(models::Activity activity) {
    if (activity == models::Activity::Play) {
        auto* page = new PlayPage(models_.board, this);
        page->layout()->addWidget(new EngineSection(models_.engine, page));
        return page;
    }
    if (activity == models::Activity::Solve) {
        auto* page = new SolvePage(models_, this);
        connect(&page->mateReasons(), &ReasonList::pointed, &presenter_, &BoardPresenter::pointOut);
        connect(page, &SolvePage::exampleRequested, this, [this] { models_.library.open(models::exampleProblem()); });
        connect(page, &SolvePage::copyRequested, &clipboard_, &ClipboardActions::copyAnswer);
        connect(page, &SolvePage::saveRequested, &files_, &FileActions::askToSaveSolution);
        return page;
    }
    if (activity == models::Activity::Library) {
        auto* page = new LibraryPage(models_.board, models_.library, this);
        connect(page, &LibraryPage::saveRequested, this, &ChessPanel::listSaveRequested);
        return page;
    }
    if (activity == models::Activity::Practise) {
        auto* page = new PracticePage(models_.practice, this);
        connect(page, &PracticePage::focusReleased, &presenter_, &BoardPresenter::focusBoard);
        return page;
    }
    auto* page = new EditPage(models_.board, this);
    connect(&page->reasons(), &ReasonList::pointed, &presenter_, &BoardPresenter::pointOut);
    connect(&page->reasons(), &ReasonList::moveChosen, &presenter_, &BoardPresenter::playBetween);
    connect(page, &EditPage::focusReleased, &presenter_, &BoardPresenter::focusBoard);
    return page;
}

void ChessPanel::addRemark(const QString& text) {
    form_->notice->say(form_->notice->isHidden() ? text : form_->notice->text() + '\n' + text, Tone::Warning);
}

void ChessPanel::showEntryFaults() {
    constexpr qsizetype kMostRemarks = 2;
    const chess::Entry& entry = models_.board.state().entry;
    QStringList remarks;
    if (entry.error) {
        remarks << toQt(*entry.error);
    }
    if (!entry.problem.boardComplete) {
        remarks << tr("The fairy pieces of this problem are left off the board.");
    }
    for (const Error& warning : entry.warnings) {
        remarks << toQt(warning);
    }
    if (const qsizetype more = remarks.size() - kMostRemarks; more > 1) {
        remarks = remarks.mid(0, kMostRemarks) << tr("There are %1 more warnings.").arg(more);
    }
    form_->notice->say(remarks.join('\n'), entry.error ? Tone::Bad : Tone::Warning);
}

} // namespace reckoner::ui
