#include "ui/change/change_tab.h"

#include "engines/change/till/wording.h"
#include "models/common/strings.h"
#include "ui/common/theme.h"
#include "ui/common/undo_keys.h"
#include "ui_change_tab.h"

#include <QClipboard>
#include <QMenu>
#include <QScrollBar>

namespace reckoner::ui {
namespace {

constexpr std::array kChangeFields{models::ChangeField::Amount, models::ChangeField::Price, models::ChangeField::Paid};

} // namespace

ChangeTab::ChangeTab(const TabContext& context, QWidget* parent)
    : Tab(parent), model_(own<models::ChangeModel>(context.store)), form_(std::make_unique<Ui::ChangeTab>()) {
    form_->setupUi(this);
    form_->drawerFold->fold(form_->drawer);
    form_->ownFold->fold(form_->ownSets);
    form_->drawerFold->setChecked(model_.state().usesDrawer);
    form_->answer->setModel(model_);
    form_->drawer->setModel(model_);
    form_->ownSets->setModel(model_);
    shareUndoKeys(*this);
    connectEntry();
    connectActions();
    connect(form_->drawerFold, &FoldHeader::clicked, this, [this] { reveal(*form_->drawer); });
    connect(form_->ownFold, &FoldHeader::clicked, this, [this] { reveal(*form_->ownSets); });
    connect(form_->drawer, &DrawerEditor::switchedOn, this, [this] { reveal(*form_->drawer); });
    connect(&model_, &models::ChangeModel::stateChanged, this, &ChangeTab::showState);
    connect(&model_, &models::ChangeModel::answerChanged, this, &ChangeTab::showAnswer);
    showState();
    showAnswer();
}

ChangeTab::~ChangeTab() = default;

QLineEdit* ChangeTab::field(models::ChangeField which) const {
    return std::array{form_->amount, form_->price, form_->paid}.at(static_cast<std::size_t>(which));
}

void ChangeTab::connectEntry() {
    for (const models::ChangeField which : kChangeFields) {
        // One more than the limit, so that a long paste is refused rather than cut and then read.
        field(which)->setMaxLength(change::kMaxAmountBytes + 1);
        connect(field(which), &QLineEdit::textEdited, this, [this, which](const QString& text) {
            model_.setText(which, text);
            form_->scroll->verticalScrollBar()->setValue(0);
        });
    }
    connect(form_->price, &QLineEdit::returnPressed, this, [this] { form_->paid->setFocus(Qt::TabFocusReason); });
    connect(form_->paid, &QLineEdit::returnPressed, this, &ChangeTab::complete);
    connect(form_->amount, &QLineEdit::returnPressed, this, &ChangeTab::complete);
    for (const QPushButton* choice : {form_->minorUnit, form_->majorUnit}) {
        // After a click the user types on; arrow keys stay among the buttons.
        connect(choice, &QPushButton::clicked, this, [this, choice] {
            if (choice->underMouse()) {
                focusFirstField();
            }
        });
    }
    connect(form_->majorUnit, &QPushButton::toggled, this,
            [this](bool isMajor) { model_.setUnit(isMajor ? change::Unit::Major : change::Unit::Minor); });
    connect(form_->set, &QComboBox::activated, this,
            [this] { model_.chooseSet(form_->set->currentData().toString()); });
    connect(form_->answer, &ChangePanel::completeRequested, this, &ChangeTab::complete);
}

void ChangeTab::connectActions() {
    form_->pageBar->addPages({tr("&Amount"), tr("&Sale")});
    connect(form_->pageBar, &PageBar::currentChanged, this, [this](int page) { model_.setSale(page == 1); });
    // After a click the user types on; arrow keys stay in the bar.
    connect(form_->pageBar, &PageBar::tabBarClicked, this, &ChangeTab::focusFirstField, Qt::QueuedConnection);
    connect(form_->pageBar, &PageBar::summoned, this, &ChangeTab::focusFirstField);
    addActions({form_->completeSale, form_->clear, form_->copyAnswer});
    connect(form_->clear, &QAction::triggered, this, [this] {
        model_.clear();
        focusFirstField();
    });
    connect(form_->completeSale, &QAction::triggered, this, &ChangeTab::complete);
    connect(form_->copyAnswer, &QAction::triggered, this, &ChangeTab::copyAnswer);
}

void ChangeTab::fillMenus(QMenu& /*file*/, QMenu& edit, QMenu& own) {
    edit.addActions({form_->copyAnswer, form_->clear});
    own.addActions(form_->pageBar->pageActions());
    own.addSeparator();
    own.addAction(form_->completeSale);
}

void ChangeTab::openText(const QString& text) {
    model_.showExercise(text);
    focusFirstField();
}

void ChangeTab::focusFirstField() {
    auto* first = qobject_cast<QLineEdit*>(focusProxy());
    first->setFocus(Qt::OtherFocusReason);
    first->selectAll();
}

void ChangeTab::reveal(QWidget& section) {
    if (!section.isVisible()) {
        return;
    }
    // A new size passes outwards one widget at a time, until it reaches the scroll area.
    for (const QWidget* widget = &section; widget != this; widget = widget->parentWidget()) {
        QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
    }
    form_->scroll->ensureWidgetVisible(&section, 0, kSpacing);
}

void ChangeTab::complete() {
    if (!model_.state().usesDrawer) {
        // With no drawer to update, the answer stays in view and the next customer's price is typed over it.
        focusFirstField();
        return;
    }
    model_.answerNow();
    if (!model_.canComplete()) {
        return;
    }
    const QString given =
        toQt(change::formatMoney(model_.answer().set.currency(), model_.answer().change->order.due()));
    if (const Result<void> done = model_.complete(); !done) {
        form_->mistake->say(toQt(done.error()));
        return;
    }
    focusFirstField();
    emit message(model_.state().isSale ? tr("Sale completed, with %1 in change").arg(given)
                                       : tr("%1 paid out").arg(given));
}

void ChangeTab::copyAnswer() {
    model_.answerNow();
    if (const models::ChangeAnswer& answer = model_.answer(); answer.change) {
        QGuiApplication::clipboard()->setText(toQt(change::describeChange(answer.set, *answer.change)));
        emit message(tr("Answer copied"));
    }
}

void ChangeTab::showState() {
    const models::ChangeState state = model_.state();
    const change::Currency currency = state.coinSet().currency();
    for (const auto& [edit, text] :
         {std::pair(form_->amount, state.amount), {form_->price, state.price}, {form_->paid, state.paid}}) {
        if (edit->text() != text) {
            edit->setText(text);
        }
    }
    form_->pageBar->setCurrentIndex(state.isSale ? 1 : 0);
    form_->completeSale->setText(state.isSale ? tr("&Complete Sale\tEnter") : tr("&Pay Out\tEnter"));
    form_->amountEntry->setVisible(!state.isSale);
    form_->saleEntry->setVisible(state.isSale);
    setFocusProxy(state.isSale ? form_->price : form_->amount);

    const QString major = toQt(currency.majorName);
    const QString minor = toQt(currency.minorName);
    (state.unit == change::Unit::Major ? form_->majorUnit : form_->minorUnit)->setChecked(true);
    form_->majorUnit->setText(major.left(1).toUpper() + major.mid(1));
    form_->minorUnit->setText(minor.left(1).toUpper() + minor.mid(1));
    form_->majorUnit->setVisible(currency.decimals > 0);
    form_->minorUnit->setVisible(currency.decimals > 0);
    form_->amountLabel->setText(tr("Amount in %1").arg(state.unit == change::Unit::Major ? major : minor));
    form_->priceLabel->setText(tr("Price in %1").arg(major));
    form_->paidLabel->setText(tr("Paid in %1").arg(major));
    form_->drawerFold->setText(state.usesDrawer ? tr("Drawer (in use)") : tr("Drawer"));
    form_->completeSale->setEnabled(model_.canComplete());
    showSetChoices();
}

void ChangeTab::showSetChoices() {
    const QList<models::ChangeModel::SetChoice> choices = model_.setChoices();
    for (int index = 0; index < choices.size(); ++index) {
        if (index == form_->set->count()) {
            form_->set->addItem({});
        }
        form_->set->setItemText(index, choices[index].name);
        form_->set->setItemData(index, choices[index].id);
    }
    while (form_->set->count() > choices.size()) {
        form_->set->removeItem(form_->set->count() - 1);
    }
    form_->set->setCurrentIndex(form_->set->findData(model_.state().setId));
}

void ChangeTab::showAnswer() {
    const models::ChangeAnswer& answer = model_.answer();
    form_->mistake->say(answer.mistake ? answer.mistake->message : QString());
    for (const models::ChangeField which : kChangeFields) {
        setTone(field(which), answer.mistake && answer.mistake->field == which ? Tone::Bad : Tone::Neutral);
    }
    form_->copyAnswer->setEnabled(answer.change.has_value());
    form_->completeSale->setEnabled(model_.canComplete());
    showCounter();
}

void ChangeTab::showCounter() {
    const models::ChangeAnswer& answer = model_.answer();
    if (answer.isPending || answer.mistake) {
        form_->counter->showMessage(answer.isPending ? tr("Looking for the fewest pieces…")
                                                     : tr("Check the field above."));
        return;
    }
    if (!answer.change) {
        form_->counter->showMessage(model_.state().isSale ? tr("Type the price and what was paid.")
                                                          : tr("Type an amount."));
        return;
    }
    const change::Change& change = *answer.change;
    if (!change.pieces || change.pieces->empty()) {
        form_->counter->showMessage(change.pieces ? tr("There is nothing to hand over.")
                                                  : tr("This amount cannot be made."));
        return;
    }
    if (!change.greedy) {
        form_->counter->showPieces(answer.set, {{{}, *change.pieces}});
        return;
    }
    const change::GreedyChange& greedy = *change.greedy;
    const QString greedyResult =
        greedy.leftOver > 0 ? tr("%1 short").arg(toQt(change::formatBriefly(answer.set.currency(), greedy.leftOver)))
                            : toQt(change::describeCount(answer.set, greedy.pieces));
    form_->counter->showPieces(
        answer.set, {{tr("Fewest: %1").arg(toQt(change::describeCount(answer.set, *change.pieces))), *change.pieces},
                     {tr("Largest first: %1").arg(greedyResult), greedy.pieces}});
}

} // namespace reckoner::ui
