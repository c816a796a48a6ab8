#include "engines/chess/explain/explanation.h"
#include "engines/chess/explain/oddities.h"
#include "engines/chess/formats/collection.h"
#include "engines/chess/formats/reader.h"
#include "engines/chess/formats/surplus.h"
#include "engines/chess/formats/writers.h"
#include "engines/chess/notation/grid.h"
#include "engines/common/encoding.h"

#include <cstdlib>
#include <tuple>

// Grids, FEN, EPD, PGN and addresses all come through one reader. Whatever it accepts must survive being saved.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace reckoner::chess;
    const std::string_view text(reinterpret_cast<const char*>(data), size);
    surplusOf(text);
    std::ignore = parseGrid(text).map([](const Setup& setup) { toTextDiagram(setup.board); });
    const auto collection = Collection::load(reckoner::sourceOf(reckoner::decodeText(text)));
    if (collection) {
        collection->search(text.substr(0, 16));
    }
    for (std::size_t index = 0; collection && index < collection->size(); ++index) {
        const Entry entry = collection->at(index);
        const Setup setup = entry.finalSetup();
        entry.title();
        odditiesOf(setup);
        std::ignore = Position::from(setup).map(explain);
        if (entry.error) {
            continue;
        }
        for (const Format format : {Format::Grid, Format::Fen, Format::Epd, Format::Pgn}) {
            const auto again = readEntries(toText(entry, format));
            if (!again || again->size() != 1 || again->front().finalSetup().board != setup.board) {
                std::abort();
            }
        }
    }
    return 0;
}
