#include "models/chess/library/row_titles.h"

#include "engines/chess/game/credits.h"
#include "engines/chess/game/puzzle.h"
#include "engines/chess/game/stipulation.h"
#include "engines/common/text.h"
#include "models/common/strings.h"

#include <QCoreApplication>

#include <map>
#include <ranges>

namespace reckoner::models {
namespace {

constexpr std::size_t kMostSampledTitles = 40;

/// "K+R+3P"
QString materialOf(const chess::Board& board, chess::Color color) {
    QStringList kinds;
    for (const chess::PieceType type : std::views::reverse(chess::kPieceTypes)) {
        if (const int count = chess::countSquares(board.pieces(color, type)); count > 0) {
            kinds << (count > 1 ? QString::number(count) : "") + QChar(chess::pieceLetter({chess::Color::White, type}));
        }
    }
    return kinds.join('+');
}

/// A composition has its date on the row's last line.
std::string undatedTitle(chess::Entry entry) {
    if (chess::Credits credits = chess::creditsOf(entry); !credits.author.empty()) {
        credits.date.clear();
        chess::setCredits(entry, credits);
    }
    return entry.knownTitle();
}

} // namespace

std::string sharedLeadOf(const chess::Collection& collection) {
    const std::size_t samples = std::min(collection.size(), kMostSampledTitles);
    std::map<std::string, std::size_t> leads;
    for (std::size_t sample = 0; sample < samples; ++sample) {
        const std::string title = undatedTitle(collection.row(sample * collection.size() / samples));
        for (std::size_t end = 2; end < std::min<std::size_t>(title.size(), 200); ++end) {
            if (title[end - 1] == ' ' && (title[end - 2] == ',' || title[end - 2] == ':')) {
                ++leads[title.substr(0, end)];
            }
        }
    }
    std::string longest;
    for (const auto& [lead, count] : leads) {
        if (count > 1 && 3 * count > 2 * samples && lead.size() > longest.size()) {
            longest = lead;
        }
    }
    return longest;
}

QString rowTitle(const chess::Entry& entry, std::string_view sharedLead) {
    if (const std::string title = undatedTitle(entry); !title.empty()) {
        return toQt(title.starts_with(sharedLead) ? title.substr(sharedLead.size()) : title);
    }
    if (const Result<chess::Stipulation> task = chess::parseStipulation(chess::impliedStipulation(entry));
        task && chess::isPuzzle(entry)) {
        return toQt(capitalised(chess::spelledOut(*task)));
    }
    const QString white = materialOf(entry.start.board, chess::Color::White);
    const QString black = materialOf(entry.start.board, chess::Color::Black);
    return white.isEmpty() || black.isEmpty() || entry.start.board == chess::startSetup().board
               ? QCoreApplication::translate("Library", "Untitled")
               : QCoreApplication::translate("Library", "%1 v %2").arg(white, black);
}

} // namespace reckoner::models
