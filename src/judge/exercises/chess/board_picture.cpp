#include "judge/exercises/chess/board_picture.h"

#include "engines/chess/explain/explanation.h"
#include "engines/chess/notation/grid.h"

namespace reckoner::judge {

std::optional<BoardPicture> boardPicture(std::string_view input, bool withWaysOut) {
    constexpr std::size_t kMostWaysOutDrawn = 3;
    const auto setup = chess::parseGrid(input);
    const auto position = setup.and_then(chess::Position::from);
    if (!position) {
        return std::nullopt;
    }
    BoardPicture picture{*setup, chess::checkArrows(*position),
                         position->inCheck() ? chess::bit(position->king(position->turn())) : 0};
    if (!withWaysOut) {
        return picture;
    }
    const chess::Explanation explanation = chess::explain(*position);
    for (const chess::Reason& reason : explanation.reasons) {
        const bool decides =
            reason.finding == chess::Finding::Works
                ? explanation.waysOut.size() <= kMostWaysOutDrawn || reason.moves.size() == explanation.waysOut.size()
                : explanation.verdict.checkmate() && reason.finding == chess::Finding::Pinned;
        if (decides) {
            picture.arrows.insert(picture.arrows.end(), reason.arrows.begin(), reason.arrows.end());
        }
        if (reason.finding == chess::Finding::Covered && explanation.verdict.moves == 0) {
            picture.covered |= chess::bit(reason.to);
        }
    }
    return picture;
}

} // namespace reckoner::judge
