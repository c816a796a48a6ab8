#include "ui/vectors/calculator/calculator_view.h"

#include "ui/common/theme.h"
#include "ui/common/undo_keys.h"
#include "ui_calculator_view.h"

#include <QMenu>

namespace reckoner::ui {

using models::CalculatorModel;

CalculatorView::CalculatorView(QWidget* parent) : QWidget(parent), form_(std::make_unique<Ui::CalculatorView>()) {
    form_->setupUi(this);
    setFocusProxy(form_->line);
    shareUndoKeys(*this);
    setUpSymbols();
    pause_.setSingleShot(true);
    pause_.setInterval(std::chrono::milliseconds(700));
    connect(&pause_, &QTimer::timeout, this, &CalculatorView::showMistake);
}

CalculatorView::~CalculatorView() = default;

void CalculatorView::bind(CalculatorModel& model, const QList<QAction*>& copyActions) {
    model_ = &model;
    LineEditor* editor = form_->line;
    connect(editor, &QLineEdit::textEdited, &model, &CalculatorModel::type);
    connect(editor, &LineEditor::escaped, &model, &CalculatorModel::escape);
    connect(editor, &QLineEdit::returnPressed, this, [this] {
        model_->enter();
        showMistake();
    });
    connect(editor, &LineEditor::stepped, this, [this](int direction) {
        const qsizetype from = model_->chosen() < 0 ? model_->lines().size() : model_->chosen();
        model_->choose(std::max<qsizetype>(from + direction, 0));
    });
    connect(form_->lines, &LineList::chosen, &model, &CalculatorModel::choose);
    connect(form_->lines, &LineList::removeRequested, &model, &CalculatorModel::remove);
    connect(form_->lines, &LineList::editRequested, this, [this](qsizetype line) {
        model_->edit(line);
        setFocus();
    });
    for (const auto signal : {&CalculatorModel::changed, &CalculatorModel::outcomesChanged}) {
        connect(&model, signal, this, &CalculatorView::showLines);
    }
    setUpLineActions(copyActions);
    showLines();
}

QList<QAction*> CalculatorView::menuActions() const {
    return {form_->calculate, form_->editLine, form_->deleteLine, form_->clearLines};
}

void CalculatorView::setUpSymbols() {
    auto* menu = new QMenu(this);
    // What is inserted, how far back the cursor then goes, and how it is typed without the menu.
    const QList<std::tuple<QString, QString, int, QString>> symbols{
        {tr("Dot product"), "·", 0, "a.b"},
        {tr("Cross product"), "×", 0, "cross(a, b)"},
        {tr("Length"), "||", 1, "|a|"},
        {tr("Square root"), "√", 0, "sqrt(2)"},
        {tr("Pi"), "π", 0, "pi"},
        {tr("Degrees"), "°", 0, "25 deg"},
        {tr("Magnitude and angle"), "polar(, °)", 4, "polar(52, 25°)"},
        {tr("Unit vector"), "unit()", 1, "unit(a)"},
        {tr("Direction"), "direction()", 1, "direction(a)"},
        {tr("Angle between"), "angle(, )", 3, "angle(a, b)"},
        {tr("Projection"), "proj(, )", 3, "proj(a, b)"},
        {tr("Component"), "comp(, )", 3, "comp(a, b)"},
        {tr("Perpendicular?"), "perpendicular(, )", 3, "perpendicular(a, (9, k))"},
        {tr("Parallel?"), "parallel(, )", 3, "parallel(a, b)"},
    };
    for (const auto& [title, text, back, typed] : symbols) {
        menu->addAction(title + '\t' + typed, this, [this, inserted = text, steps = back] {
            setFocus();
            form_->line->insert(inserted);
            form_->line->cursorBackward(false, steps);
        });
    }
    form_->symbols->setMenu(menu);
}

void CalculatorView::setUpLineActions(const QList<QAction*>& copyActions) {
    addActions({form_->calculate, form_->editLine});
    connect(form_->calculate, &QAction::triggered, this, [this] { setFocus(Qt::ShortcutFocusReason); });
    connect(form_->editLine, &QAction::triggered, this, [this] { emit form_->lines->editRequested(model_->chosen()); });
    connect(form_->deleteLine, &QAction::triggered, this, [this] { model_->remove(model_->chosen()); });
    connect(form_->clearLines, &QAction::triggered, model_, &CalculatorModel::clear);
    form_->lines->setContextMenuPolicy(Qt::ActionsContextMenu);
    form_->lines->addActions(QList{form_->editLine, form_->deleteLine} + copyActions + QList{form_->clearLines});
}

void CalculatorView::showLines() {
    const QStringList& lines = model_->lines();
    // A result belongs beside a line only while it is that line's.
    QList<models::LineOutcome> shown = model_->outcomes().lines;
    shown.resize(lines.size());
    for (qsizetype index = 0; index < lines.size(); ++index) {
        if (shown[index].line != lines[index] && index != model_->edited()) {
            shown[index] = {lines[index]};
        }
    }
    form_->lines->setLines(shown, model_->chosen());
    const bool hasChoice = model_->chosen() >= 0 && model_->chosen() < lines.size();
    form_->editLine->setEnabled(hasChoice);
    form_->deleteLine->setEnabled(hasChoice);
    form_->clearLines->setEnabled(!lines.isEmpty());
    showDraft();
}

void CalculatorView::showDraft() {
    if (form_->line->text() != model_->draft()) {
        form_->line->setText(model_->draft());
    }
    const models::LineOutcome* outcome = model_->draftOutcome();
    const bool isEmpty = model_->draft().trimmed().isEmpty();
    // The result of the key before stays until this one's has come.
    if (outcome != nullptr || isEmpty) {
        const QString idle = model_->chosen() >= 0 ? tr("Escape goes back to the two fields") : QString();
        form_->result->setText(isEmpty ? idle : outcome->failed ? QString() : outcome->result);
        form_->result->setToolTip({});
    }
    form_->line->markMistake(-1);
    setTone(form_->line, Tone::Neutral);
    setTone(form_->result, isEmpty ? Tone::Neutral : Tone::Accent);
    outcome != nullptr && outcome->failed ? pause_.start() : pause_.stop();
}

void CalculatorView::showMistake() {
    if (const models::LineOutcome* outcome = model_->draftOutcome(); outcome != nullptr && outcome->failed) {
        form_->result->setText(outcome->result);
        form_->result->setToolTip(plainToolTip(outcome->result));
        form_->line->markMistake(outcome->place);
        setTone(form_->line, Tone::Bad);
        setTone(form_->result, Tone::Bad);
    }
}

} // namespace reckoner::ui
