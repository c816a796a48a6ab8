#include "storage/schema.h"

namespace reckoner::storage {

QList<Migration> migrations() {
    return {
        {
            "CREATE TABLE documents (name TEXT PRIMARY KEY, body TEXT NOT NULL)",

            "CREATE TABLE blackjack_rules (id INTEGER PRIMARY KEY, rules TEXT NOT NULL UNIQUE)",

            ("CREATE TABLE blackjack_rounds (id INTEGER PRIMARY KEY, played_at INTEGER NOT NULL, "
             "rules_id INTEGER NOT NULL REFERENCES blackjack_rules, drill INTEGER NOT NULL, bet INTEGER NOT NULL, "
             "net INTEGER NOT NULL, bankroll INTEGER NOT NULL, expected REAL NOT NULL, decisions INTEGER NOT NULL, "
             "mistakes INTEGER NOT NULL, mistake_cost REAL NOT NULL, cards TEXT NOT NULL, actions TEXT NOT NULL)"),

            "CREATE INDEX blackjack_drills ON blackjack_rounds (decisions, mistakes) WHERE drill",

            ("CREATE TABLE blackjack_cells (game TEXT NOT NULL, kind TEXT NOT NULL, number INTEGER NOT NULL, "
             "up INTEGER NOT NULL, decisions INTEGER NOT NULL, mistakes INTEGER NOT NULL, mistake_cost REAL NOT NULL, "
             "PRIMARY KEY (game, kind, number, up)) WITHOUT ROWID"),
        },
        {
            "ALTER TABLE blackjack_rounds ADD COLUMN standard TEXT NOT NULL DEFAULT 'exact'",
        }};
}

} // namespace reckoner::storage
