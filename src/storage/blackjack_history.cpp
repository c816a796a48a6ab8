#include "storage/blackjack_history.h"

#include "storage/store.h"

namespace reckoner::storage {

qint64 BlackjackHistory::add(const RoundRecord& round) {
    if (!store_.run("INSERT OR IGNORE INTO blackjack_rules (rules) VALUES (?)", {round.rules}).isActive()) {
        return 0;
    }
    const QSqlQuery query =
        store_.run("INSERT INTO blackjack_rounds (played_at, rules_id, drill, bet, net, bankroll, expected, "
                   "decisions, mistakes, mistake_cost, standard, cards, actions) "
                   "VALUES (?, (SELECT id FROM blackjack_rules WHERE rules = ?), ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, "
                   "coalesce(?, ''))",
                   {round.playedAt, round.rules, round.drill, round.bet, round.net, round.bankroll, round.expected,
                    round.decisions, round.mistakes, round.mistakeCost, round.standard, round.cards, round.actions});
    return query.isActive() ? query.lastInsertId().toLongLong() : 0;
}

bool BlackjackHistory::setMarks(const RoundRecord& round) {
    return store_
        .run("UPDATE blackjack_rounds SET expected = ?, decisions = ?, mistakes = ?, mistake_cost = ?, standard = ? "
             "WHERE id = ?",
             {round.expected, round.decisions, round.mistakes, round.mistakeCost, round.standard, round.id})
        .isActive();
}

bool BlackjackHistory::add(const CellRecord& cell) {
    return store_
        .run("INSERT INTO blackjack_cells (game, kind, number, up, decisions, mistakes, mistake_cost) "
             "VALUES (?, ?, ?, ?, ?, ?, ?) ON CONFLICT (game, kind, number, up) DO UPDATE SET "
             "decisions = decisions + excluded.decisions, mistakes = mistakes + excluded.mistakes, "
             "mistake_cost = mistake_cost + excluded.mistake_cost",
             {cell.game, cell.kind, cell.number, cell.up, cell.decisions, cell.mistakes, cell.mistakeCost})
        .isActive();
}

bool BlackjackHistory::clear() {
    return store_.transaction([this] {
        return store_.run("DELETE FROM blackjack_rounds").isActive() &&
               store_.run("DELETE FROM blackjack_cells").isActive() &&
               store_.run("DELETE FROM blackjack_rules").isActive();
    });
}

HistoryTotals BlackjackHistory::totals() const {
    QSqlQuery money = store_.run("SELECT count(*), sum(net > 0), sum(net < 0), sum(net), total(expected), "
                                 "total(mistake_cost), sum(decisions), sum(mistakes) "
                                 "FROM blackjack_rounds WHERE NOT drill");
    QSqlQuery drills = store_.run("SELECT count(*), sum(decisions), sum(mistakes) FROM blackjack_rounds WHERE drill");
    if (!money.next() || !drills.next()) {
        return {};
    }
    return {.rounds = money.value(0).toLongLong(),
            .drills = drills.value(0).toLongLong(),
            .won = money.value(1).toLongLong(),
            .lost = money.value(2).toLongLong(),
            .net = money.value(3).toLongLong(),
            .expected = money.value(4).toDouble(),
            .mistakeCost = money.value(5).toDouble(),
            .decisions = money.value(6).toLongLong() + drills.value(1).toLongLong(),
            .mistakes = money.value(7).toLongLong() + drills.value(2).toLongLong()};
}

QList<Accuracy> BlackjackHistory::accuracy() const {
    QSqlQuery query = store_.run("SELECT standard, sum(decisions), sum(mistakes) FROM blackjack_rounds GROUP BY 1");
    QList<Accuracy> list;
    while (query.next()) {
        list.append({query.value(0).toString(), query.value(1).toLongLong(), query.value(2).toLongLong()});
    }
    return list;
}

QList<CellRecord> BlackjackHistory::cells(const QString& game) const {
    QSqlQuery query = store_.run(
        "SELECT kind, number, up, decisions, mistakes, mistake_cost FROM blackjack_cells WHERE game = ?", {game});
    QList<CellRecord> cells;
    while (query.next()) {
        cells.append({game, query.value(0).toString(), query.value(1).toInt(), query.value(2).toInt(),
                      query.value(3).toInt(), query.value(4).toInt(), query.value(5).toDouble()});
    }
    return cells;
}

QList<BankrollSpan> BlackjackHistory::bankroll(int mostSpans) const {
    QSqlQuery first = store_.run("SELECT bankroll - net, id FROM blackjack_rounds WHERE NOT drill ORDER BY id LIMIT 1");
    if (!first.next()) {
        return {};
    }
    const qint64 start = first.value(0).toLongLong();
    const qint64 firstId = first.value(1).toLongLong();
    const qint64 endId = lastId();
    const qint64 width = (endId - firstId) / mostSpans + 1;

    // Each run is a range of the primary key, so the table is read once and nothing is sorted.
    QList<BankrollSpan> spans{{0, start, start, start}};
    QSqlQuery run = store_.run("WITH run AS NOT MATERIALIZED (SELECT id, bankroll, net FROM blackjack_rounds "
                               "WHERE id BETWEEN ? AND ? AND NOT drill) "
                               "SELECT count(*), min(bankroll), max(bankroll), "
                               "(SELECT bankroll FROM run ORDER BY id DESC LIMIT 1), sum(net) FROM run",
                               {0, 0});
    for (qint64 from = firstId; from <= endId; from += width) {
        run.bindValue(0, from);
        run.bindValue(1, from + width - 1);
        if (run.exec() && run.next() && run.value(0).toLongLong() > 0) {
            spans.append({spans.last().rounds + run.value(0).toLongLong(), run.value(1).toLongLong(),
                          run.value(2).toLongLong(), run.value(3).toLongLong(),
                          run.value(3).toLongLong() - spans.last().last - run.value(4).toLongLong()});
        }
    }
    return spans;
}

qint64 BlackjackHistory::lastId() const {
    QSqlQuery query = store_.run("SELECT max(id) FROM blackjack_rounds");
    return query.next() ? query.value(0).toLongLong() : 0;
}

QList<RoundRecord> BlackjackHistory::roundsAfter(qint64 id, int most) const {
    QSqlQuery query = store_.run("SELECT r.id, played_at, rules, drill, bet, cards, actions, net, bankroll, expected, "
                                 "decisions, mistakes, mistake_cost, standard FROM blackjack_rounds r "
                                 "LEFT JOIN blackjack_rules t ON t.id = rules_id WHERE r.id > ? ORDER BY r.id LIMIT ?",
                                 {id, most});
    QList<RoundRecord> rounds;
    while (query.next()) {
        rounds.append({query.value(0).toLongLong(), query.value(1).toLongLong(), query.value(2).toString(),
                       query.value(3).toBool(), query.value(4).toLongLong(), query.value(5).toString(),
                       query.value(6).toString(), query.value(7).toLongLong(), query.value(8).toLongLong(),
                       query.value(9).toDouble(), query.value(10).toInt(), query.value(11).toInt(),
                       query.value(12).toDouble(), query.value(13).toString()});
    }
    return rounds;
}

} // namespace reckoner::storage
