#include "engines/chess/solver/search/position_table.h"

#include <thread>

namespace reckoner::chess::solver {
namespace {

constexpr std::size_t kFewestTableBytes = 4096;
constexpr std::size_t kMostBuckets = std::size_t{1} << 32U;
constexpr std::size_t kFirstBuckets = 128;
constexpr std::size_t kBucketsWorthLargePages = 4096;
constexpr unsigned kDoublingsPerGrowth = 2;

} // namespace

PositionTable::PositionTable(std::size_t mostBytes, bool shared)
    : memory_(std::max(mostBytes, kFewestTableBytes)),
      mostBuckets_(std::min(memory_.size() / (sizeof(Bucket) + sizeof(Keys)), kMostBuckets)),
      buckets_(reinterpret_cast<Bucket*>(memory_.data())), keys_(reinterpret_cast<Keys*>(buckets_ + mostBuckets_)),
      shared_(shared) {
    while (mostBuckets_ >> (halvings_ + kDoublingsPerGrowth) >= kFirstBuckets) {
        halvings_ += kDoublingsPerGrowth;
    }
    size_ = mostBuckets_ >> halvings_;
}

void PositionTable::Lock::wait() {
    while (flag_.exchange(true, std::memory_order_acquire)) {
        std::this_thread::yield();
    }
}

int PositionTable::slotToFill(Bucket& bucket, std::uint64_t hash) {
    if (const std::uint64_t empty = slotsTagged(bucket, 0); empty != 0) {
        return firstSquare(empty) / 8;
    }
    // Starting anywhere keeps one slot from taking all the turnover.
    const int start = static_cast<int>((hash >> 16U) % kSlots);
    int shallowest = start;
    for (int step = 1; step < kSlots; ++step) {
        const int slot = (start + step) % kSlots;
        shallowest = bucket.findings[slot].depth < bucket.findings[shallowest].depth ? slot : shallowest;
    }
    return shallowest;
}

void PositionTable::store(const PositionKey& key, Finding finding) {
    const std::uint64_t hash = key.hash();
    const std::size_t index = indexFor(hash);
    Bucket& bucket = buckets_[index];
    const Lock lock(bucket, shared_);
    int slot = slotOf(index, key, hash);
    if (slot == kSlots) {
        slot = slotToFill(bucket, hash);
        keys_[index][slot] = key;
        const std::atomic_ref tags(bucket.tags);
        const std::uint64_t others = tags.load(std::memory_order_relaxed) & ~(std::uint64_t{0xFF} << (8 * slot));
        tags.store(others | tagFor(hash) << (8 * slot), std::memory_order_relaxed);
    }
    bucket.findings[slot] = finding;
}

void PositionTable::grow(const std::function<bool()>& interrupted) {
    const std::size_t oldSize = size_;
    halvings_ -= kDoublingsPerGrowth;
    size_ = mostBuckets_ >> halvings_;
    if (size_ >= kBucketsWorthLargePages) {
        memory_.preferLargePages();
    }
    // No position's index falls as the size rises, so going from the top down moves each into finished buckets.
    for (std::size_t index = oldSize; index-- > 0;) {
        if (index % 1024 == 0 && interrupted()) {
            return;
        }
        const Bucket old = buckets_[index];
        const Keys keys = keys_[index];
        buckets_[index].tags = 0;
        for (int slot = 0; slot < kSlots && (old.tags >> (8 * slot)) != 0; ++slot) {
            store(keys[slot], old.findings[slot]);
        }
    }
}

} // namespace reckoner::chess::solver
