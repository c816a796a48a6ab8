#include "ui/change/change_tab.h"

#include "models/common/strings.h"
#include "ui/change/sheets/cash_up_sheet.h"
#include "ui/change/sheets/worksheet.h"
#include "ui/common/shortcuts.h"
#include "ui/common/theme.h"
#include "ui/common/undo_keys.h"
#include "ui_change_tab.h"

#include <QClipboard>
#include <QLineEdit>
#include <QMenu>
#include <QScrollBar>

namespace reckoner::ui {

using models::ChangePage;

ChangeTab::ChangeTab(const TabContext& context, QWidget* parent)
    : Tab(parent), model_(own<models::ChangeModel>(context.store)),
      practice_(own<models::ChangePractice>(context.store, model_)), form_(std::make_unique<Ui::ChangeTab>()) {
    form_->setupUi(this);
    form_->fields->setModel(model_);
    form_->countSheet->setModel(model_);
    form_->practiceStage->setModel(practice_);
    connectPanel();
    connectActions();
    shareUndoKeys(*this);
    connect(form_->set, &QComboBox::activated, this,
            [this] { model_.chooseSet(form_->set->currentData().toString()); });
    connect(&model_, &models::ChangeModel::stateChanged, this, &ChangeTab::showState);
    connect(&model_, &models::ChangeModel::answerChanged, this, &ChangeTab::showActions);
    connect(&model_, &models::ChangeModel::answerChanged, this, &ChangeTab::showCounter);
    connect(&model_, &models::ChangeModel::completed, this, &ChangeTab::focusFirstField);
    connect(&model_, &models::ChangeModel::recorded, this, &Tab::message);
    showState();
    showCounter();
}

ChangeTab::~ChangeTab() = default;

void ChangeTab::connectPanel() {
    form_->answer->setModel(model_);
    form_->cashUp->setModel(model_);
    form_->practice->setModel(practice_);
    form_->drawer->setModel(model_);
    form_->ownSets->setModel(model_);
    form_->drawerFold->fold(form_->drawer);
    form_->sheetFold->fold(form_->sheetOptions);
    form_->ownFold->fold(form_->ownSets);
    form_->drawerFold->setChecked(model_.state().usesDrawer);
    connect(form_->drawerFold, &FoldHeader::clicked, this, [this] { reveal(*form_->drawer); });
    connect(form_->sheetFold, &FoldHeader::clicked, this, [this] { reveal(*form_->sheetOptions); });
    connect(form_->ownFold, &FoldHeader::clicked, this, [this] { reveal(*form_->ownSets); });
    connect(form_->drawer, &DrawerEditor::switchedOn, this, [this] { reveal(*form_->drawer); });
    connect(form_->ownSets, &OwnSetEditor::refused, this, [this] { reveal(*form_->ownSets); });
    connect(form_->cashUp, &CashUpPanel::refused, this, &ChangeTab::reveal);
    connect(form_->cashUp, &CashUpPanel::notesAdded, this, &ChangeTab::focusFirstField);
    connect(form_->practice, &ChangePracticePanel::used, this, &ChangeTab::focusFirstField);

    const auto showHead = [this] { form_->scroll->verticalScrollBar()->setValue(0); };
    connect(form_->fields, &ChangeFields::typed, this, showHead);
    connect(form_->countSheet, &CountSheet::typed, this, showHead);
    connect(form_->practiceStage, &PracticeStage::played, this, showHead);
    connect(form_->pageBar, &PageBar::currentChanged, this, showHead);

    form_->salesOnASheet->setMaximum(models::kMostSalesOnASheet);
    form_->salesOnASheet->setValue(practice_.state().salesOnASheet);
    connect(form_->salesOnASheet, &QSpinBox::valueChanged, &practice_, &models::ChangePractice::setSalesOnASheet);
    connect(form_->printSheet, &QPushButton::clicked, form_->print, &QAction::trigger);
    connect(form_->saveSheet, &QPushButton::clicked, form_->savePdf, &QAction::trigger);
}

void ChangeTab::connectActions() {
    form_->pageBar->addPages({tr("&Amount"), tr("&Sale"), tr("P&ractise"), tr("Cash &up")});
    connect(form_->pageBar, &PageBar::currentChanged, this,
            [this](int page) { model_.setPage(static_cast<ChangePage>(page)); });
    // After a click the user types on; arrow keys stay in the bar.
    connect(form_->pageBar, &PageBar::tabBarClicked, this, &ChangeTab::focusFirstField, Qt::QueuedConnection);
    connect(form_->pageBar, &PageBar::summoned, this, &ChangeTab::focusFirstField);
    form_->savePdf->setShortcut(exportKeys());
    addActions({form_->completeSale, form_->clear, form_->copyAnswer, form_->print, form_->savePdf});
    connect(form_->clear, &QAction::triggered, this, [this] {
        model_.state().page == ChangePage::Practise ? practice_.takeAllBack() : model_.clear();
        focusFirstField();
    });
    connect(form_->completeSale, &QAction::triggered, &model_, &models::ChangeModel::complete);
    connect(form_->copyAnswer, &QAction::triggered, this, [this] { model_.whenAnswered([this] { copyAnswer(); }); });
    connect(form_->print, &QAction::triggered, this, [this] { model_.whenAnswered([this] { printOut(false); }); });
    connect(form_->savePdf, &QAction::triggered, this, [this] { model_.whenAnswered([this] { printOut(true); }); });
    connect(form_->cashUp, &CashUpPanel::copyRequested, form_->copyAnswer, &QAction::trigger);
    connect(form_->cashUp, &CashUpPanel::printRequested, form_->print, &QAction::trigger);
}

void ChangeTab::fillMenus(QMenu& file, QMenu& edit, QMenu& own) {
    file.addActions({form_->savePdf, form_->print});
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
    setFocus(Qt::OtherFocusReason);
    if (auto* field = qobject_cast<QLineEdit*>(window()->focusWidget())) {
        field->selectAll();
    }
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

void ChangeTab::copyAnswer() {
    const models::ChangeAnswer& answer = model_.answer();
    if (answer.change || answer.cashUp) {
        QGuiApplication::clipboard()->setText(toQt(answer.change ? change::describeChange(answer.set, *answer.change)
                                                                 : change::describeCashUp(answer.set, *answer.cashUp)));
        emit message(answer.change ? tr("Answer copied") : tr("Cash-up copied"));
    }
}

void ChangeTab::printOut(bool asPdf) {
    const auto send = [&](const Printout& printout, const QString& fileName) {
        asPdf ? askToSavePdf(*this, fileName, printout) : askToPrint(*this, printout);
    };
    if (const models::ChangeAnswer& answer = model_.answer(); answer.cashUp) {
        const QDateTime now = QDateTime::currentDateTime();
        send(cashUpSheet(answer.set, *answer.cashUp, now), tr("cash-up-%1.pdf").arg(now.date().toString(Qt::ISODate)));
    } else if (const Result<models::ChangeWorksheet> sheet = practice_.worksheet()) {
        send(changeWorksheet(*sheet), tr("change-worksheet.pdf"));
    } else {
        emit problem(toQt(sheet.error()));
    }
}

void ChangeTab::showState() {
    showPage();
    showSetChoices();
    showActions();
    form_->drawerFold->setText(model_.state().usesDrawer ? tr("Drawer (in use)") : tr("Drawer"));
}

void ChangeTab::showPage() {
    const ChangePage page = model_.state().page;
    const bool isPractice = page == ChangePage::Practise;
    const bool isCashUp = page == ChangePage::CashUp;
    form_->pageBar->setCurrentIndex(static_cast<int>(page));
    const auto showAll = [](std::initializer_list<QWidget*> widgets, bool shown) {
        for (QWidget* widget : widgets) {
            widget->setVisible(shown);
        }
    };
    showAll({form_->fields, form_->counter, form_->answer, form_->drawerSection}, !isPractice && !isCashUp);
    showAll({form_->practiceStage, form_->practice, form_->sheetSection}, isPractice);
    showAll({form_->countSheet, form_->cashUp}, isCashUp);
    form_->stageColumn->setStretchFactor(form_->entry, isCashUp ? 1 : 0);
    QWidget* first = isCashUp ? static_cast<QWidget*>(form_->countSheet) : form_->fields;
    setFocusProxy(isPractice ? form_->practiceStage : first);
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

void ChangeTab::showActions() {
    const models::ChangeState& state = model_.state();
    const bool isCashUp = state.page == ChangePage::CashUp;
    form_->completeSale->setText(state.page == ChangePage::Amount ? tr("&Pay Out\tEnter")
                                                                  : tr("&Complete Sale\tEnter"));
    form_->completeSale->setEnabled(model_.canComplete());
    form_->copyAnswer->setEnabled(isCashUp ? model_.canReport() : model_.answer().change.has_value());
    form_->print->setText(isCashUp ? tr("&Print Cash-Up…") : tr("&Print Worksheet…"));
    form_->savePdf->setText(isCashUp ? tr("&Save Cash-Up as PDF…") : tr("&Save Worksheet as PDF…"));
    for (QAction* action : {form_->print, form_->savePdf}) {
        action->setEnabled(!isCashUp || model_.canReport());
    }
}

QString ChangeTab::counterMessage() const {
    const models::ChangeAnswer& answer = model_.answer();
    if (answer.isPending) {
        return tr("Looking for the fewest pieces…");
    }
    if (answer.change) {
        return answer.change->pieces ? tr("There is nothing to hand over.") : tr("This amount cannot be made.");
    }
    if (model_.complaint()) {
        return {};
    }
    if (answer.toPay) {
        return tr("Waiting for the payment.");
    }
    return model_.state().isSale() ? tr("Type the price and what was paid.") : tr("Type an amount.");
}

void ChangeTab::showCounter() {
    const auto complaint = model_.complaint();
    form_->mistake->say(complaint && model_.state().page != ChangePage::CashUp ? complaint->message : QString());
    const models::ChangeAnswer& answer = model_.answer();
    if (!answer.change || !answer.change->pieces || answer.change->pieces->empty()) {
        form_->counter->showMessage(counterMessage());
        return;
    }
    const change::Change& change = *answer.change;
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
