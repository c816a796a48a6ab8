#include "models/change/change_model.h"

#include "storage/store.h"
#include "tests/support/test.h"

#include <QJsonArray>

namespace reckoner::models {

class ChangeModelTest : public QObject {
    Q_OBJECT

    static void sell(ChangeModel& model, const QString& price, const QString& paid) {
        model.setPage(ChangePage::Sale);
        model.setText(ChangeField::Price, price);
        model.setText(ChangeField::Paid, paid);
        QTRY_VERIFY(!model.isBusy());
    }

private slots:
    void opensOnAWorkingExample() {
        storage::Store store;
        const ChangeModel model(store);
        QCOMPARE(*model.answer().change->pieces, (change::Pieces{{25, 2}, {10, 1}, {5, 1}, {1, 3}}));
    }

    void blamesTheFieldAtFault() {
        storage::Store store;
        ChangeModel model(store);
        sell(model, "1.234", "5");
        QCOMPARE(model.answer().mistake->field, ChangeField::Price);
        sell(model, "6", "5");
        QCOMPARE(model.answer().mistake->field, ChangeField::Paid);
        sell(model, "6", "");
        QVERIFY(!model.answer().mistake && !model.answer().change);
    }

    void aSaleUpdatesTheDrawerAndCanBeUndone() {
        storage::Store store;
        ChangeModel model(store);
        model.chooseSet("CAD");
        model.setUsesDrawer(true);
        sell(model, "4.73", "5");
        const ChangeState before = model.state();
        model.complete();
        QCOMPARE(change::worthOf(model.state().drawer()), change::worthOf(before.drawer()) + 475);
        QCOMPARE(model.state().drawer().at(25), 9);
        model.complete();
        model.undoStack().undo();
        QVERIFY(model.state() == before);
    }

    void anExtraPaymentLetsTheSaleGoAhead() {
        storage::Store store;
        ChangeModel model(store);
        model.setUsesDrawer(true);
        model.setDrawerCount(1, 0);
        sell(model, "0.82", "1");
        QVERIFY(!model.canComplete());
        model.acceptExtraPayment();
        QCOMPARE(model.state().paid, "$1.02");
        QVERIFY(model.canComplete());
    }

    void keepsEverything() {
        storage::Store store;
        ChangeModel model(store);
        model.chooseSet("NZD");
        model.setHalf(change::Half::Down);
        QVERIFY(model.saveOwnSet({"Odd", "4 1 3"}));
        model.setUsesDrawer(true);
        model.setDrawerCount(3, 77);
        model.setUnit(change::Unit::Major);
        const OwnSetDraft zloty{"Złoty", "0,50; 1",         "10", "zł", 2, change::Writing::SignLastDecimalComma,
                                "0,50",  change::Half::Down};
        QVERIFY(model.saveOwnSet(zloty));
        QVERIFY(OwnSetDraft::of("Złoty", model.state().ownSets.value("Złoty")) == zloty);
        model.setCounted(50, "40+3");
        model.setText(ChangeField::Float, "20");
        sell(model, "1", "10");
        model.complete();
        QCOMPARE(model.state().day().takings.sold, 100);
        sell(model, "4", "10");
        QVERIFY(ChangeModel(store).state() == model.state());
    }

    void moneyTakenOutLeavesTheOpeningAmountAlone() {
        storage::Store store;
        ChangeModel model(store);
        model.chooseSet("USD");
        model.setUsesDrawer(true);
        const change::Currency currency = model.state().coinSet().currency();
        const std::string opening = change::formatMoney(currency, change::worthOf(model.state().drawer()));
        sell(model, "$1", "$5");
        model.complete();
        model.setDrawerCount(500, model.state().drawer().at(500) - 2);
        model.setPage(ChangePage::CashUp);
        const ChangeModel reopened(store);
        QTRY_VERIFY(reopened.answer().cashUp);
        const auto lines = change::recordsSection(currency, *reopened.answer().cashUp).lines;
        QCOMPARE(change::receiptAsText({lines.at(0)}), change::receiptAsText({{"At opening", opening}}));
        QCOMPARE(change::receiptAsText({lines.at(2)}), change::receiptAsText({{"Taken out", "−$10.00"}}));
    }

    void aDeletedSetComesBackWithItsDrawer() {
        storage::Store store;
        ChangeModel model(store);
        QVERIFY(model.saveOwnSet({"", "1, 3, 4"}));
        model.setDrawerCount(3, 77);
        model.removeOwnSet();
        QCOMPARE(model.state().setId, ChangeState::usCoinsId());
        model.undoStack().undo();
        QCOMPARE(model.state().ownSetName(), "1, 3, 4");
        QCOMPARE(model.state().drawer().at(3), 77);
    }

    void limitsTheNumberOfSets() {
        storage::Store store;
        ChangeModel model(store);
        for (qsizetype index = 0; index < kMostOwnSets; ++index) {
            QVERIFY(model.saveOwnSet({QString::number(index), "1"}));
        }
        QVERIFY(!model.saveOwnSet({"one more", "1"}));
        QVERIFY(model.saveOwnSet({"0", "2"}));
    }

    void cutsANameAtTheLimit() {
        storage::Store store;
        ChangeModel model(store);
        const QString longest(kMostSetNameLength, 'a');
        for (const QString& name : {longest, longest + 'b'}) {
            QVERIFY(model.saveOwnSet({name, "1"}));
            QCOMPARE(model.state().ownSetName(), longest);
        }
    }

    void unnamedSetsThatBeginAlikeAreBothKept() {
        storage::Store store;
        ChangeModel model(store);
        const QString start = "1 2 5 10 20 50 100 200 500 1000 2000 ";
        QVERIFY(model.saveOwnSet({"", start + "5000"}));
        QVERIFY(model.saveOwnSet({"", start + "4000"}));
        QCOMPARE(model.state().ownSets.size(), 2);
    }

    void aStepOfUndoSharesWhatItLeavesAlone() {
        storage::Store store;
        ChangeModel model(store);
        model.setDrawerCount(25, 3);
        model.setCounted(25, "3");
        model.chooseSet("EUR");
        const ChangeState before = model.state();
        model.setCounted(100, "7");
        const ChangeState& after = model.state();
        QVERIFY(after != before && after.drawers.isSharedWith(before.drawers));
        QVERIFY(after.days["us-coins"].counted.isSharedWith(before.days["us-coins"].counted));
    }

    void limitsACountAndTheUndoSteps() {
        storage::Store store;
        ChangeModel model(store);
        model.setDrawerCount(1, change::kMostStockOfOneKind + 1);
        QCOMPARE(model.state().drawer().at(1), change::kMostStockOfOneKind);
        for (int step = 0; step < DocumentBase::kMostSteps; ++step) {
            model.setDrawerCount(step % 2 == 0 ? 5 : 25, 100 + step);
        }
        QCOMPARE(model.undoStack().count(), DocumentBase::kMostSteps);
    }

    void aSaleCompletedBeforeItsAnswerArrivesIsNotLost() {
        storage::Store store;
        ChangeModel model(store);
        model.chooseSet("EUR");
        model.setUsesDrawer(true);
        sell(model, "3", "5");
        model.setText(ChangeField::Paid, "50");
        model.complete();
        QVERIFY(model.isBusy() && model.isWaitingToAct());
        QCOMPARE(model.state().drawer().at(5'000), 10);
        QTRY_VERIFY(!model.isWaitingToAct());
        QCOMPARE(model.state().drawer().at(5'000), 11);
        QCOMPARE(model.state().drawer().at(2'000), 8);
    }

    void aSlowAnswerReplacesTheOldOne() {
        storage::Store store;
        ChangeModel model(store);
        QVERIFY(model.saveOwnSet({"Heavy", "1 29999 30000"}));
        // As if the answer were still on its way.
        emit model.findChild<BackgroundJob*>()->busyChanged(true);
        QVERIFY(model.answer().isPending && !model.answer().change);
        QTRY_VERIFY(model.answer().change.has_value());
        QVERIFY(!model.answer().isPending);
    }

    void anEditCallsOffASaleThatWaitsForItsAnswer() {
        storage::Store store;
        ChangeModel model(store);
        model.chooseSet("EUR");
        model.setUsesDrawer(true);
        model.setPage(ChangePage::Sale);
        model.complete();
        sell(model, "3", "50");
        QCOMPARE(model.state().day().takings.sales, 0);
        QCOMPARE(model.state().paid, "50");
    }

    void aHalfGoesByTheShopsRuleOrTheCurrencysOwn() {
        storage::Store store;
        ChangeModel model(store);
        model.chooseSet("NZD");
        sell(model, "4.95", "10");
        QVERIFY(model.offersHalfRule());
        QCOMPARE(model.answer().change->order.due(), 500);
        model.setHalf(change::Half::Down);
        QCOMPARE(model.answer().change->order.due(), 510);
        model.chooseSet("SEK");
        sell(model, "4,50", "10");
        QCOMPARE(model.answer().change->order.due(), 500);
        model.chooseSet("NZD");
        sell(model, "4.95", "10");
        QCOMPARE(model.answer().change->order.due(), 510);
        QVERIFY(model.saveOwnSet({.coins = "0.10, 1", .decimals = 2, .rounding = "0.10", .half = change::Half::Up}));
        QVERIFY(!model.offersHalfRule());
        QCOMPARE(model.answer().change->order.due(), 500);
    }

    void onlyADrawerWithRecordsIsOverOrShort() {
        storage::Store store;
        ChangeModel model(store);
        model.setUsesDrawer(true);
        QVERIFY(!model.state().expected());
        sell(model, "0.75", "1");
        model.complete();
        QCOMPARE(model.state().expected().value_or(0), 485);
        model.setUsesDrawer(false);
        model.setPage(ChangePage::CashUp);
        QCOMPARE(model.answer().cashUp->expected.value_or(0), 485);
        model.chooseSet("GBP");
        model.setUsesDrawer(true);
        QVERIFY(!model.answer().cashUp->expected);
    }

    void aRefusedCurrencyNamesItsField() {
        const auto fault = [](const OwnSetDraft& draft) { return draft.read().error().field; };
        QCOMPARE(fault({}), OwnSetDraft::Field::Coins);
        QCOMPARE(fault({.coins = "1", .notes = "0.5"}), OwnSetDraft::Field::Notes);
        QCOMPARE(fault({.coins = "1", .sign = "5"}), OwnSetDraft::Field::Sign);
        QCOMPARE(fault({.coins = "1", .rounding = "5 10"}), OwnSetDraft::Field::Rounding);
    }

    void aHeavySetIsAnsweredInTheBackground() {
        storage::Store store;
        ChangeModel model(store);
        QVERIFY(model.saveOwnSet({"Heavy", "1 29999 30000"}));
        model.setText(ChangeField::Amount, "59998");
        QVERIFY(model.isBusy());
        QTRY_VERIFY(!model.isBusy());
        QCOMPARE(*model.answer().change->pieces, (change::Pieces{{29'999, 2}}));
    }

    void aDamagedDocumentGivesUsableState() {
        storage::Store store;
        store.save("change", {{"set", "own:Bad"},
                              {"amount", 5},
                              {"use_drawer", true},
                              {"own_sets", QJsonObject{{"Bad", QJsonArray{0, "x"}}}},
                              {"drawers", QJsonObject{{"us-coins", QJsonObject{{"25", -4}, {"7", 1}, {"1", 1e12}}}}}});
        const ChangeModel model(store);
        QCOMPARE(model.state().drawer(), (change::Pieces{{25, 0}, {10, 0}, {5, 0}, {1, change::kMostStockOfOneKind}}));
        QCOMPARE(*model.answer().change->pieces, (change::Pieces{{1, 68}}));
    }
};

RECKONER_TEST(ChangeModelTest)

} // namespace reckoner::models

#include "change_model_test.moc"
