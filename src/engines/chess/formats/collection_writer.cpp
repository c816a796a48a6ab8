#include "engines/chess/formats/collection_writer.h"

#include "engines/chess/formats/losses.h"
#include "engines/chess/formats/writers.h"
#include "engines/chess/game/puzzle.h"

namespace reckoner::chess {

std::vector<std::string> lossesOf(const Collection& collection, Format format, const JobControl& control) {
    Losses losses(format);
    for (std::size_t index = 0; index < collection.size() && !control.stopRequested(); ++index) {
        losses.add(collection.row(index));
    }
    return losses.sentences();
}

Result<void> writeCollection(const Collection& collection, Format format,
                             const std::function<Result<void>(std::string_view)>& write, const JobControl& control) {
    FileWriter writer(format);
    for (std::size_t index = 0; index < collection.size(); ++index) {
        if (control.stopRequested()) {
            return fail("the saving was cancelled");
        }
        // A format that holds one position gets a puzzle's diagram, as the list shows it, and not its answer.
        const Entry row = collection.row(index);
        const bool isDiagram = format != Format::Pgn && format != Format::Olive && isPuzzle(row);
        if (Result<void> written = write(writer.add(isDiagram ? posedAtStart(row) : row)); !written) {
            return written;
        }
        control.report(static_cast<double>(index + 1) / static_cast<double>(collection.size()));
    }
    return write(writer.finish());
}

} // namespace reckoner::chess
