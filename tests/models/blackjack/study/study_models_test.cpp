#include "models/blackjack/study/chart_model.h"
#include "models/blackjack/study/hand_lookup.h"
#include "models/blackjack/study/rules_model.h"
#include "models/blackjack/study/simulator_model.h"
#include "storage/store.h"
#include "tests/support/test.h"

#include <QSignalSpy>

namespace reckoner::models {

class StudyModelsTest : public QObject {
    Q_OBJECT

    using Rules = blackjack::Rules;
    using HandKind = blackjack::HandKind;

private slots:
    void onlyAnEditHasAnEffect() {
        RulesModel model;
        const QSignalSpy edits(&model, &RulesModel::edited);
        model.setRules(Rules::casino());
        model.requestValue();
        QTRY_VERIFY(model.roundValue());
        QVERIFY(edits.isEmpty() && !model.lastEffect());

        model.choose("soft17", 1);
        QCOMPARE(edits.size(), 1);
        QTRY_VERIFY(model.lastEffect());
        QVERIFY(*model.lastEffect() < -0.002 && *model.lastEffect() > -0.0023);
    }

    void theSelectionAlwaysNamesACell() {
        ChartModel model;
        model.setRules(Rules::casino());
        model.setCurrent({{HandKind::Hard, 20, 2}});
        QTRY_VERIFY(model.selected() != nullptr);
        QCOMPARE(model.selected()->key.number, 20);
        model.moveSelection(1, -1);
        QVERIFY(model.selected()->key == (blackjack::ChartKey{HandKind::Soft, 13, 2}));

        model.setCurrent(std::nullopt);
        model.setRules(Rules::classroom());
        QTRY_VERIFY(!model.chart().rules.isCasino());
        QCOMPARE(model.selected()->key.kind, HandKind::Hard);

        const blackjack::ChartKey eights{HandKind::Pair, 8, 6};
        model.setRules(Rules::casino());
        model.setCurrent(eights);
        QVERIFY(model.chart().find(eights) == nullptr && model.selected() != nullptr);
        QTRY_VERIFY(model.selected()->key == eights);
    }

    void aShortRunFollowsItsSettingsOnlyWhileActive() {
        storage::Store store;
        SimulatorModel model(store);
        model.setRules(Rules::casino());
        model.setRounds(10'000);
        QVERIFY(!model.isRunning());
        model.setActive(true);
        QTRY_VERIFY(model.result());
        QCOMPARE(model.result()->averageBet, 1.0);

        model.setCounter({.counts = true, .stakes = {.minimum = 5'000, .maximum = 1'000}});
        QVERIFY(!model.result() && !model.isRunning() && model.problem().contains("below its minimum"));
        model.setCounter({.counts = true});
        QTRY_VERIFY_WITH_TIMEOUT(model.result(), 60'000);
        QVERIFY(model.result()->averageBet > 1.5 && model.settings().indices && model.computed()->value.mean > 0);

        model.setBet(0, 0);
        model.setBet(4, 12'400);
        QVERIFY(model.settings().spread.unitsAt(-7) == 0 && model.settings().spread.unitsAt(3) == 12);
        store.flush();
        QVERIFY(SimulatorModel(store).counter() == model.counter());
    }

    void anyHandCanBeLookedUp() {
        HandLookup lookup;
        lookup.ask(Rules::casino(), {"10 6", "k", "5 5 5 5 4 4"});
        QTRY_VERIFY(lookup.answer());
        QCOMPARE(lookup.answer()->advice.values.best(), blackjack::Action::Stand);
        QCOMPARE(lookup.basis(), "For the 303 cards left; the true count is +0.9.");
        lookup.ask(Rules::casino(), {"10 6", "k", "5 x"});
        QTRY_VERIFY(!lookup.answer());
        QVERIFY(lookup.problem().startsWith("In the cards seen, card 2 is"));
    }

    void tenMillionRoundsAreTheMostThatStartByThemselves() {
        storage::Store store;
        SimulatorModel model(store);
        model.setRounds(10'000'001);
        model.setActive(true);
        QVERIFY(!model.isRunning());
        model.setRounds(10'000'000);
        QVERIFY(model.isRunning());
    }

    void stoppingALongRunKeepsWhatWasPlayed() {
        storage::Store store;
        SimulatorModel model(store);
        model.setRounds(1'000'000'000);
        model.setActive(true);
        QVERIFY(!model.isRunning());
        connect(&model, &SimulatorModel::progressed, this, [&model](double share) {
            if (share > 0) {
                model.stop();
            }
        });
        model.run();
        QTRY_VERIFY_WITH_TIMEOUT(model.result(), 60'000);
        QVERIFY(model.result()->value.rounds < model.settings().rounds);
    }
};

RECKONER_TEST(StudyModelsTest)

} // namespace reckoner::models

#include "study_models_test.moc"
