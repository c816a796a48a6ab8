#pragma once

#include "models/blackjack/study/rules_model.h"
#include "ui/blackjack/session/croupier.h"

namespace reckoner::ui {

/// What the parts of the Blackjack tab share.
struct TableSession : QObject {
    explicit TableSession(storage::Store& store)
        : table(store), trainer(store, table), drills(table, trainer), croupier(table, trainer, drills) {
        table.setParent(this);
        trainer.setParent(this);
        drills.setParent(this);
    }

    models::BlackjackModel table;
    models::BlackjackTrainer trainer;
    models::DrillModel drills;
    models::RulesModel rules{this};
    Croupier croupier;
};

} // namespace reckoner::ui
