#include "ui/judge/judge_panel.h"

#include "models/common/strings.h"
#include "models/judge/judge_summary.h"
#include "ui/common/painted_widget.h"
#include "ui/judge/judge_actions.h"
#include "ui_judge_panel.h"

#include <QAction>

namespace reckoner::ui {

JudgePanel::JudgePanel(models::JudgeModel& model, const JudgeActions& actions, QWidget* parent)
    : SidePanel(parent), model_(model), form_(std::make_unique<Ui::JudgePanel>()) {
    form_->setupUi(this);
    JudgeActions::bind(form_->example, actions.tryExample);
    JudgeActions::bind(form_->newExercise, actions.newExercise);
    JudgeActions::bind(form_->openExercise, actions.openExercise);
    JudgeActions::bind(form_->gradescope, actions.exportGradescope);
    JudgeActions::bind(form_->kattis, actions.exportKattis);
    // One button for both, so that it keeps the focus.
    connect(form_->againOrStop, &QPushButton::clicked, &actions,
            [&actions] { (actions.cancel->isEnabled() ? actions.cancel : actions.testAgain)->trigger(); });
    connect(form_->consent, &QPushButton::clicked, &model_, &models::JudgeModel::consentToNoSandbox);
    connect(form_->groups, &GroupList::chosen, &model_, &models::JudgeModel::chooseGroup);
    setUpSettings();

    connect(&model_, &models::JudgeModel::setupChanged, this, &JudgePanel::showSettings);
    connect(&model_, &models::JudgeModel::resultChanged, this, &JudgePanel::showResult);
    connect(&model_, &models::JudgeModel::progressed, form_->progress, &JobProgress::setShare);
    showSettings();
    showResult();
}

JudgePanel::~JudgePanel() = default;

void JudgePanel::setUpSettings() {
    form_->settingsFold->fold(form_->settings);
    form_->timeLimit->setRange(judge::kLeastTimeLimit, judge::kMostTimeLimit);
    const auto takeFields = [this] {
        changeSettings({static_cast<std::uint64_t>(form_->seed->value()), form_->timeLimit->value(),
                        form_->strict->isChecked(), model_.settings().groups});
    };
    connect(form_->timeLimit, &QDoubleSpinBox::valueChanged, this, takeFields);
    connect(form_->seed, &QSpinBox::valueChanged, this, takeFields);
    connect(form_->strict, &QCheckBox::clicked, this, takeFields);
    connect(form_->groups, &GroupList::switched, this, [this](const std::string& name, bool on) {
        judge::Settings settings = model_.settings();
        settings.groups[name] = on;
        changeSettings(settings);
    });
}

void JudgePanel::changeSettings(const judge::Settings& settings) {
    if (const auto changed = model_.setSettings(settings); !changed) {
        showResult();
        form_->groupsProblem->say(toQt(changed.error()));
    }
}

void JudgePanel::showSettings() {
    const judge::Settings settings = model_.settings();
    const QSignalBlocker quietLimit(form_->timeLimit);
    const QSignalBlocker quietSeed(form_->seed);
    form_->timeLimit->setValue(settings.timeLimit);
    form_->seed->setValue(static_cast<int>(settings.seed));
    form_->strict->setChecked(settings.strict);
    form_->groupsProblem->dismiss();
}

void JudgePanel::showResult() {
    const auto summary = models::JudgeSummary::of(model_);
    if (summary.headline != form_->headline->text() && isVisible()) {
        announce(form_->headline, summary.headline);
    }
    form_->headline->setText(summary.headline);
    setTone(form_->headline, std::array{Tone::Neutral, Tone::Good, Tone::Bad}[static_cast<std::size_t>(summary.mood)]);
    form_->detail->setText(summary.detail);
    form_->detail->setVisible(!summary.detail.isEmpty());
    // The name shares its row with a button.
    form_->subjectName->setText(fontMetrics().elidedText(summary.subject, Qt::ElideMiddle, minimumWidth() * 11 / 20));
    form_->subjectName->setToolTip(plainToolTip(model_.paths().join('\n')));
    form_->subjectName->setVisible(!summary.subject.isEmpty());
    form_->groups->showGroups(model_.exercise(), model_.settings(), model_.report());
    form_->groups->markGroup(model_.shownGroup() != nullptr ? model_.shownGroup()->name : "");
    form_->remarks->say(summary.remarks.join("\n\n"), Tone::Warning);
    showProblem();
    showButtons();
}

void JudgePanel::showProblem() {
    if (model_.stage() == models::JudgeModel::Stage::NeedsConsent) {
        const QString risk =
            tr("Without the sandbox a program can reach your files and the network. Go on only if you trust it.");
        form_->problem->say(model_.problem() + "\n\n" + risk, Tone::Warning);
    } else if (!model_.problem().isEmpty()) {
        form_->problem->say(model_.problem());
    } else {
        form_->problem->say(model_.isUnconfined() ? tr("Running without the sandbox.") : QString(), Tone::Warning);
    }
}

void JudgePanel::showButtons() {
    using Model = models::JudgeModel;
    const bool running = model_.stage() == Model::Stage::Running;
    form_->progress->setVisible(running && model_.isBusy());
    form_->againOrStop->setText(running ? tr("Stop") : tr("Test again"));
    form_->againOrStop->setVisible(model_.subject() != Model::Subject::Nothing);
    // Left to Qt, the focus would pass to the first group, which another press of Space would switch off.
    if (running && (form_->example->hasFocus() || form_->consent->hasFocus())) {
        form_->againOrStop->setFocus();
    }
    form_->consent->setVisible(model_.stage() == Model::Stage::NeedsConsent);
    form_->example->setVisible(model_.stage() == Model::Stage::Idle && !model_.exercise().wrongPrograms().empty());
}

} // namespace reckoner::ui
