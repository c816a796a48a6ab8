#pragma once

#include "engines/chess/solver/answer/solve_options.h"
#include "engines/chess/solver/search/position_table.h"
#include "engines/common/job_control.h"

#include <mutex>
#include <shared_mutex>
#include <vector>

namespace reckoner::chess::solver {

/// Unwinds a search whose time is up or whose caller has asked it to stop. Nothing half proved reaches the table.
struct SearchStopped : std::exception {};

class Team;

/// One thread's link to its team.
class alignas(64) Worker {
public:
    Worker(Team& team, PositionTable& table, unsigned index) : team_(team), table_(table), index_(index) {}

    unsigned index() const { return index_; }
    Team& team() const { return team_; }
    const PositionTable& table() const { return table_; }

    void store(const PositionKey& key, Finding finding) {
        table_.store(key, finding);
        ++newStores_;
    }

    /// Counts a position, and now and then looks up from the work. Throws when that work is no longer wanted.
    void tick() {
        if (++nodes_ % 256 == 0) [[unlikely]] {
            checkIn();
        }
    }

    void checkIn();

    /// work(), or nothing if it takes more than about so many positions.
    template <class Work>
    auto within(std::uint64_t nodes, const Work& work) {
        std::optional<decltype(work())> result;
        lastNode_ = nodes_ + nodes;
        try {
            result = work();
        } catch (const TurnEnded&) {
            result.reset();
        }
        lastNode_.reset();
        return result;
    }

private:
    friend class Team;
    struct TurnEnded : std::exception {};

    Team& team_;
    PositionTable& table_;
    unsigned index_;
    std::uint64_t nodes_ = 0;
    std::optional<std::uint64_t> lastNode_;
    std::uint64_t newStores_ = 0;
    const std::atomic<bool>* taskDone_ = nullptr;
    std::shared_lock<std::shared_mutex>* tableInUse_ = nullptr;
};

/// The threads that solve one problem, and all that they share.
class Team {
public:
    Team(const SolveOptions& options, JobControl control);

    std::vector<Worker>& workers() { return workers_; }
    std::uint64_t nodes() const;

    const SolveOptions& options() const { return options_; }
    bool hasFastPaths() const { return options_.fastPaths; }

    /// What each worker may take for caches of its own.
    std::size_t bytesPerWorker() const { return bytesPerWorker_; }

    /// The next map() moves the reported progress from one share to the other.
    void reportNextAs(double fromShare, double toShare) { progress_ = {fromShare, toShare}; }

    /// job(index, worker) for each index below `count`. Unless `worthThreads`, the caller does it all. A worker with
    /// no task left joins an unfinished one and helps through the table; the first to finish gives the result.
    template <class Job>
    auto map(std::size_t count, bool worthThreads, const Job& job) {
        using Value = decltype(job(std::size_t{}, workers_.front()));
        static_assert(!std::is_same_v<Value, bool>, "threads cannot share a vector<bool>");
        std::vector<Value> results(count);
        run(count, worthThreads, [&](std::size_t index, Worker& worker, std::atomic<bool>& done) {
            Value result = job(index, worker);
            const bool isFirst = !done.exchange(true);
            if (isFirst) {
                results[index] = std::move(result);
            }
            return isFirst;
        });
        return results;
    }

    /// Whether several threads are at work just now.
    bool isParallel() const { return parallel_; }

    /// Where workers say which moves they are busy with, so that others take different ones first. A clash between
    /// two moves changes only the order.
    std::atomic<std::uint32_t>& busySign(std::uint64_t hash) { return busySigns_[hash % busySigns_.size()]; }

private:
    friend class Worker;
    using Task = std::function<bool(std::size_t, Worker&, std::atomic<bool>&)>;

    void run(std::size_t count, bool worthThreads, const Task& task);
    bool mustStop() const;
    void growTable();

    JobControl control_;
    std::optional<std::chrono::steady_clock::time_point> deadline_;
    SolveOptions options_;
    std::size_t bytesPerWorker_;
    PositionTable table_;
    std::vector<Worker> workers_;
    std::optional<std::pair<double, double>> progress_;
    bool parallel_ = false;
    alignas(64) std::shared_mutex tableMutex_; ///< Shared while searching, exclusive while the table grows.
    std::mutex growthMutex_;
    std::atomic<std::uint64_t> stores_ = 0;
    alignas(64) std::array<std::atomic<std::uint32_t>, 2048> busySigns_{};
};

} // namespace reckoner::chess::solver
