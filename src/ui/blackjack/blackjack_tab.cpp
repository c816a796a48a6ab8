#include "ui/blackjack/blackjack_tab.h"

#include "ui/blackjack/panel/table_panel.h"
#include "ui/blackjack/statistics/statistics_page.h"
#include "ui/blackjack/study/chart_view.h"
#include "ui/blackjack/study/simulator_view.h"
#include "ui/blackjack/table_page.h"
#include "ui/common/artwork.h"
#include "ui_blackjack_tab.h"

#include <QKeyEvent>
#include <QMenu>

namespace reckoner::ui {

BlackjackTab::BlackjackTab(const TabContext& context, QWidget* parent)
    : Tab(parent), session_(context.store), form_(std::make_unique<Ui::BlackjackTab>()) {
    form_->setupUi(this);
    form_->back->setIcon(themedIcon(":/icons/blackjack-back.svg"));
    table_ = new TablePage(session_, this);
    choices_ = {{BlackjackPage::Table, form_->back},
                {BlackjackPage::Chart, form_->chartChoice},
                {BlackjackPage::Statistics, form_->statisticsChoice},
                {BlackjackPage::Simulator, form_->simulatorChoice}};
    for (const BlackjackPage page : choices_.keys()) {
        connect(choices_[page], &QAbstractButton::clicked, this, [this, page] { showPage(page); });
    }
    connect(&table_->panel(), &TablePanel::pageRequested, this, &BlackjackTab::showPage);
    createActions();
    showPage(BlackjackPage::Table);
}

// The pages use the session, so they go before it.
BlackjackTab::~BlackjackTab() {
    delete form_->pages;
}

void BlackjackTab::createActions() {
    const auto add = [this](const QString& text, const QString& keys, auto slot) {
        return addAction(text, QKeySequence(keys), this, slot);
    };
    const auto atTable = [this](auto step) {
        return [this, step] {
            showPage(BlackjackPage::Table);
            step();
        };
    };
    pageActions_ = {add(tr("&Table"), "Ctrl+T", [this] { showPage(BlackjackPage::Table); }),
                    add(tr("Strategy &Chart"), "Ctrl+K", [this] { showPage(BlackjackPage::Chart); }),
                    add(tr("&Statistics"), "Ctrl+I", [this] { showPage(BlackjackPage::Statistics); }),
                    add(tr("Si&mulator"), "Ctrl+M", [this] { showPage(BlackjackPage::Simulator); })};
    tableActions_ = {add(tr("&Advise Me\tA"), {}, atTable([this] { table_->panel().showAdvice(); })),
                     add(tr("Change the &Rules"), "Ctrl+R", atTable([this] { table_->panel().showRules(); })),
                     add(tr("Cash Out and &Buy In Again"), {}, atTable([this] { table_->cashOut(); }))};
    exportAction_ = add(tr("&Export History as CSV…"), "Ctrl+E", [this] {
        showPage(BlackjackPage::Statistics);
        statistics_->exportHistory();
    });
}

void BlackjackTab::fillMenus(QMenu& file, QMenu& /*edit*/, QMenu& own) {
    file.addAction(exportAction_);
    own.addActions(pageActions_);
    own.addSeparator();
    own.addActions(tableActions_);
}

void BlackjackTab::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape) {
        showPage(BlackjackPage::Table);
    } else {
        event->ignore();
    }
}

void BlackjackTab::showPage(BlackjackPage page) {
    session_.croupier.hurry();
    QWidget* widget = preparePage(page);
    if (form_->pages->indexOf(widget) < 0) {
        form_->pages->addWidget(widget);
    }
    setFocusProxy(nullptr);
    form_->pages->setCurrentWidget(widget);
    form_->studyBar->setVisible(page != BlackjackPage::Table);
    for (const BlackjackPage choice : choices_.keys()) {
        choices_[choice]->setChecked(choice == page);
    }
    setFocusProxy(widget);
    if (isVisible()) {
        setFocus();
    }
}

QWidget* BlackjackTab::preparePage(BlackjackPage page) {
    switch (page) {
    case BlackjackPage::Chart:
        return prepareChart();
    case BlackjackPage::Statistics:
        if (statistics_ == nullptr) {
            statistics_ = new StatisticsPage(session_.table, this);
            connect(statistics_, &StatisticsPage::message, this, &Tab::message);
            connect(statistics_, &StatisticsPage::chartRequested, this, [this] {
                showPage(BlackjackPage::Chart);
                chart_->showAccuracy(true);
            });
        }
        return statistics_;
    case BlackjackPage::Simulator:
        if (simulator_ == nullptr) {
            simulator_ = new SimulatorView(this);
        }
        simulator_->setRules(session_.table.state().rules);
        return simulator_;
    case BlackjackPage::Table:
        break;
    }
    return table_;
}

QWidget* BlackjackTab::prepareChart() {
    if (chart_ == nullptr) {
        chart_ = new ChartView(this);
    }
    const models::TableState& state = session_.table.state();
    std::map<blackjack::ChartKey, models::CellAccuracy> accuracy;
    for (const auto& [cell, score] : session_.table.ledger().scores(state.rules.game)) {
        accuracy[cell] = {score.decisions - score.mistakes, score.decisions};
    }
    const bool marksHand = state.round && state.round->rules() == state.rules;
    chart_->setRules(state.rules);
    chart_->setCurrent(marksHand ? blackjack::chartKeyOf(*state.round) : std::nullopt);
    chart_->setAccuracy(accuracy);
    return chart_;
}

} // namespace reckoner::ui
