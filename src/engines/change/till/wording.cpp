#include "engines/change/till/wording.h"

#include "engines/common/text.h"

#include <algorithm>
#include <fmt/format.h>
#include <fmt/ranges.h>

namespace reckoner::change {
namespace {

/// So many pieces of one value, handed over together.
using Handover = std::pair<Money, std::int64_t>;

std::vector<std::string> countUp(const CoinSet& set, const Order& order, const std::vector<Handover>& handed) {
    std::vector<std::string> lines;
    Money total = 0;
    if (order.paid) {
        total = order.rounded();
        lines.push_back(
            fmt::format("{} out of {}", formatMoney(set.currency(), total), formatMoney(set.currency(), *order.paid)));
    }
    for (const auto& [value, count] : handed) {
        total += value * count;
        lines.push_back(fmt::format("{} {} {}", describePieces(set, value, count), count == 1 ? "makes" : "make",
                                    formatMoney(set.currency(), total)));
    }
    return lines;
}

} // namespace

std::string receiptAsText(const std::vector<ReceiptLine>& lines) {
    std::size_t width = 0;
    for (const ReceiptLine& line : lines) {
        width = std::max(width, characterCount(line.label + line.amount));
    }
    std::string text;
    for (const ReceiptLine& line : lines) {
        text +=
            line.label + std::string(width + 2 - characterCount(line.label + line.amount), ' ') + line.amount + "\n";
    }
    return text;
}

std::string unitTitle(const Currency& currency, Unit unit) {
    // A user's sign, which serves as the name, keeps its letter case.
    const bool isSign = unit == Unit::Major && currency.code.empty() && !currency.symbols.empty();
    return isSign ? currency.majorName : capitalised(unit == Unit::Major ? currency.majorName : currency.minorName);
}

std::vector<ReceiptLine> receipt(const Currency& currency, const Order& order) {
    std::vector<ReceiptLine> lines{{order.paid ? "Price" : "Amount", formatMoney(currency, order.amount)}};
    if (const Money difference = order.rounded() - order.amount; difference != 0) {
        lines.push_back({"Rounding to " + formatBriefly(currency, order.rounding),
                         (difference > 0 ? "+" : "") + formatMoney(currency, difference)});
        lines.push_back({"In cash", formatMoney(currency, order.rounded())});
    }
    if (order.paid) {
        lines.push_back({"Paid", formatMoney(currency, *order.paid)});
        lines.push_back({"Change", formatMoney(currency, order.due())});
    }
    return lines;
}

std::string describePieces(const CoinSet& set, Money value, std::int64_t count) {
    const Piece& piece = set.piece(value);
    return piece.name.empty() ? fmt::format("{} × {}", grouped(count), formatBriefly(set.currency(), value))
                              : counted(count, piece.name, piece.plural);
}

std::string describePieces(const CoinSet& set, const Pieces& pieces) {
    std::vector<std::string> parts;
    for (const auto& [value, count] : pieces) {
        parts.push_back(describePieces(set, value, count));
    }
    return parts.empty() ? "nothing" : listed(parts);
}

std::string describePiecesUnbroken(const CoinSet& set, const Pieces& pieces) {
    std::vector<std::string> parts;
    for (const auto& [value, count] : pieces) {
        parts.push_back(replaceAll(describePieces(set, value, count), " ", "\u00A0"));
    }
    return listed(parts);
}

std::string describeCount(const CoinSet& set, const Pieces& pieces) {
    std::int64_t notes = 0;
    for (const auto& [value, count] : pieces) {
        notes += set.piece(value).isNote ? count : 0;
    }
    std::vector<std::string> parts;
    if (notes > 0) {
        parts.push_back(counted(notes, "note"));
    }
    if (countOf(pieces) > notes) {
        parts.push_back(counted(countOf(pieces) - notes, "coin"));
    }
    return parts.empty() ? "nothing" : listed(parts);
}

std::vector<std::string> countBack(const CoinSet& set, const Change& change) {
    if (!change.pieces || change.pieces->empty()) {
        return {};
    }
    std::vector<Handover> handed(change.pieces->begin(), change.pieces->end());
    if (change.order.paid) {
        std::ranges::reverse(handed);
    }
    return countUp(set, change.order, handed);
}

std::vector<std::string> countBack(const CoinSet& set, const Order& order, const std::vector<Money>& handed) {
    std::vector<Handover> runs;
    for (const Money value : handed) {
        if (runs.empty() || runs.back().first != value) {
            runs.emplace_back(value, 0);
        }
        ++runs.back().second;
    }
    return countUp(set, order, runs);
}

std::string explainFailure(const CoinSet& set, const Change& change) {
    const Currency& currency = set.currency();
    const Money due = change.order.due();
    const std::string amount = formatMoney(currency, due);
    if (const Money step = stepOf(set.values()); due % step != 0) {
        Order rounded = change.order;
        rounded.rounding = currency.optionalRounding;
        const bool roundingHelps = rounded.due() >= 0 && rounded.due() % step == 0;
        return fmt::format(
            "{} cannot be made: every piece is a multiple of {}.{}", amount, formatBriefly(currency, step),
            roundingHelps ? fmt::format(" Rounding to {} would make it {}.", formatBriefly(currency, rounded.rounding),
                                        formatMoney(currency, rounded.due()))
                          : "");
    }
    if (!change.order.drawer) {
        return fmt::format("No choice of these pieces adds up to {}.", amount);
    }
    if (const Money worth = worthOf(*change.order.drawer); worth < due) {
        return fmt::format("The drawer cannot make {}: it holds only {}.", amount, formatMoney(currency, worth));
    }
    if (!change.extraPayment) {
        return fmt::format("The drawer cannot make {}, and no small extra payment would help.", amount);
    }
    return fmt::format("The drawer cannot make {}. Ask for {} more, and give back {}.", amount,
                       formatBriefly(currency, *change.extraPayment),
                       formatMoney(currency, due + *change.extraPayment));
}

std::string explainGreedy(const CoinSet& set, const GreedyChange& greedy) {
    if (greedy.leftOver > 0) {
        return fmt::format("Taking the largest first gets stuck: after {}, nothing fits the last {}.",
                           describePieces(set, greedy.pieces), formatBriefly(set.currency(), greedy.leftOver));
    }
    return fmt::format("Taking the largest first needs {}: {}.", describeCount(set, greedy.pieces),
                       describePieces(set, greedy.pieces));
}

std::string explainGreedyCheck(const CoinSet& set, const std::optional<GreedyFailure>& failure) {
    if (!failure) {
        return "With plenty of each piece, taking the largest first is always best for this set.";
    }
    return fmt::format("Greedy is not always best for this set. It first fails at {}, which is {}. {}",
                       formatBriefly(set.currency(), failure->amount), describePieces(set, failure->fewest),
                       explainGreedy(set, failure->greedy));
}

std::string describeChange(const CoinSet& set, const Change& change) {
    std::string text = receiptAsText(receipt(set.currency(), change.order)) + "\n";
    if (!change.pieces) {
        return text + explainFailure(set, change);
    }
    if (change.pieces->empty()) {
        return text + "There is nothing to hand over.";
    }
    text += fmt::format("{}: {}.", describeCount(set, *change.pieces), describePieces(set, *change.pieces));
    if (change.greedy) {
        text += "\n" + explainGreedy(set, *change.greedy);
    }
    if (change.order.paid) {
        text += fmt::format("\n\nCount it back:\n  {}", fmt::join(countBack(set, change), "\n  "));
    }
    return text;
}

} // namespace reckoner::change
