#include "ui/chess/solve/stipulation_editor.h"

#include "engines/chess/game/options.h"
#include "models/common/strings.h"
#include "ui/common/theme.h"
#include "ui_stipulation_editor.h"

#include <QAbstractItemView>

namespace reckoner::ui {

StipulationEditor::StipulationEditor(models::ChessModels& models, QWidget* parent)
    : QWidget(parent), model_(models.board), form_(std::make_unique<Ui::StipulationEditor>()) {
    form_->setupUi(this);
    addGoals();
    form_->moreFold->fold(form_->more);
    form_->sForKnight->setChecked(models.workspace.writesSForKnight());

    connect(form_->goal, &QComboBox::activated, this, &StipulationEditor::stipulate);
    connect(form_->moveCount, &QSpinBox::valueChanged, this, &StipulationEditor::stipulate);
    connect(form_->solutionCount, &QSpinBox::valueChanged, &model_, &models::ChessModel::setIntendedSolutions);
    connect(form_->twinLine, &QLineEdit::editingFinished, this, [this] {
        if (form_->twinLine->isModified()) {
            form_->twinLine->setModified(false);
            model_.setTwins(chess::parseTwinLine(form_->twinLine->text().toStdString()));
        }
    });
    connect(form_->duplex, &QCheckBox::clicked, &model_, &models::ChessModel::setDuplex);
    connect(form_->sForKnight, &QCheckBox::toggled, &models.workspace, &models::Workspace::setWritesSForKnight);
    connect(form_->dimIdle, &QCheckBox::toggled, &models.cures, &models::CureModel::setFindsIdle);
    connect(&model_, &models::ChessModel::stateChanged, this, &StipulationEditor::refresh);
    refresh();
}

StipulationEditor::~StipulationEditor() = default;

void StipulationEditor::addGoals() {
    using enum chess::Play;
    constexpr chess::Aim kStalemate = chess::Aim::Stalemate;
    const std::vector<std::vector<std::pair<QString, chess::Stipulation>>> groups{
        {{tr("Mate in"), {Direct}},
         {tr("Selfmate in"), {Self}},
         {tr("Helpmate in"), {Help}},
         {tr("Shortest mate"), chess::kShortestMate}},
        {{tr("Reflexmate in"), {Reflex}},
         {tr("Help-selfmate in"), {HelpSelf}},
         {tr("Series mate in"), {Series}},
         {tr("Series selfmate in"), {SeriesSelf}},
         {tr("Series helpmate in"), {SeriesHelp}}},
        {{tr("Stalemate in"), {Direct, kStalemate}},
         {tr("Selfstalemate in"), {Self, kStalemate}},
         {tr("Helpstalemate in"), {Help, kStalemate}},
         {tr("Reflexstalemate in"), {Reflex, kStalemate}},
         {tr("Help-selfstalemate in"), {HelpSelf, kStalemate}},
         {tr("Series stalemate in"), {Series, kStalemate}},
         {tr("Series selfstalemate in"), {SeriesSelf, kStalemate}},
         {tr("Series helpstalemate in"), {SeriesHelp, kStalemate}}}};
    for (const auto& group : groups) {
        if (!goals_.empty()) {
            form_->goal->insertSeparator(form_->goal->count());
            goals_.emplace_back();
        }
        for (const auto& [name, goal] : group) {
            form_->goal->addItem(name);
            goals_.emplace_back(goal);
        }
    }
    form_->goal->setMaxVisibleItems(form_->goal->count());
    form_->goal->view()->setMinimumWidth(form_->goal->view()->sizeHintForColumn(0) + kSpacing);
}

void StipulationEditor::stipulate() {
    chess::Stipulation task = goals_.at(std::max(form_->goal->currentIndex(), 0)).value_or(chess::Stipulation{});
    if (!task.shortest) {
        const int halves = form_->moveCount->value();
        task.moves = (halves + 1) / 2;
        task.halfMove = halves % 2 == 1 && allowsHalfMove(task.play);
    }
    // The shortest help-selfmate is a whole move.
    task.halfMove = task.halfMove && chess::parseStipulation(toString(task)).has_value();
    model_.setStipulation(task);
    refresh();
}

void StipulationEditor::refresh() {
    constexpr int kMostTypedSolutions = 99;
    const chess::ProblemDetails details = model_.state().problem();
    const Result<chess::Stipulation> task = model_.stipulation();
    const bool hasLength = task && !task->shortest;
    const auto goal =
        std::ranges::find(goals_, hasLength ? chess::Stipulation{task->play, task->aim} : chess::kShortestMate);
    form_->goal->setPlaceholderText(toQt(details.stipulation));
    form_->goal->setCurrentIndex(task ? static_cast<int>(goal - goals_.begin()) : -1);

    const QSignalBlocker quiet(form_->moveCount);
    form_->moveCount->setVisible(hasLength);
    if (hasLength) {
        form_->moveCount->allowHalves(allowsHalfMove(task->play));
        form_->moveCount->setValue(2 * task->moves - (task->halfMove ? 1 : 0));
    }
    const QSignalBlocker quietCount(form_->solutionCount);
    form_->solutionCount->setMaximum(std::max(kMostTypedSolutions, details.intendedSolutions));
    form_->solutionCount->setValue(details.intendedSolutions);
    form_->solutionCount->setVisible((task && isCooperative(*task)) || details.intendedSolutions > 1);

    form_->twinLine->setText(toQt(chess::toTwinLine(details.twins)));
    form_->duplex->setChecked(chess::hasOption(details, "duplex"));
    for (QWidget* field : std::initializer_list<QWidget*>{form_->goal, form_->moveCount, form_->solutionCount,
                                                          form_->twinLine, form_->duplex}) {
        field->setEnabled(details.unsupported.empty());
    }
}

} // namespace reckoner::ui
