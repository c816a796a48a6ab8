#include "ui/blackjack/blackjack_tab.h"

#include "ui/blackjack/panel/table_panel.h"
#include "ui/blackjack/statistics/statistics_page.h"
#include "ui/blackjack/study/chart_page.h"
#include "ui/blackjack/study/simulator_page.h"
#include "ui/blackjack/table_page.h"
#include "ui/common/shortcuts.h"
#include "ui_blackjack_tab.h"

#include <QKeyEvent>
#include <QMenu>

namespace reckoner::ui {

BlackjackTab::BlackjackTab(const TabContext& context, QWidget* parent)
    : Tab(parent), store_(context.store), session_(own<TableSession>(context.store)),
      form_(std::make_unique<Ui::BlackjackTab>()) {
    form_->setupUi(this);
    table_ = new TablePage(session_, this);
    addPages();
    addTableActions();
    addSoundAction();
    addFileActions();
    showCurrentPage();
}

BlackjackTab::~BlackjackTab() = default;

void BlackjackTab::addPages() {
    form_->pageBar->addPages({tr("&Table"), tr("&Chart"), tr("&Statistics"), tr("Si&mulator")});
    connect(form_->pageBar, &PageBar::summoned, this, qOverload<>(&QWidget::setFocus));
    connect(form_->pageBar, &QTabBar::currentChanged, this, &BlackjackTab::showCurrentPage);
}

void BlackjackTab::addTableActions() {
    const auto add = [this](const QString& text, const QKeySequence& keys, auto step) {
        tableActions_ << addAction(text, keys, this, [this, step] {
            goTo(Page::Table);
            step();
        });
    };
    add(tr("&Advise Me\tA"), {}, [this] { table_->panel().showAdvice(); });
    add(tr("Change the &Rules"), Qt::CTRL | Qt::Key_Comma, [this] { table_->panel().showRules(); });
    add(tr("Cash Out and &Buy In Again"), {}, [this] { table_->cashOut(); });
}

void BlackjackTab::addSoundAction() {
    QAction* sounds = addAction(tr("S&ounds"), Qt::CTRL | Qt::Key_M, this, [this](bool on) {
        models::TrainerOptions options = session_.trainer.options();
        options.sounds = on;
        session_.trainer.setOptions(options);
        emit message(on ? tr("Sounds on") : tr("Sounds off"));
    });
    sounds->setCheckable(true);
    sounds->setChecked(session_.trainer.options().sounds);
    tableActions_ << sounds;
}

void BlackjackTab::addFileActions() {
    exportAction_ = addAction(QString(), exportKeys(), this, [this] {
        if (currentPage() == Page::Chart) {
            chart_->askToExport();
        } else {
            goTo(Page::Statistics);
            statistics_->askToExport();
        }
    });
    printAction_ = addAction(tr("&Print Chart…"), QKeySequence::Print, this, [this] { chart_->askToPrint(); });
}

void BlackjackTab::fillMenus(QMenu& file, QMenu& /*edit*/, QMenu& own) {
    file.addActions({exportAction_, printAction_});
    own.addActions(form_->pageBar->pageActions());
    own.addSeparator();
    own.addActions(tableActions_);
}

void BlackjackTab::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape) {
        goTo(Page::Table);
    } else {
        event->setAccepted(currentPage() == Page::Table && table_->press(*event));
    }
}

BlackjackTab::Page BlackjackTab::currentPage() const {
    return static_cast<Page>(form_->pageBar->currentIndex());
}

void BlackjackTab::goTo(Page page) {
    form_->pageBar->setCurrentIndex(static_cast<int>(page));
    setFocus();
}

template <typename Type>
void BlackjackTab::bringUp(Type& page) {
    if (form_->pages->indexOf(&page) < 0) {
        form_->pages->addWidget(&page);
        form_->panels->addWidget(&page.panel());
    }
    // Someone walking along the bar with the arrow keys should stay on it.
    const bool movesFocus = isVisible() && !form_->pageBar->hasFocus();
    setFocusProxy(nullptr);
    form_->pages->setCurrentWidget(&page);
    form_->panels->setCurrentWidget(&page.panel());
    setFocusProxy(&page);
    if (movesFocus) {
        setFocus();
    }
}

void BlackjackTab::showCurrentPage() {
    session_.croupier.hurry();
    switch (currentPage()) {
    case Page::Table:
        bringUp(*table_);
        break;
    case Page::Chart:
        showChart();
        break;
    case Page::Statistics:
        showStatistics();
        break;
    case Page::Simulator:
        showSimulator();
        break;
    }
    exportAction_->setText(currentPage() == Page::Chart ? tr("&Export Chart…") : tr("&Export History…"));
    printAction_->setEnabled(currentPage() == Page::Chart);
}

void BlackjackTab::showChart() {
    if (chart_ == nullptr) {
        chartModel_ = &own<models::ChartModel>();
        chart_ = new ChartPage(*chartModel_, own<models::HandLookup>(), this);
    }
    const models::TableState& state = session_.table.state();
    const bool marksHand = !session_.drills.isOn() && state.round && state.round->rules() == state.rules;
    chart_->setRules(state.rules);
    chartModel_->setCurrent(marksHand ? blackjack::chartKeyOf(*state.round) : std::nullopt);
    chartModel_->setScores(session_.table.scores());
    bringUp(*chart_);
}

void BlackjackTab::showStatistics() {
    if (statistics_ == nullptr) {
        statistics_ = new StatisticsPage(session_, own<models::HistoryExport>(session_.table.ledger().history()), this);
        connect(statistics_, &StatisticsPage::chartRequested, this, [this] {
            goTo(Page::Chart);
            chart_->showAccuracy(true);
        });
    }
    bringUp(*statistics_);
}

void BlackjackTab::showSimulator() {
    if (simulator_ == nullptr) {
        simulatorModel_ = &own<models::SimulatorModel>(store_);
        simulator_ = new SimulatorPage(*simulatorModel_, this);
    }
    simulatorModel_->setRules(session_.table.state().rules);
    bringUp(*simulator_);
}

} // namespace reckoner::ui
