#include "models/change/change_model.h"

#include "engines/change/reading/value_lists.h"
#include "models/common/snapshot_command.h"
#include "models/common/strings.h"
#include "storage/store.h"

namespace reckoner::models {
namespace {

constexpr auto kChangeDocument = "change";
/// An old answer stays this long, so that one which is nearly ready does not flicker.
constexpr std::chrono::milliseconds kOldAnswerStays{100};

} // namespace

ChangeModel::ChangeModel(storage::Store& store, QObject* parent)
    : QObject(parent), store_(store), state_(ChangeState::fromJson(store.load(kChangeDocument))) {
    undoStack_.setUndoLimit(kUndoLimit);
    patience_.setSingleShot(true);
    patience_.setInterval(kOldAnswerStays);
    connect(&patience_, &QTimer::timeout, this, [this] {
        ChangeAnswer pending;
        pending.set = state_.coinSet();
        pending.isPending = true;
        publish(std::move(pending));
    });
    refreshAnswer();
}

QList<ChangeModel::SetChoice> ChangeModel::setChoices() const {
    QList<SetChoice> choices{{ChangeState::usCoinsId(), tr("The four US coins")}};
    for (const change::Currency& currency : change::currencies()) {
        choices.append({toQt(currency.code), tr("%1 (%2)").arg(toQt(currency.name), toQt(currency.code))});
    }
    for (const auto& [name, values] : state_.ownSets) {
        choices.append({ChangeState::ownSetId(name), name});
    }
    return choices;
}

void ChangeModel::chooseSet(const QString& id) {
    edit([&](ChangeState& state) { state.setId = id; });
}

void ChangeModel::setSale(bool isSale) {
    edit([&](ChangeState& state) { state.isSale = isSale; });
}

void ChangeModel::setUnit(change::Unit unit) {
    edit([&](ChangeState& state) { state.unit = unit; });
}

void ChangeModel::setText(ChangeField field, const QString& text) {
    edit([&](ChangeState& state) {
        (field == ChangeField::Amount ? state.amount : (field == ChangeField::Price ? state.price : state.paid)) = text;
    });
}

void ChangeModel::setRounding(bool rounds) {
    edit([&](ChangeState& state) { state.rounds = rounds; });
}

void ChangeModel::clear() {
    editUndoably(tr("Clear"), &ChangeState::clearFields);
}

bool ChangeModel::couldUseNotes() const {
    return state_.isSale && state_.setId == ChangeState::usCoinsId() && answer_.change &&
           answer_.change->order.due() >= answer_.set.currency().scale();
}

void ChangeModel::useNotes() {
    chooseSet(toQt(state_.coinSet().currency().code));
}

void ChangeModel::showExercise(const QString& cents) {
    edit([&](ChangeState& state) {
        state.setId = ChangeState::usCoinsId();
        state.isSale = state.rounds = state.usesDrawer = false;
        state.unit = change::Unit::Minor;
        state.amount = cents.trimmed().left(change::kMaxAmountBytes + 1);
    });
}

void ChangeModel::showCounterexample() {
    if (!answer_.counterexample || isBusy()) {
        return;
    }
    edit([&](ChangeState& state) {
        state.isSale = state.usesDrawer = false;
        state.amount = toQt(change::formatBriefly(answer_.set.currency(), *answer_.counterexample));
    });
}

void ChangeModel::setUsesDrawer(bool uses) {
    edit([&](ChangeState& state) { state.usesDrawer = uses; });
}

void ChangeModel::setDrawerCount(change::Money value, std::int64_t count) {
    change::Pieces drawer = state_.drawer();
    drawer[value] = std::clamp<std::int64_t>(count, 0, change::kMaxStockOfOneKind);
    const auto mergeId = static_cast<int>(qHashMulti(0, state_.setId, value) & 0x7FFF'FFFFU);
    editUndoably(tr("Drawer Count"), [&](ChangeState& state) { state.drawers[state.setId] = drawer; }, mergeId);
}

void ChangeModel::emptyDrawer() {
    editUndoably(tr("Empty Drawer"), [](ChangeState& state) { state.drawers[state.setId] = {}; });
}

bool ChangeModel::canComplete() const {
    return state_.usesDrawer && answer_.change && answer_.change->pieces;
}

Result<void> ChangeModel::complete() {
    answerNow();
    if (!canComplete()) {
        return fail(tr("there is no change to take from the drawer").toStdString());
    }
    return change::drawerAfter(answer_.set, *answer_.change).map([this](const change::Pieces& drawer) {
        editUndoably(state_.isSale ? tr("Sale") : tr("Payout"), [&](ChangeState& state) {
            state.drawers[state.setId] = drawer;
            state.clearFields();
        });
    });
}

bool ChangeModel::canUndoCompletion() const {
    return undoStack_.undoText() == tr("Sale") || undoStack_.undoText() == tr("Payout");
}

void ChangeModel::acceptExtraPayment() {
    if (isBusy() || !answer_.change || !answer_.change->extraPayment || !answer_.change->order.paid) {
        return;
    }
    const change::Money paid = *answer_.change->order.paid + *answer_.change->extraPayment;
    setText(ChangeField::Paid, toQt(change::formatMoney(answer_.set.currency(), paid)));
}

Result<void> ChangeModel::saveOwnSet(const QString& name, const QString& values) {
    const Result<change::CoinSet> set =
        change::readValues(values.toStdString()).and_then([](const change::Values& list) {
            return change::CoinSet::of(change::plainUnits(), list);
        });
    if (!set) {
        return fail(set.error());
    }
    // A name made of the values is never cut, or two sets that begin alike would replace each other.
    const QString kept = name.trimmed().isEmpty() ? toQt(change::writeValues(set->values()))
                                                  : name.trimmed().left(kMaxSetNameLength).simplified();
    if (!state_.ownSets.contains(kept) && state_.ownSets.size() >= kMaxOwnSets) {
        return fail(tr("at most %1 sets can be kept; delete one first").arg(kMaxOwnSets).toStdString());
    }
    editUndoably(tr("Save Set"), [&](ChangeState& state) {
        state.ownSets[kept] = set->values();
        state.setId = ChangeState::ownSetId(kept);
    });
    return {};
}

void ChangeModel::removeOwnSet() {
    if (state_.ownSetName().isEmpty()) {
        return;
    }
    editUndoably(tr("Delete Set"), [](ChangeState& state) {
        state.ownSets.erase(state.ownSetName());
        state.drawers.erase(state.setId);
        state.setId = ChangeState::usCoinsId();
    });
}

void ChangeModel::edit(const std::function<void(ChangeState&)>& change) {
    ChangeState next = state_;
    change(next);
    if (next != state_) {
        apply(next);
    }
}

// The whole state is restored, so undoing a sale also brings back its price and the set it was made in.
void ChangeModel::editUndoably(const QString& text, const std::function<void(ChangeState&)>& change, int mergeId) {
    ChangeState next = state_;
    change(next);
    if (next != state_) {
        undoStack_.push(new SnapshotCommand<ChangeState>(
            text, state_, next, [this](const ChangeState& state) { apply(state); }, mergeId));
    }
}

void ChangeModel::apply(const ChangeState& state) {
    state_ = state;
    store_.save(kChangeDocument, state_.toJson());
    refreshAnswer();
    emit stateChanged();
}

void ChangeModel::refreshAnswer() {
    if (isQuickToAnswer(state_)) {
        job_.cancel();
        publish(answerChange(state_));
        return;
    }
    job_.start([state = state_](const JobControl&) { return answerChange(state); },
               [this](ChangeAnswer answer) { publish(std::move(answer)); });
    if (!patience_.isActive()) {
        patience_.start();
    }
}

void ChangeModel::answerNow() {
    if (isBusy()) {
        job_.cancel();
        publish(answerChange(state_));
    }
}

void ChangeModel::publish(ChangeAnswer answer) {
    patience_.stop();
    answer_ = std::move(answer);
    emit answerChanged();
}

} // namespace reckoner::models
