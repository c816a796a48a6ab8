#include "models/blackjack/history/history_export.h"

#include "engines/blackjack/play/round.h"
#include "engines/blackjack/play/rules_text.h"
#include "engines/common/markup.h"

#include <QDateTime>
#include <fmt/format.h>

namespace reckoner::models {
namespace {

constexpr int kRoundsPerSlice = 500;
constexpr const char* kCsvHeader = "round,time,rules,drill,bet,dealer,player,actions,net,bankroll,expected,"
                                   "decisions,mistakes,mistake_cost,cards,marked_against\r\n";

double inDollars(double cents) {
    return cents / blackjack::kCentsPerDollar;
}

/// The dealer's cards and the player's hands; empty for a record that does not replay.
std::pair<std::string, std::string> handsOfRecord(const storage::RoundRecord& record) {
    const auto rules = blackjack::parseRules(record.rules.toStdString());
    const auto cards = blackjack::parseCards(record.cards.toStdString());
    const auto actions = blackjack::parseActions(record.actions.toStdString());
    if (!rules || !cards || !actions) {
        return {};
    }
    const auto round = blackjack::Round::replay(*rules, record.bet, blackjack::kMostMoney, *cards, *actions);
    if (!round) {
        // A drill has no more than the up card and the player's two.
        const bool isDrill = record.drill && cards->size() == 3;
        return isDrill ? std::pair(cardCode(cards->front()), formatCards(std::span(*cards).subspan(1)))
                       : std::pair<std::string, std::string>();
    }
    std::string hands;
    for (const blackjack::Hand& hand : round->hands()) {
        hands += (hands.empty() ? "" : " | ") + blackjack::formatCards(hand.cards);
    }
    return {blackjack::formatCards(round->dealerCards()), hands};
}

std::string csvLineOf(const storage::RoundRecord& record) {
    const auto [dealer, player] = handsOfRecord(record);
    const QString time = QDateTime::fromSecsSinceEpoch(record.playedAt).toUTC().toString(Qt::ISODate);
    return fmt::format(
        "{},{},{},{},{:.2f},{},{},{},{:.2f},{:.2f},{:.4f},{},{},{:.4f},{},{}\r\n", record.id, time.toStdString(),
        csvField(record.rules.toStdString()), record.drill ? "yes" : "no", inDollars(record.bet), csvField(dealer),
        csvField(player), csvField(record.actions.toStdString()), inDollars(record.net), inDollars(record.bankroll),
        inDollars(record.expected), record.decisions, record.mistakes, inDollars(record.mistakeCost),
        csvField(record.cards.toStdString()), record.decisions > 0 ? csvField(record.standard.toStdString()) : "");
}

} // namespace

HistoryExport::HistoryExport(const storage::BlackjackHistory& history) : history_(history) {
    connect(&slices_, &QTimer::timeout, this, &HistoryExport::writeSlice);
}

void HistoryExport::start(const QString& path) {
    file_ = std::make_unique<QSaveFile>(path);
    writtenId_ = 0;
    rounds_ = 0;
    if (!file_->open(QIODevice::WriteOnly) || file_->write(kCsvHeader) < 0) {
        giveUp(file_->errorString());
        return;
    }
    emit progressed(0);
    slices_.start();
}

void HistoryExport::cancel() {
    slices_.stop();
    file_.reset();
}

void HistoryExport::writeSlice() {
    std::string text;
    const QList<storage::RoundRecord> slice = history_.roundsAfter(writtenId_, kRoundsPerSlice);
    for (const storage::RoundRecord& record : slice) {
        text += csvLineOf(record);
        writtenId_ = record.id;
    }
    rounds_ += slice.size();
    const qint64 lastId = history_.lastId();
    const bool isComplete = writtenId_ >= lastId;
    if (slice.isEmpty() && !isComplete) {
        giveUp(tr("the history cannot be read after round %1").arg(writtenId_));
    } else if (file_->write(text.data(), std::ssize(text)) < 0 || (isComplete && !file_->commit())) {
        giveUp(file_->errorString());
    } else if (isComplete) {
        cancel();
        emit finished(rounds_);
    } else {
        emit progressed(static_cast<double>(writtenId_) / static_cast<double>(lastId));
    }
}

void HistoryExport::giveUp(const QString& reason) {
    const QString message = tr("Cannot save %1: %2.").arg(file_->fileName(), reason);
    cancel();
    emit failed(message);
}

} // namespace reckoner::models
