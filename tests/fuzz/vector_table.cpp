#include "engines/common/encoding.h"
#include "engines/vectors/reading/exercise.h"
#include "engines/vectors/reading/table/table_reader.h"

using namespace reckoner;

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const std::string text = decodeText({reinterpret_cast<const char*>(data), size});
    const vectors::ReadOptions chosen{size % 2 == 0 ? vectors::DecimalMark::Point : vectors::DecimalMark::Comma,
                                      size % 4 < 2 ? vectors::Direction::Columns : vectors::Direction::Rows};
    const auto table = vectors::readTable(text, size % 8 < 4 ? vectors::ReadOptions() : chosen);
    if (const auto cells = vectors::readCellRanges(text.substr(0, text.find('\n')))) {
        static_cast<void>(vectors::readTable(text, chosen, *cells));
    }
    if (!table) {
        static_cast<void>(vectors::Grid::read(text)->locate(table.error()));
    }
    const auto exercise = vectors::readExercise(text);
    if ((table && table->a.size() != table->b.size()) ||
        (exercise && exercise->first.size() != exercise->second.size())) {
        __builtin_trap();
    }
    return 0;
}
