// Lives in bulk: on all threads, and in the lanes of each. No result depends on either, nor on what else is living.
#pragma once

#include <functional>
#include <limits>

#include "base/instructions.h"
#include "engine/trial/trial.h"

namespace phasmid {

/// Lives that must be lived one after another. Its calls come from any thread, but one at a time.
class Errand {
public:
    static constexpr int to_the_end = std::numeric_limits<int>::max();

    virtual ~Errand() = default;

    /// The first life, or the one after that which has just ended. Null if there are no more.
    [[nodiscard]] virtual std::unique_ptr<Trial> next_life() = 0;

    /// Called once the life has settled, then whenever it has as many scored steps as the last call returned, and when
    /// it is over. With `std::nullopt` it is ended where it stands.
    [[nodiscard]] virtual std::optional<int> pause(const Trial& trial) = 0;

    /// After each scored step. The creature's brain then has only its outputs to show.
    virtual void watch(const Trial& /*trial*/) {}
};

using Errands = std::vector<std::unique_ptr<Errand>>;

/// Adds the next few, which may be none, or returns false if there are no more. Threads call it at once.
using ErrandSource = std::function<bool(Errands&)>;

struct Crew {
    int threads = 1;  ///< 0 for all allowed cores.
    Instructions widest = best_instructions();
};

/// The more there are, the fuller the lanes. It asks for them only as it has room, so memory stays flat.
void run_errands(const ErrandSource& source, const Crew& crew);
void run_errands(Errands errands, const Crew& crew = {});
/// `plan` is called with each index below `count`, in order, until a stop is requested.
void run_errands(std::size_t count, const std::function<void(std::size_t, Errands&)>& plan, const Crew& crew,
                 const std::stop_token& stop);

}  // namespace phasmid
