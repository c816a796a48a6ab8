#include "ui/judge/judge_stage.h"

#include "judge/catalog.h"
#include "judge/output/comparison.h"
#include "models/common/strings.h"
#include "models/judge/judge_model.h"
#include "ui/judge/case_picture.h"
#include "ui/judge/judge_actions.h"
#include "ui/judge/statement_document.h"
#include "ui_judge_stage.h"

#include <QMenu>

namespace reckoner::ui {

JudgeStage::JudgeStage(models::JudgeModel& model, const JudgeActions& actions, QWidget& parent)
    : QFrame(&parent), model_(model), form_(std::make_unique<Ui::JudgeStage>()) {
    form_->setupUi(this);
    JudgeActions::bind(form_->openProgram, actions.openProgram);
    JudgeActions::bind(form_->openClass, actions.openClass);
    JudgeActions::bind(form_->openCase, actions.openCase);
    JudgeActions::bind(form_->saveGradebook, actions.saveGradebook);
    for (const judge::ExercisePtr& exercise : judge::builtInExercises()) {
        form_->exercise->addItem(toQt(exercise->title()));
    }
    connect(form_->exercise, &QComboBox::activated, this,
            [this](int index) { model_.setExercise(*judge::builtInExercises()[index]); });
    setUpPages();

    form_->gradebook->showGrades(model_.gradebook());
    connect(form_->gradebook, &GradebookView::studentChosen, &model_, &models::JudgeModel::chooseStudent);
    connect(form_->gradebook, &QTableView::activated, this,
            [this] { choosePage(isOffered(Failure) ? Failure : Messages); });

    connect(&model_, &models::JudgeModel::setupChanged, this, &JudgeStage::showExercise);
    connect(&model_, &models::JudgeModel::resultChanged, this, &JudgeStage::showResult);
    connect(&model_, &models::JudgeModel::started, this, [this] { followsResult_ = true; });
    connect(&model_, &models::JudgeModel::groupChosen, this, [this] { choosePage(Failure); });
    showExercise();
    showResult();
}

JudgeStage::~JudgeStage() = default;

QWidget* JudgeStage::firstField() const {
    return form_->exercise;
}

void JudgeStage::addPageActions(QMenu& menu) const {
    menu.addActions(form_->pageBar->pageActions());
}

void JudgeStage::changeEvent(QEvent* event) {
    if (event->type() == QEvent::PaletteChange && layout() != nullptr && form_->statementText != nullptr) {
        showExercise();
    }
    QFrame::changeEvent(event);
}

void JudgeStage::setUpPages() {
    form_->pageBar->addPages({tr("&Statement"), tr("&Failure"), tr("&Messages"), tr("&Class")});
    connect(form_->pageBar, &PageBar::currentChanged, this, &JudgeStage::choosePage);
    connect(form_->pageBar, &PageBar::summoned, this, [this](int page) {
        choosePage(page);
        std::array<QWidget*, 4>{form_->statement, form_->failurePage, form_->pageBar, form_->gradebook}
            .at(page)
            ->setFocus();
    });
}

void JudgeStage::showExercise() {
    form_->exercise->setCurrentText(toQt(model_.exercise().title()));
    form_->statementText->setText(typesetStatement(model_.exercise()));
    const QString tab = CasePicture::tabFor(model_.exercise());
    form_->openCase->setText(tr("Open in %1").arg(tab.left(1).toUpper() + tab.mid(1)));
}

void JudgeStage::showResult() {
    if (const judge::GroupResult* group = model_.shownGroup()) {
        form_->failure->showFailure(model_.exercise(), *group->failure, model_.settings().strict);
    }
    showMessages();
    const QSignalBlocker notTheUsersChoice(form_->pageBar);
    for (int page = 0; page < form_->pageBar->count(); ++page) {
        form_->pageBar->setOffered(page, isOffered(page));
    }
    const auto shown = static_cast<Page>(form_->pages->currentIndex());
    showPage(followsResult_ || !isOffered(shown) ? mostTellingPage() : shown);
}

void JudgeStage::showMessages() {
    constexpr std::size_t kMostCompilerBytes = 100'000;
    const auto put = [](QLabel* heading, QPlainTextEdit* box, const std::string& text) {
        if (box->toPlainText() != toQt(text)) {
            box->setPlainText(toQt(text));
        }
        heading->setVisible(!text.empty());
        box->setVisible(!text.empty());
    };
    const judge::GroupResult* group = model_.shownGroup();
    put(form_->compilerHeading, form_->compilerOutput,
        model_.report() ? judge::visibleText(model_.report()->compilerOutput, kMostCompilerBytes) : "");
    put(form_->errorsHeading, form_->errors, group != nullptr ? judge::visibleText(group->failure->errors) : "");
}

bool JudgeStage::isOffered(int page) const {
    switch (page) {
    case Failure:
        return model_.shownGroup() != nullptr;
    case Messages:
        return !form_->compilerOutput->isHidden() || !form_->errors->isHidden();
    case Class:
        return model_.gradebook().rowCount() > 0;
    default:
        return true;
    }
}

JudgeStage::Page JudgeStage::mostTellingPage() const {
    if (isOffered(Class)) {
        return Class;
    }
    if (isOffered(Failure)) {
        return Failure;
    }
    return isOffered(Messages) && model_.stage() == models::JudgeModel::Stage::Finished ? Messages : Statement;
}

void JudgeStage::choosePage(int page) {
    if (isOffered(page)) {
        followsResult_ = false;
        showPage(page);
    }
}

void JudgeStage::showPage(int page) {
    form_->pages->setCurrentIndex(page);
    form_->pageBar->setCurrentIndex(page);
    form_->openCase->setVisible(page == Failure && model_.exercise().hasFixedAnswers());
    form_->saveGradebook->setVisible(page == Class);
}

} // namespace reckoner::ui
