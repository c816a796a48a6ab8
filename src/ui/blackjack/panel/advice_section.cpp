#include "ui/blackjack/panel/advice_section.h"

#include "models/blackjack/table_wording.h"
#include "ui_blackjack_advice.h"

namespace reckoner::ui {

AdviceSection::AdviceSection(TableSession& session, QWidget* parent)
    : QWidget(parent), session_(session), form_(std::make_unique<Ui::BlackjackAdvice>()) {
    form_->setupUi(this);
    form_->bust->setWarning(true);
    form_->always->setChecked(session.trainer.options().alwaysAdvise);
    connect(form_->always, &QCheckBox::toggled, this, [this](bool always) {
        models::TrainerOptions options = session_.trainer.options();
        options.alwaysAdvise = always;
        session_.trainer.setOptions(options);
    });
    connect(form_->ask, &QPushButton::clicked, this, &AdviceSection::requested);
    connect(&session.trainer, &models::BlackjackTrainer::changed, this, &AdviceSection::refresh);
    connect(&session.table.adviser(), &models::Adviser::adviceReady, this, &AdviceSection::refresh);
    connect(&session.croupier, &Croupier::changed, this, &AdviceSection::refresh);
    connect(&session.croupier, &Croupier::landed, this, &AdviceSection::refresh);
    refresh();
}

AdviceSection::~AdviceSection() = default;

void AdviceSection::refresh() {
    const auto& advice = session_.table.adviser().advice();
    const bool isShown =
        session_.trainer.showsAdvice() && advice && !session_.croupier.isDealing() && !session_.croupier.isLanding();
    setVisible(!session_.drills.isOn());
    form_->ask->setEnabled(session_.table.inRound() && !session_.trainer.showsAdvice());
    if (isShown) {
        showFigures(*advice);
    }
    // Advice that comes with every decision keeps its room, so that the panel does not jump at each card.
    QSizePolicy policy = form_->figures->sizePolicy();
    policy.setRetainSizeWhenHidden(session_.trainer.showsAdvice());
    form_->figures->setSizePolicy(policy);
    form_->figures->setVisible(isShown);
    form_->layout->invalidate();
}

void AdviceSection::showFigures(const blackjack::Advice& advice) {
    using models::TableWording;
    const blackjack::Round& round = *session_.table.state().round;
    const QString recommendation = TableWording::recommendation(advice.values, round.bet());
    if (recommendation != form_->recommendation->text()) {
        form_->recommendation->setText(recommendation);
        announce(this, recommendation);
    }

    form_->values->setActions(advice.values);
    form_->bust->setRows({{tr("A hit busts"), advice.bustChance, TableWording::percent(advice.bustChance)}}, 0, 1);
    form_->bust->setVisible(round.allows(blackjack::Action::Hit));

    QList<ChanceColumns::Column> columns;
    for (const double chance : advice.dealer.totals) {
        columns.append({QString::number(blackjack::kDealerStandsAt + columns.size()), chance});
    }
    if (advice.dealer.natural > 0) {
        columns.append({tr("BJ", "blackjack"), advice.dealer.natural});
    }
    columns.append({tr("Bust"), advice.dealer.bust, true});
    form_->dealer->setColumns(columns);

    const QString split = round.hands().size() > 1 ? tr("The values are for this hand alone.") : QString();
    form_->caveat->setText(advice.exact ? split : tr("The shoe could run out in this round, so these are estimates."));
    form_->caveat->setVisible(!form_->caveat->text().isEmpty());
}

} // namespace reckoner::ui
