#include "ui/blackjack/panel/table_panel.h"

#include "models/blackjack/table_wording.h"
#include "ui/blackjack/panel/advice_section.h"
#include "ui/blackjack/panel/count_box.h"
#include "ui/blackjack/panel/section_fields.h"
#include "ui/blackjack/panel/table_rules_section.h"
#include "ui/blackjack/panel/trainer_section.h"
#include "ui/common/painted_widget.h"
#include "ui_blackjack_panel.h"

#include <QScrollBar>

namespace reckoner::ui {

TablePanel::TablePanel(TableSession& session, QWidget* parent)
    : QWidget(parent), session_(session), count_(new CountBox(session, this)),
      form_(std::make_unique<Ui::BlackjackPanel>()) {
    // Like the count, made before the form, so that it comes before the folds in the Tab order.
    auto* advice = new AdviceSection(session, this);
    form_->setupUi(this);
    form_->sections->insertWidget(form_->sections->indexOf(form_->refusal), count_);
    form_->sections->insertWidget(form_->sections->indexOf(form_->judgement) + 1, advice);
    connect(count_, &CountBox::answered, this, &TablePanel::focusReleased);
    connect(&session.drills, &models::DrillModel::changed, this, &TablePanel::scrollToTop);
    connect(&session.drills, &models::DrillModel::changed, form_->refusal, &Notice::dismiss);
    connect(count_, &CountBox::questionAsked, this, &TablePanel::scrollToTop);
    connect(advice, &AdviceSection::requested, this, &TablePanel::focusReleased);
    connect(advice, &AdviceSection::requested, this, &TablePanel::showAdvice);
    // Room for two lines, so that what is below does not jump as the sentence changes.
    form_->standing->setMinimumHeight(2 * fontMetrics().lineSpacing());

    foldLazily(form_->trainerFold, [this] { return new TrainerSection(session_, *form_->trainerFold, this); });
    foldLazily(form_->rulesFold, [this] { return new TableRulesSection(session_, this); });

    connect(&session.table, &models::BlackjackModel::changed, form_->refusal, &Notice::dismiss);
    connect(&session.trainer, &models::BlackjackTrainer::changed, this, &TablePanel::refresh);
    connect(form_->leaveDrill, &QPushButton::clicked, this, [this] {
        emit focusReleased();
        session_.table.setDrill(models::Drill::None);
    });
    connect(&session.croupier, &Croupier::landed, this, &TablePanel::showStatus);
    connect(&session.croupier, &Croupier::changed, this, &TablePanel::refresh);
    refresh();
}

TablePanel::~TablePanel() = default;

void TablePanel::showRefusal(const QString& refusal) {
    form_->refusal->say(refusal);
    if (!refusal.isEmpty()) {
        scrollToTop();
    }
}

void TablePanel::showAdvice() {
    scrollToTop();
    session_.trainer.requestAdvice();
}

void TablePanel::typeAnswer(const QString& text) {
    scrollToTop();
    count_->type(text);
}

void TablePanel::showRules() {
    form_->rulesFold->setChecked(false);
    form_->rulesFold->click();
    form_->rulesFold->setFocus();
}

void TablePanel::foldLazily(FoldHeader* header, const std::function<QWidget*()>& build) {
    const auto open = [this, header, build] {
        QWidget* section = build();
        form_->sections->insertWidget(form_->sections->indexOf(header) + 1, section);
        header->fold(section);
        leaveKeysToTheTable(*section);
    };
    connect(header, &QPushButton::toggled, this, open, Qt::SingleShotConnection);
    connect(header, &QPushButton::clicked, this, [this, header](bool isOpen) {
        if (isOpen) {
            revealSection(*form_->scroll, *header,
                          *form_->sections->itemAt(form_->sections->indexOf(header) + 1)->widget());
        }
    });
}

void TablePanel::scrollToTop() {
    form_->scroll->verticalScrollBar()->setValue(0);
}

void TablePanel::refresh() {
    showStatus();
    const models::TableState& state = session_.table.state();
    const auto decision = session_.drills.isOn() ? std::nullopt : session_.trainer.decisionToMention();
    const QString judgement = decision ? models::TableWording::judgement(*decision, state.round->bet()) : QString();
    if (decision && judgement != form_->judgement->text()) {
        scrollToTop();
    }
    form_->judgement->say(judgement, decision && decision->isMistake() ? Tone::Warning : Tone::Neutral);
    form_->leaveDrill->setVisible(session_.drills.isOn());
    form_->rulesFold->setText(tr("Rules: %1").arg(models::TableWording::tableName(state.rules)));
}

void TablePanel::showStatus() {
    // A total is told when its card has landed.
    if (session_.croupier.isLanding() && !session_.drills.isOn() && session_.table.inRound() &&
        !session_.croupier.isDealing()) {
        return;
    }
    const auto [headline, standing] = status();
    if (headline != form_->headline->text() || standing != form_->standing->text()) {
        announce(this, headline + ' ' + standing);
    }
    form_->headline->setText(headline);
    form_->standing->setText(standing);
}

std::pair<QString, QString> TablePanel::status() const {
    using models::TableWording;
    const models::BlackjackModel& table = session_.table;
    if (session_.drills.isOn()) {
        return {session_.drills.title(), session_.drills.instruction()};
    }
    if (session_.croupier.isDealing()) {
        return {tr("Dealing…"), QString()};
    }
    if (table.inRound()) {
        return {TableWording::question(*table.state().round), TableWording::standing(*table.state().round)};
    }
    if (table.isBroke() && table.state().round) {
        return {tr("Out of money"), tr("Not enough money for a %1 bet.").arg(TableWording::money(table.smallestBet()))};
    }
    if (table.needsBuyIn()) {
        return {tr("Take a seat"), tr("Get nearer to 21 than the dealer, without going over.")};
    }
    if (table.state().rules.isCasino()) {
        return {tr("Place your bet"), tr("Click the chips, then deal.")};
    }
    return {tr("Ready"), tr("Deal to start a round.")};
}

} // namespace reckoner::ui
