#include "ui/blackjack/session/croupier.h"

#include "engines/blackjack/play/rules_text.h"
#include "models/blackjack/table_wording.h"
#include "models/common/strings.h"
#include "ui/blackjack/plots/gain_tone.h"
#include "ui/common/motion.h"

namespace reckoner::ui {
namespace {

FeltPrint printOf(const blackjack::Rules& rules) {
    FeltPrint print{models::TableWording::tableName(rules), {}};
    for (const std::string& sentence : blackjack::ruleSentences(rules)) {
        print.rules << toQt(sentence);
    }
    return print;
}

std::size_t cardsIn(const models::Tableau& tableau) {
    std::size_t cards = tableau.dealer.cards.size();
    for (const models::LaidHand& hand : tableau.hands) {
        cards += hand.cards.size();
    }
    return cards;
}

bool bringsACard(const FeltScene& before, const FeltScene& now) {
    return cardsIn(now.tableau) > (now.serial == before.serial ? cardsIn(before.tableau) : 0);
}

std::optional<Sound> soundBetween(const FeltScene& before, const FeltScene& now) {
    if (now.tableau.settled && !before.tableau.settled && now.tone != Tone::Neutral) {
        const Sound win =
            now.tableau.hands.front().result == blackjack::HandResult::Natural ? Sound::Natural : Sound::Win;
        return now.tone == Tone::Good ? win : Sound::Chips;
    }
    if (bringsACard(before, now)) {
        return Sound::Card;
    }
    const bool movesChips = now.serial >= before.serial && now.tableau.staked() != before.tableau.staked();
    return movesChips ? std::optional(Sound::Chips) : std::nullopt;
}

} // namespace

Croupier::Croupier(const models::BlackjackModel& table, const models::BlackjackTrainer& trainer,
                   const models::DrillModel& drills)
    : table_(table), trainer_(trainer), drills_(drills), serial_(table.roundSerial()) {
    landing_.setSingleShot(true);
    connect(&landing_, &QTimer::timeout, this, &Croupier::landed);
    connect(&drills, &models::DrillModel::changed, this, &Croupier::hurry);
    // The quiz hides how many cards are left.
    connect(&trainer, &models::BlackjackTrainer::optionsChanged, this, [this] { show(shown_); });
    pace_.setSingleShot(true);
    connect(&pace_, &QTimer::timeout, this, [this] { show(shown_ + 1); });
    connect(&table, &models::BlackjackModel::changed, this, &Croupier::followTable);
    known_ = stepCount();
    shown_ = known_;
    scene_ = drills.isOn() ? drillScene() : roundScene();
}

void Croupier::hurry() {
    show(stepCount());
}

int Croupier::stepCount() const {
    return table_.state().round ? models::Tableau::stepCount(*table_.state().round) : 0;
}

int Croupier::pauseBeforeNextStep() const {
    constexpr int kBriskly = 200;
    constexpr int kForSuspense = 520;
    constexpr int kToPay = 380;
    using Kind = blackjack::Event::Kind;
    const auto& events = table_.state().round->events();
    if (shown_ >= std::ssize(events)) {
        return kToPay;
    }
    return events[shown_].kind == Kind::Reveal || events[shown_].kind == Kind::DealerCard ? kForSuspense : kBriskly;
}

// A move shows its first step at once, after whatever was still to come from the move before.
void Croupier::followTable() {
    const bool isNewRound = std::exchange(serial_, table_.roundSerial()) != table_.roundSerial();
    const int before = std::exchange(known_, stepCount());
    if (!isMotionOn()) {
        hurry();
    } else if (isNewRound) {
        show(1);
    } else {
        show(known_ > before ? before + 1 : shown_);
    }
}

void Croupier::show(int steps) {
    shown_ = std::min(steps, stepCount());
    if (isDealing()) {
        pace_.start(pauseBeforeNextStep());
    } else {
        pace_.stop();
    }
    setScene(drills_.isOn() ? drillScene() : roundScene());
}

void Croupier::setScene(FeltScene scene) {
    if (const auto sound = soundBetween(scene_, scene); sound && trainer_.options().sounds) {
        sounds_.play(*sound);
    }
    if (isMotionOn() && bringsACard(scene_, scene)) {
        landing_.start(FeltScene::kGlideMilliseconds);
    }
    scene_ = std::move(scene);
    emit changed();
}

FeltScene Croupier::roundScene() const {
    using models::TableWording;
    const models::TableState& state = table_.state();
    // Chips put out before a deal belong to the round to come.
    FeltScene scene{
        .print = printOf(state.tableRules()), .serial = state.round ? serial_ : serial_ + 1, .shoe = shoe()};
    if (table_.needsBuyIn()) {
        return scene;
    }
    scene.tableau = state.round ? models::Tableau::of(*state.round, shown_) : models::Tableau::ofBet(table_.bet());
    scene.bankroll = TableWording::money(isDealing() ? state.round->cash() : state.bankroll);
    if (scene.tableau.settled) {
        scene.outcome = TableWording::outcome(*state.round);
        scene.reason = TableWording::reason(*state.round);
        scene.tone = toneOfGain(state.round->net());
        scene.nextBet = table_.isBroke() ? QString() : TableWording::money(table_.bet());
    }
    return scene;
}

FeltScene Croupier::drillScene() const {
    const blackjack::Rules& rules = table_.state().rules;
    FeltScene scene{.print = printOf(rules), .tableau = drills_.tableau(), .serial = -drills_.serial() - 1};
    scene.outcome = drills_.sign();
    scene.showsTotals = drills_.hand().has_value();
    if (const auto discards = drills_.discards()) {
        scene.closeUp = {.size = rules.decks * blackjack::kDeckSize, .discards = *discards};
    }
    return scene;
}

FeltShoe Croupier::shoe() const {
    const models::TableState& state = table_.state();
    const blackjack::Rules& rules = state.tableRules();
    if (!rules.isCasino()) {
        return {};
    }
    const auto onTable = static_cast<int>(state.round ? state.round->dealtCards().size() : 0);
    const auto shownOnTable = static_cast<int>(state.round ? cardsIn(models::Tableau::of(*state.round, shown_)) : 0);
    FeltShoe shoe{.size = rules.fullShoe().size()};
    shoe.left = std::min(state.shoe.cardsLeft() + onTable - shownOnTable, shoe.size);
    shoe.discards = std::max(shoe.size - state.shoe.cardsLeft() - onTable, 0);
    shoe.behindCutCard = rules.cutCard() > 0 ? std::optional(shoe.size - rules.cutCard()) : std::nullopt;
    if (trainer_.options().count != models::CountMode::Quiz) {
        shoe.notes << tr("%1 cards").arg(shoe.left);
    }
    if (shoe.isCutCardOut()) {
        shoe.notes << tr("Cut card is out");
    } else if (shoe.discards == 0) {
        shoe.notes << tr("Just shuffled");
    }
    return shoe;
}

} // namespace reckoner::ui
