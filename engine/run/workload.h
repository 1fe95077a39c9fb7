// Those who make and measure a batch of children: this process's threads, and perhaps other processes.
#pragma once

#include <atomic>
#include <functional>
#include <optional>

#include "engine/score/child_maker.h"

namespace phasmid {

/// Children to make, with consecutive ids.
struct Order {
    std::int64_t first_id = 0;
    std::vector<Recipe> recipes;
};

/// A batch that several workers take pieces of. What they have taken is always its first part.
class Workload {
public:
    /// `is_enough` is asked, from any thread, before each piece but the first.
    Workload(std::span<const Recipe> recipes, std::int64_t first_id, std::function<bool()> is_enough = {});

    using Place = std::optional<Result<ScoredChild>>;

    struct Piece {
        std::span<const Recipe> recipes;
        std::int64_t first_id = 0;
        std::span<Place> children;  ///< For the taker to fill in.
    };

    /// Empty if there is no more to do.
    [[nodiscard]] Piece take(std::size_t most);
    [[nodiscard]] std::size_t left() const { return recipes_.size() - taken(); }

    /// Takes them as it has room, and makes them on `threads` threads (0: all allowed cores), until none is left.
    void work_on(ChildMaker& maker, int threads);

    /// Once the workers are done. It ends before the first that a stop cut short.
    [[nodiscard]] Result<std::vector<ScoredChild>> finish();

private:
    [[nodiscard]] std::size_t taken() const { return std::min(next_.load(), recipes_.size()); }

    std::span<const Recipe> recipes_;
    std::int64_t first_id_;
    std::function<bool()> is_enough_;
    std::vector<Place> children_;
    std::atomic<std::size_t> next_ = 0;
};

/// Workers outside this process.
class RemoteWorkers {
public:
    virtual ~RemoteWorkers() = default;

    /// Called once, before any work.
    [[nodiscard]] virtual Status brief(const Settings& settings) = 0;

    /// Shares the work with this process's threads. Returns once all that it took is filled in and none is left.
    virtual void work_on(Workload& workload) = 0;
};

}  // namespace phasmid
