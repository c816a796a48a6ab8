#include "engines/chess/formats/packed_entries.h"

namespace reckoner::chess {
namespace {

constexpr std::size_t kMostSharedNames = 120;

/// Writes numbers seven bits to the byte, and a common tag name as its number.
struct Packer {
    std::string bytes;
    std::vector<std::string>& names;

    template <class Number>
    void number(Number value) {
        auto rest = static_cast<std::uint64_t>(value);
        for (; rest >= 0x80; rest >>= 7U) {
            bytes += static_cast<char>(rest | 0x80U);
        }
        bytes += static_cast<char>(rest);
    }
    void text(std::string_view value) {
        number(value.size());
        bytes += value;
    }
    void name(const std::string& value) {
        const std::size_t index = std::ranges::find(names, value) - names.begin();
        if (index == names.size() && index < kMostSharedNames) {
            names.push_back(value);
        }
        number(index);
        if (index == kMostSharedNames) {
            text(value);
        }
    }
    void moves(const GameTree& game) {
        const std::vector<Move> value = game.mainLine();
        text({reinterpret_cast<const char*>(value.data()), value.size() * sizeof(Move)});
    }
    void board(const Board& value) {
        number(value.occupied());
        for (const Square square : SquaresOf(value.occupied())) {
            bytes += pieceLetter(*value.at(square));
        }
    }
    template <class Item>
    void size(const std::vector<Item>& items) {
        number(items.size());
    }
    template <class Item>
    void size(const std::optional<Item>& item) {
        number(item.has_value());
    }
};

struct Unpacker {
    std::string_view bytes;
    const std::vector<std::string>& names;

    std::uint64_t next() {
        std::uint64_t value = 0;
        for (unsigned shift = 0;; shift += 7) {
            const auto byte = static_cast<unsigned char>(take(1)[0]);
            value |= std::uint64_t{byte & 0x7FU} << shift;
            if (byte < 0x80) {
                return value;
            }
        }
    }
    std::string_view take(std::size_t count) {
        const std::string_view taken = bytes.substr(0, count);
        bytes.remove_prefix(count);
        return taken;
    }

    template <class Number>
    void number(Number& value) {
        value = static_cast<Number>(next());
    }
    void text(std::string& value) { value = take(next()); }
    void name(std::string& value) {
        const std::size_t index = next();
        value = index == kMostSharedNames ? take(next()) : names[index];
    }
    void moves(GameTree& game) {
        const std::string_view packed = take(next());
        std::vector<Move> value(packed.size() / sizeof(Move));
        packed.copy(reinterpret_cast<char*>(value.data()), packed.size());
        game = GameTree(value);
    }
    void board(Board& value) {
        for (const Square square : SquaresOf(next())) {
            value.toggle(bit(square), *pieceFromLetter(take(1)[0]));
        }
    }
    template <class Item>
    void size(std::vector<Item>& items) {
        items.resize(next());
    }
    template <class Item>
    void size(std::optional<Item>& item) {
        item = next() != 0 ? std::optional(Item{}) : std::nullopt;
    }
};

/// The one list of an entry's fields, for packing and unpacking alike.
void transferEntry(auto& archive, auto& entry) {
    const auto transferError = [&](auto& error) {
        archive.text(error.message);
        archive.number(error.line);
        archive.number(error.column);
    };
    archive.number(entry.format);
    archive.number(entry.line);
    for (auto* tags : {&entry.tags, &entry.problem.twins, &entry.problem.fairyPieces}) {
        archive.size(*tags);
        for (auto& tag : *tags) {
            archive.name(tag.name);
            archive.text(tag.value);
        }
    }
    archive.board(entry.start.board);
    archive.number(entry.start.turn);
    archive.number(entry.start.castling);
    archive.number(entry.start.enPassant);
    archive.number(entry.start.halfmoveClock);
    archive.number(entry.start.moveNumber);
    archive.moves(entry.game);
    auto& problem = entry.problem;
    for (auto* text : {&problem.stipulation, &problem.solution, &problem.unsupported, &entry.original}) {
        archive.text(*text);
    }
    archive.size(problem.options);
    for (auto& option : problem.options) {
        archive.text(option);
    }
    archive.number(problem.intendedSolutions);
    archive.number(problem.intendedKeys);
    archive.number(problem.boardComplete);
    archive.size(entry.warnings);
    std::ranges::for_each(entry.warnings, transferError);
    archive.size(entry.unread);
    if (entry.unread) {
        archive.number(*entry.unread);
    }
    archive.size(entry.error);
    if (entry.error) {
        transferError(*entry.error);
    }
}

} // namespace

void PackedEntries::add(const Entry& entry) {
    Packer packer{{}, tagNames_};
    transferEntry(packer, entry);
    records_.push_back(packer.bytes); // A copy, which has no spare capacity.
}

Entry PackedEntries::at(std::size_t index) const {
    Entry entry;
    Unpacker unpacker{records_.at(index), tagNames_};
    transferEntry(unpacker, entry);
    return entry;
}

} // namespace reckoner::chess
