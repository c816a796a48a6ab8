#include "models/blackjack/count_trail.h"

#include "engines/blackjack/play/hi_lo.h"
#include "engines/common/text.h"
#include "models/blackjack/table_wording.h"
#include "models/common/strings.h"

#include <cmath>

namespace reckoner::models {

int CountTrail::countOf(std::span<const blackjack::Card> cards) {
    return std::transform_reduce(cards.begin(), cards.end(), 0, std::plus{},
                                 [](blackjack::Card card) { return blackjack::hiLoTag(card.value()); });
}

Result<double> CountTrail::readNumber(const QString& text) {
    bool isNumber = false;
    const double number = text.trimmed().replace(QChar(0x2212), '-').replace(',', '.').toDouble(&isNumber);
    if (!isNumber || !std::isfinite(number)) {
        return fail(tr("%1 is not a number, such as -2 or 3.5").arg(toQt(quote(text.toStdString()))).toStdString());
    }
    return number;
}

int CountTrail::running() const {
    return std::transform_reduce(lines.begin(), lines.end(), start, std::plus{}, countOf);
}

QString CountTrail::text() const {
    const std::array<QString, 3> tags{"⁻", "", "⁺"};
    QStringList rows{tr("From %1:").arg(TableWording::signedNumber(start, 0))};
    int count = start;
    for (const auto& line : lines) {
        QStringList cards;
        for (const blackjack::Card card : line) {
            cards << TableWording::rank(card) + tags.at(blackjack::hiLoTag(card.value()) + 1);
        }
        count += countOf(line);
        rows << tr("%1 → %2").arg(cards.join(' '), TableWording::signedNumber(count, 0));
    }
    return rows.join('\n');
}

QuizMark CountTrail::mark(double givenCount) const {
    const QString count = TableWording::signedNumber(running(), 0);
    if (givenCount == running()) {
        return {true, tr("Right: %1").arg(count)};
    }
    return {false, tr("The count is %1").arg(count), likelySlip(givenCount - running()) + '\n' + text()};
}

QString CountTrail::likelySlip(double error) const {
    if (error == -2 * running() && std::abs(running()) > 1) {
        return tr("Your sign is the wrong way round: low cards count up.");
    }
    const auto missed = std::ranges::find(lines, -error, countOf);
    if (missed != lines.end() && std::abs(error) > 1) {
        return tr("Your answer is the count without line %1.").arg(missed - lines.begin() + 1);
    }
    return (error > 0 ? tr("You are %1 too high, as from missing tens or aces.")
                      : tr("You are %1 too low, as from missing twos to sixes."))
        .arg(std::abs(error));
}

} // namespace reckoner::models
