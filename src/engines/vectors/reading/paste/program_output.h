#pragma once

#include "engines/vectors/reading/paste/plain_text.h"

namespace reckoner::vectors {

/// Drops what may stand before the entries: "u =", "Out[3]:", "1×3 int32 row vector", or a spreadsheet's heading.
[[nodiscard]] Result<void> dropIntroduction(PlainText& plain);

/// Leaves out MATLAB's or Python's next prompt, if that is all that remains.
[[nodiscard]] bool dropClosingPrompt(PlainText& plain);

/// Rewrites the word that the rest of the text starts with: "array(", "np.float64(2.5)", "dtype=int8",
/// "Columns 1 through 7". Any other word is kept, to be read or refused later.
void rewriteWord(PlainText& plain);

/// Drops the "[12]" or "[2,]" with which R starts a line, or the "[,3]" over a column, if the rest of the text starts
/// with one.
bool dropLineIndex(PlainText& plain);

} // namespace reckoner::vectors
