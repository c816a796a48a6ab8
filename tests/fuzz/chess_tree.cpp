#include "engines/chess/formats/entry_record.h"
#include "engines/chess/formats/olive/solution_reader.h"
#include "engines/chess/formats/pgn/pgn_writer.h"
#include "engines/chess/formats/pgn/tree_reader.h"
#include "engines/common/encoding.h"

#include <cstdlib>

// Movetext, a problemist's written solution and a stored entry. The main line that is read must survive being written.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace reckoner::chess;
    const std::string text = reckoner::validUtf8({reinterpret_cast<const char*>(data), size});
    entryFromRecord(text);
    if (text.find('\0') != std::string::npos) {
        return 0;
    }
    const Setup start = startSetup();
    for (const GameTree& tree :
         {treeOfMovetext(start, text), movesOfSolution({.start = start, .problem = {.solution = text}})}) {
        const std::string written = toMovetext(start, tree);
        // A comment that holds a brace and quotes a game cannot be told from one that was left open.
        if (text.find('\n') == std::string::npos && treeOfMovetext(start, written).mainLine() != tree.mainLine()) {
            std::abort();
        }
    }
    return 0;
}
