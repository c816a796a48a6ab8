#include "models/change/change_model.h"

#include "engines/change/reading/amount_reader.h"
#include "models/common/strings.h"

#include <algorithm>

namespace reckoner::models {
namespace {

constexpr auto kChangeDocument = "change";
constexpr auto kCompletion = "completion";
constexpr std::chrono::milliseconds kPauseBeforeComplaint{600};

} // namespace

ChangeModel::ChangeModel(storage::Store& store, QObject* parent) : QObject(parent), document_(store, kChangeDocument) {
    connect(&document_, &DocumentBase::changed, this, [this] {
        afterAnswer_ = nullptr;
        refreshAnswer();
        emit stateChanged();
    });
    connect(&job_, &BackgroundJob::busyChanged, this, [this](bool busy) {
        if (busy) {
            publishNoAnswer(true);
        }
    });
    connect(&job_, &BackgroundJob::failed, this, [this] {
        afterAnswer_ = nullptr;
        publishNoAnswer(false);
    });
    typingPause_.setSingleShot(true);
    connect(&typingPause_, &QTimer::timeout, this, [this] {
        if (complaint()) {
            emit answerChanged();
        }
    });
    answer_.set = state().coinSet();
    refreshAnswer();
}

std::optional<ChangeAnswer::Mistake> ChangeModel::complaint() const {
    return answer_.mistake && !answer_.mistake->isHalfTyped && !typingPause_.isActive() ? answer_.mistake
                                                                                        : std::nullopt;
}

QList<ChangeModel::SetChoice> ChangeModel::setChoices() const {
    QList<SetChoice> choices{{ChangeState::usCoinsId(), tr("The four US coins")}};
    for (const change::Currency& currency : change::currencies()) {
        choices.append({toQt(currency.code), tr("%1 (%2)").arg(toQt(currency.name), toQt(currency.code))});
    }
    for (const auto& [name, own] : document_->ownSets.asKeyValueRange()) {
        choices.append({ChangeState::ownSetId(name), name});
    }
    return choices;
}

void ChangeModel::chooseSet(const QString& id) {
    document_.update([&](ChangeState& state) { state.setId = id; });
}

void ChangeModel::setPage(ChangePage page) {
    document_.update([&](ChangeState& state) { state.page = page; });
}

void ChangeModel::setUnit(change::Unit unit) {
    document_.update([&](ChangeState& state) { state.unit = unit; });
}

void ChangeModel::setText(ChangeField field, const QString& text) {
    typingPause_.start(kPauseBeforeComplaint);
    document_.update([&](ChangeState& state) {
        if (field == ChangeField::Float) {
            state.days[state.setId].wantedFloat = text;
        } else {
            (field == ChangeField::Amount ? state.amount : (field == ChangeField::Price ? state.price : state.paid)) =
                text;
        }
    });
}

void ChangeModel::setRounding(bool rounds) {
    document_.update([&](ChangeState& state) { state.rounds = rounds; });
}

bool ChangeModel::offersHalfRule() const {
    const change::Currency& currency = answer_.set.currency();
    return document_->ownSetName().isEmpty() &&
           (document_->rounds ? currency.optionalRounding : currency.rounding) % 2 == 0;
}

void ChangeModel::setHalf(change::Half half) {
    document_.update([&](ChangeState& state) {
        if (half == change::Half::Down) {
            state.halvesDown.insert(state.setId);
        } else {
            state.halvesDown.erase(state.setId);
        }
    });
}

void ChangeModel::clear() {
    document_.edit({tr("Clear")}, &ChangeState::clearFields);
}

bool ChangeModel::couldUseNotes() const {
    const bool isLargeSale =
        document_->isSale() && answer_.change && answer_.change->order.due() >= answer_.set.currency().scale();
    const bool isNewCount = document_->page == ChangePage::CashUp && !hasCount() && !document_->expected();
    return document_->setId == ChangeState::usCoinsId() && (isLargeSale || isNewCount);
}

void ChangeModel::useNotes() {
    if (document_->setId == ChangeState::usCoinsId()) {
        chooseSet(toQt(document_->coinSet().currency().code));
    }
}

void ChangeModel::showExercise(const QString& cents) {
    document_.update([&](ChangeState& state) {
        state.setId = ChangeState::usCoinsId();
        state.page = ChangePage::Amount;
        state.rounds = state.usesDrawer = false;
        state.unit = change::Unit::Minor;
        state.amount = cents.trimmed().left(change::kMostAmountBytes + 1);
    });
}

void ChangeModel::showCounterexample() {
    if (!answer_.counterexample || isBusy()) {
        return;
    }
    document_.update([&](ChangeState& state) {
        state.page = ChangePage::Amount;
        state.usesDrawer = false;
        state.amount = toQt(change::formatMoney(answer_.set.currency(), *answer_.counterexample));
    });
}

void ChangeModel::setUsesDrawer(bool uses) {
    document_.update([&](ChangeState& state) { state.usesDrawer = uses; });
}

void ChangeModel::setDrawerCount(change::Money value, std::int64_t count) {
    change::Pieces drawer = document_->drawer();
    drawer[value] = std::clamp<std::int64_t>(count, 0, change::kMostStockOfOneKind);
    const QString kind = QString("drawer %1 %2").arg(value).arg(document_->setId);
    document_.edit(Step::run(tr("Drawer Count"), kind), [&](ChangeState& state) {
        // Until the first sale, the counts are what the day opens with.
        if (state.day().takings != change::Takings()) {
            state.days[state.setId].takings.putIn += change::worthOf(drawer) - change::worthOf(state.drawer());
        }
        state.drawers[state.setId] = drawer;
    });
}

void ChangeModel::emptyDrawer() {
    document_.edit({tr("Empty Drawer")}, [](ChangeState& state) {
        state.drawers[state.setId] = {};
        state.days[state.setId].takings = {};
    });
}

bool ChangeModel::canComplete() const {
    return document_->usesDrawer && answer_.change && answer_.change->pieces;
}

void ChangeModel::complete() {
    whenAnswered([this] {
        if (showMistake()) {
            return;
        }
        if (canComplete()) {
            takeFromDrawer();
        } else if (!document_->usesDrawer) {
            // The answer stays in view, and the next customer's price is typed over it.
            emit completed();
        }
    });
}

void ChangeModel::takeFromDrawer() {
    if (!answer_.drawerAfter) {
        answer_.mistake = {document_->isSale() ? ChangeField::Paid : ChangeField::Amount,
                           toQt(answer_.drawerAfter.error())};
        emit answerChanged();
        return;
    }
    const change::Order order = answer_.change->order;
    const QString given = toQt(change::formatMoney(answer_.set.currency(), order.due()));
    // The whole state is undone, which also brings back the price and the set of the sale.
    document_.edit({order.paid ? tr("Sale") : tr("Payout"), kCompletion}, [&](ChangeState& state) {
        state.drawers[state.setId] = *answer_.drawerAfter;
        state.days[state.setId].takings.record(order);
        state.clearFields();
    });
    emit completed();
    emit recorded(order.paid ? tr("Sale completed, with %1 in change").arg(given) : tr("%1 paid out").arg(given));
}

bool ChangeModel::canUndoCompletion() const {
    return document_.kindToUndo() == kCompletion;
}

void ChangeModel::acceptExtraPayment() {
    if (isBusy() || !answer_.change || !answer_.change->extraPayment || !answer_.change->order.paid) {
        return;
    }
    const change::Money paid = *answer_.change->order.paid + *answer_.change->extraPayment;
    setText(ChangeField::Paid, toQt(change::formatMoney(answer_.set.currency(), paid)));
}

void ChangeModel::setCounted(change::Money value, const QString& text) {
    typingPause_.start(kPauseBeforeComplaint);
    const QString kind = QString("count %1 %2").arg(value).arg(document_->setId);
    document_.edit(Step::run(tr("Count"), kind), [&](ChangeState& state) {
        auto& counted = state.days[state.setId].counted;
        if (text.isEmpty()) {
            counted.remove(value);
        } else {
            counted[value] = text;
        }
    });
}

bool ChangeModel::hasCount() const {
    return !document_->day().counted.empty();
}

void ChangeModel::startNewDay() {
    whenAnswered([this] {
        if (showMistake() || !answer_.cashUp || !hasCount()) {
            return;
        }
        const change::Pieces kept = answer_.cashUp->split ? answer_.cashUp->split->kept : answer_.cashUp->counted;
        const QString worth = toQt(change::formatMoney(answer_.set.currency(), change::worthOf(kept)));
        document_.edit({tr("New Day")}, [&](ChangeState& state) {
            state.drawers[state.setId] = kept;
            state.days[state.setId] = {.wantedFloat = state.day().wantedFloat};
            state.usesDrawer = true;
            state.page = ChangePage::Sale;
            state.clearFields();
        });
        emit completed();
        emit recorded(tr("The day starts with %1 in the drawer").arg(worth));
    });
}

tl::expected<void, OwnSetDraft::Mistake> ChangeModel::saveOwnSet(const OwnSetDraft& draft) {
    const auto own = draft.read();
    if (!own) {
        return tl::unexpected(own.error());
    }
    const QString name = draft.nameFor(*own);
    if (!document_->ownSets.contains(name) && document_->ownSets.size() >= kMostOwnSets) {
        return tl::unexpected(OwnSetDraft::Mistake{
            OwnSetDraft::Field::Name, tr("At most %1 sets can be kept; delete one first.").arg(kMostOwnSets)});
    }
    document_.edit({tr("Save Set")}, [&](ChangeState& state) {
        state.ownSets[name] = *own;
        state.setId = ChangeState::ownSetId(name);
        // Whoever has just listed a note as 200 means that by 200.
        state.unit = own->decimals > 0 ? change::Unit::Major : state.unit;
    });
    return {};
}

void ChangeModel::removeOwnSet() {
    if (document_->ownSetName().isEmpty()) {
        return;
    }
    document_.edit({tr("Delete Set")}, [](ChangeState& state) {
        state.ownSets.remove(state.ownSetName());
        state.drawers.remove(state.setId);
        state.days.remove(state.setId);
        state.setId = ChangeState::usCoinsId();
    });
}

void ChangeModel::whenAnswered(std::function<void()> action) {
    if (!isBusy()) {
        action();
        return;
    }
    afterAnswer_ = std::move(action);
    emit stateChanged();
}

bool ChangeModel::showMistake() {
    typingPause_.stop();
    if (!answer_.mistake) {
        return false;
    }
    answer_.mistake->isHalfTyped = false;
    emit answerChanged();
    return true;
}

void ChangeModel::refreshAnswer() {
    if (isQuickToAnswer(state())) {
        job_.cancel();
        publish(answerChange(state()));
        return;
    }
    job_.start([state = document_.state()](const JobControl& control) { return answerChange(state, control); },
               [this](ChangeAnswer answer) {
                   const std::function<void()> action = std::exchange(afterAnswer_, nullptr);
                   publish(std::move(answer));
                   if (action) {
                       action();
                   }
               });
}

void ChangeModel::publishNoAnswer(bool isPending) {
    ChangeAnswer none;
    none.set = state().coinSet();
    none.isPending = isPending;
    publish(std::move(none));
}

void ChangeModel::publish(ChangeAnswer answer) {
    answer_ = std::move(answer);
    emit answerChanged();
}

} // namespace reckoner::models
