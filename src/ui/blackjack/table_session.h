#pragma once

#include "models/blackjack/blackjack_trainer.h"
#include "ui/blackjack/felt/croupier.h"

namespace reckoner::ui {

/// The three things that the parts of the Blackjack tab share.
struct TableSession : QObject {
    explicit TableSession(storage::Store& store) : table(store), trainer(store, table), croupier(table) {
        table.setParent(this);
        trainer.setParent(this);
    }

    models::BlackjackModel table;
    models::BlackjackTrainer trainer;
    Croupier croupier;
};

} // namespace reckoner::ui
