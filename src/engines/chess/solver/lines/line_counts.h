#pragma once

#include "engines/chess/solver/search/team.h"

namespace reckoner::chess::solver {

/// The table's entries for the number of lines of one length from one position.
///
/// The length and the part of the number are mixed into the key, so that a position can have several entries. Both
/// are in the finding too, so an entry that matches in them is of this very position.
class LineCount {
public:
    LineCount(const Position& position, int left) : key_(PositionKey::of(position)), left_(left) {}

    std::optional<std::uint64_t> find(const PositionTable& table) const {
        const std::optional<std::uint64_t> small = findPart(table, 0);
        if (small != kLarge) {
            return small;
        }
        std::uint64_t count = 0;
        for (unsigned part = kLargeParts; part > 0; --part) {
            const std::optional<std::uint64_t> digits = findPart(table, part);
            if (!digits) {
                return std::nullopt;
            }
            count = count << kBits | *digits;
        }
        return count;
    }

    void store(Worker& worker, std::uint64_t count) const {
        storePart(worker, 0, std::min(count, kLarge));
        for (unsigned part = 1; count >= kLarge && part <= kLargeParts; ++part) {
            storePart(worker, part, count >> (kBits * (part - 1)) & kLarge);
        }
    }

private:
    static constexpr unsigned kBits = 22;
    /// In the first part, it says that the number is in the others.
    static constexpr std::uint64_t kLarge = (1U << kBits) - 1;
    static constexpr unsigned kLargeParts = 3;

    PositionKey keyOf(unsigned part) const {
        PositionKey key = key_;
        key.planes[3] ^= (4 * static_cast<std::uint64_t>(left_) + part) * 0x9E3779B97F4A7C15;
        return key;
    }

    std::optional<std::uint64_t> findPart(const PositionTable& table, unsigned part) const {
        const Finding found = table.find(keyOf(part));
        const unsigned value = found.value;
        const bool matches = static_cast<int>(found.depth) == left_ && value >> kBits == part;
        return matches ? std::optional(value & kLarge) : std::nullopt;
    }

    void storePart(Worker& worker, unsigned part, std::uint64_t digits) const {
        worker.store(keyOf(part),
                     {static_cast<std::uint32_t>(left_), static_cast<std::uint32_t>(part << kBits | digits)});
    }

    PositionKey key_;
    int left_;
};

} // namespace reckoner::chess::solver
