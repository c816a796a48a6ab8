#include "models/change/change_model.h"

#include "engines/change/reading/value_lists.h"
#include "models/common/strings.h"

namespace reckoner::models {
namespace {

constexpr auto kChangeDocument = "change";
constexpr auto kCompletion = "completion";

} // namespace

ChangeModel::ChangeModel(storage::Store& store, QObject* parent) : QObject(parent), document_(store, kChangeDocument) {
    connect(&document_, &DocumentBase::changed, this, [this] {
        refreshAnswer();
        emit stateChanged();
    });
    connect(&job_, &BackgroundJob::busyChanged, this, [this](bool busy) {
        if (busy) {
            publishNoAnswer(true);
        }
    });
    connect(&job_, &BackgroundJob::failed, this, [this] { publishNoAnswer(false); });
    refreshAnswer();
}

QList<ChangeModel::SetChoice> ChangeModel::setChoices() const {
    QList<SetChoice> choices{{ChangeState::usCoinsId(), tr("The four US coins")}};
    for (const change::Currency& currency : change::currencies()) {
        choices.append({toQt(currency.code), tr("%1 (%2)").arg(toQt(currency.name), toQt(currency.code))});
    }
    for (const auto& [name, values] : document_->ownSets) {
        choices.append({ChangeState::ownSetId(name), name});
    }
    return choices;
}

void ChangeModel::chooseSet(const QString& id) {
    document_.update([&](ChangeState& state) { state.setId = id; });
}

void ChangeModel::setSale(bool isSale) {
    document_.update([&](ChangeState& state) { state.isSale = isSale; });
}

void ChangeModel::setUnit(change::Unit unit) {
    document_.update([&](ChangeState& state) { state.unit = unit; });
}

void ChangeModel::setText(ChangeField field, const QString& text) {
    document_.update([&](ChangeState& state) {
        (field == ChangeField::Amount ? state.amount : (field == ChangeField::Price ? state.price : state.paid)) = text;
    });
}

void ChangeModel::setRounding(bool rounds) {
    document_.update([&](ChangeState& state) { state.rounds = rounds; });
}

void ChangeModel::clear() {
    document_.edit({tr("Clear")}, &ChangeState::clearFields);
}

bool ChangeModel::couldUseNotes() const {
    return document_->isSale && document_->setId == ChangeState::usCoinsId() && answer_.change &&
           answer_.change->order.due() >= answer_.set.currency().scale();
}

void ChangeModel::useNotes() {
    chooseSet(toQt(document_->coinSet().currency().code));
}

void ChangeModel::showExercise(const QString& cents) {
    document_.update([&](ChangeState& state) {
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
    document_.update([&](ChangeState& state) {
        state.isSale = state.usesDrawer = false;
        state.amount = toQt(change::formatBriefly(answer_.set.currency(), *answer_.counterexample));
    });
}

void ChangeModel::setUsesDrawer(bool uses) {
    document_.update([&](ChangeState& state) { state.usesDrawer = uses; });
}

void ChangeModel::setDrawerCount(change::Money value, std::int64_t count) {
    change::Pieces drawer = document_->drawer();
    drawer[value] = std::clamp<std::int64_t>(count, 0, change::kMaxStockOfOneKind);
    const QString kind = QString("count %1 %2").arg(value).arg(document_->setId);
    document_.edit(Step::run(tr("Drawer Count"), kind),
                   [&](ChangeState& state) { state.drawers[state.setId] = drawer; });
}

void ChangeModel::emptyDrawer() {
    document_.edit({tr("Empty Drawer")}, [](ChangeState& state) { state.drawers[state.setId] = {}; });
}

bool ChangeModel::canComplete() const {
    return document_->usesDrawer && answer_.change && answer_.change->pieces;
}

Result<void> ChangeModel::complete() {
    answerNow();
    if (!canComplete()) {
        return fail(tr("there is no change to take from the drawer").toStdString());
    }
    return change::drawerAfter(answer_.set, *answer_.change).map([this](const change::Pieces& drawer) {
        // The whole state is undone, which also brings back the price and the set of the sale.
        document_.edit({document_->isSale ? tr("Sale") : tr("Payout"), kCompletion}, [&](ChangeState& state) {
            state.drawers[state.setId] = drawer;
            state.clearFields();
        });
    });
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
    if (!document_->ownSets.contains(kept) && document_->ownSets.size() >= kMaxOwnSets) {
        return fail(tr("at most %1 sets can be kept; delete one first").arg(kMaxOwnSets).toStdString());
    }
    document_.edit({tr("Save Set")}, [&](ChangeState& state) {
        state.ownSets[kept] = set->values();
        state.setId = ChangeState::ownSetId(kept);
    });
    return {};
}

void ChangeModel::removeOwnSet() {
    if (document_->ownSetName().isEmpty()) {
        return;
    }
    document_.edit({tr("Delete Set")}, [](ChangeState& state) {
        state.ownSets.erase(state.ownSetName());
        state.drawers.erase(state.setId);
        state.setId = ChangeState::usCoinsId();
    });
}

void ChangeModel::refreshAnswer() {
    if (isQuickToAnswer(state())) {
        job_.cancel();
        publish(answerChange(state()));
        return;
    }
    job_.start([state = document_.state()](const JobControl&) { return answerChange(state); },
               [this](ChangeAnswer answer) { publish(std::move(answer)); });
}

void ChangeModel::answerNow() {
    if (isBusy()) {
        job_.cancel();
        publish(answerChange(state()));
    }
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
