#pragma once

#include "engines/chess/board/position.h"
#include "engines/chess/solver/search/zeroed_memory.h"

#include <atomic>
#include <functional>

namespace reckoner::chess::solver {

/// A whole position at four bits a square. The side to move is left out: a table holds those of one side only.
struct PositionKey {
    std::array<Bitboard, 4> planes;

    static PositionKey of(const Board& board) {
        const auto of = [&](PieceType type) { return board.pieces(type); };
        return {{of(PieceType::Pawn) | of(PieceType::Bishop) | of(PieceType::Queen),
                 of(PieceType::Knight) | of(PieceType::Bishop) | of(PieceType::King),
                 of(PieceType::Rook) | of(PieceType::Queen) | of(PieceType::King), board.pieces(Color::White)}};
    }

    /// The one code that no piece has marks the en-passant square and the rooks that may castle.
    static PositionKey of(const Position& position) {
        PositionKey key = of(position.board());
        Bitboard marked = position.enPassant() == kNoSquare ? 0 : bit(position.enPassant());
        if (position.castling() != 0) {
            for (const Castling& castling : kCastlings) {
                marked |= (position.castling() & castling.right) != 0 ? bit(castling.rookFrom) : 0;
            }
        }
        key.planes[0] |= marked;
        key.planes[1] |= marked;
        key.planes[2] |= marked;
        return key;
    }

    std::uint64_t hash() const {
        const auto mixed = [](std::uint64_t word, std::uint64_t factor) { return (word ^ word >> 29U) * factor; };
        return mixed(mixed(planes[0], 0x9E3779B97F4A7C15) + mixed(planes[1], 0xC2B2AE3D27D4EB4F) +
                         mixed(planes[2], 0xD6E8FEB86659FD93) + mixed(planes[3], 0xFF51AFD7ED558CCD),
                     0xBF58476D1CE4E5B9);
    }

    bool operator==(const PositionKey& other) const {
        return ((planes[0] ^ other.planes[0]) | (planes[1] ^ other.planes[1]) | (planes[2] ^ other.planes[2]) |
                (planes[3] ^ other.planes[3])) == 0;
    }
};

/// What a search has established about a position. A deeper finding cost more, and is the last to be replaced.
struct Finding {
    std::uint32_t depth : 8;
    std::uint32_t value : 24;
};

/// Findings by position, for any number of threads. The hash only says where to look: a finding is returned when
/// the whole position matches. The table starts tiny and grows in place, so a short problem pays for no more.
class PositionTable {
public:
    PositionTable(std::size_t mostBytes, bool shared);

    /// All zero for a position that is not there.
    Finding find(const PositionKey& key) const {
        const std::uint64_t hash = key.hash();
        const std::size_t index = indexFor(hash);
        Bucket& bucket = buckets_[index];
        if (slotsTagged(bucket, tagFor(hash)) == 0) {
            return {};
        }
        const Lock lock(bucket, shared_);
        const int slot = slotOf(index, key, hash);
        return slot == kSlots ? Finding{} : bucket.findings[slot];
    }

    void prefetch(const PositionKey& key) const { __builtin_prefetch(&buckets_[indexFor(key.hash())]); }

    void store(const PositionKey& key, Finding finding);

    /// Whether it should grow, now that so many findings have been stored.
    bool isCrowdedBy(std::uint64_t stores) const { return halvings_ > 0 && stores > size_ * kSlots * 3 / 4; }

    /// No other thread may use the table meanwhile. If interrupted it loses findings, but stays right.
    void grow(const std::function<bool()>& interrupted);

private:
    static constexpr int kSlots = 8;

    struct alignas(64) Bucket {
        std::uint64_t tags; ///< A byte of each slot's hash; 0 for an empty slot.
        std::array<Finding, kSlots> findings;
        bool locked;
    };
    using Keys = std::array<PositionKey, kSlots>;

    class Lock {
    public:
        Lock(Bucket& bucket, bool needed) : flag_(bucket.locked) {
            if (needed && flag_.exchange(true, std::memory_order_acquire)) [[unlikely]] {
                wait();
            }
        }
        Lock(const Lock&) = delete;
        Lock& operator=(const Lock&) = delete;
        ~Lock() { flag_.store(false, std::memory_order_release); }

    private:
        void wait();

        std::atomic_ref<bool> flag_;
    };

    std::size_t indexFor(std::uint64_t hash) const { return ((hash >> 32U) * size_) >> 32U; }
    static std::uint64_t tagFor(std::uint64_t hash) { return std::max<std::uint64_t>((hash >> 24U) & 0xFFU, 1); }

    /// The top bit of each byte that equals `tag`.
    static std::uint64_t slotsTagged(Bucket& bucket, std::uint64_t tag) {
        constexpr std::uint64_t kLowBits = 0x7F7F7F7F7F7F7F7F;
        const std::uint64_t tags = std::atomic_ref(bucket.tags).load(std::memory_order_relaxed);
        const std::uint64_t differences = tags ^ (tag * 0x0101010101010101);
        return ~(((differences & kLowBits) + kLowBits) | differences | kLowBits);
    }

    /// kSlots if the position is not in that bucket.
    int slotOf(std::size_t index, const PositionKey& key, std::uint64_t hash) const {
        for (const int topBit : SquaresOf(slotsTagged(buckets_[index], tagFor(hash)))) {
            if (keys_[index][topBit / 8] == key) {
                return topBit / 8;
            }
        }
        return kSlots;
    }

    static int slotToFill(Bucket& bucket, std::uint64_t hash);

    ZeroedMemory memory_;
    std::size_t mostBuckets_;
    Bucket* buckets_;
    Keys* keys_;
    unsigned halvings_ = 0; ///< The size is mostBuckets_, halved this often.
    std::size_t size_;
    bool shared_;
};

} // namespace reckoner::chess::solver
