#pragma once

#include "engines/chess/solver/search/zeroed_memory.h"

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>

namespace reckoner::chess::solver {

/// What the hunt last thought that a win would cost, by a position's hash and the moves left. It only guides the
/// search, so a collision or a lost entry does no harm.
class Estimates {
public:
    explicit Estimates(std::size_t bytes)
        : memory_(std::max(bytes, sizeof(Bucket))), buckets_(reinterpret_cast<Bucket*>(memory_.data())),
          size_(memory_.size() / sizeof(Bucket)) {
        memory_.preferLargePages();
    }

    void prefetch(std::uint64_t hash) const { __builtin_prefetch(&bucketOf(hash)); }

    /// A win is no cheaper with fewer moves, so what is known for more moves counts too.
    std::optional<float> find(std::uint64_t hash, int moves) const {
        float cost = -1;
        for (const Slot& slot : bucketOf(hash)) {
            const std::uint32_t spare = slot.label - labelOf(hash, moves);
            cost = spare < kSpareMoves ? std::max(cost, slot.cost) : cost;
        }
        return cost < 0 ? std::nullopt : std::optional(cost);
    }

    void store(std::uint64_t hash, int moves, float cost) {
        Bucket& bucket = bucketOf(hash);
        const std::uint32_t label = labelOf(hash, moves);
        auto* slot = std::ranges::find(bucket, label, &Slot::label);
        if (slot == bucket.end()) {
            slot = std::ranges::min_element(bucket, {}, [](const Slot& other) { return other.label & 0xFFU; });
        }
        *slot = {label, cost};
    }

private:
    static constexpr std::uint32_t kSpareMoves = 100;

    struct Slot {
        std::uint32_t label; ///< 24 bits of the hash, then the moves left.
        float cost;
    };
    using Bucket = std::array<Slot, 8>;

    static std::uint32_t labelOf(std::uint64_t hash, int moves) {
        return (static_cast<std::uint32_t>(hash) & ~0xFFU) | static_cast<std::uint32_t>(moves);
    }
    Bucket& bucketOf(std::uint64_t hash) const { return buckets_[((hash >> 32U) * size_) >> 32U]; }

    ZeroedMemory memory_;
    Bucket* buckets_;
    std::size_t size_;
};

} // namespace reckoner::chess::solver
