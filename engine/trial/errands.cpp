// Idle lanes cost more than anything else, and a search ends most lives early. So lives go in short *legs*, and the
// least advanced go first: all settle, then all reach their first pause, and so on. Those that are left after each leg
// are sorted by shape and packed afresh, and the lanes stay full until the last leg.
#include "engine/trial/errands.h"

#include <atomic>
#include <bit>
#include <condition_variable>
#include <deque>
#include <map>
#include <mutex>

#include "base/workers.h"
#include "engine/sim/lockstep.h"
#include "engine/trial/runner.h"

namespace phasmid {
namespace {

/// Lives are begun in waves, as those that go together are the more alike the more there are to choose from. For each
/// thread, a wave ends at this many lives or parts, and the next begins once a sixteenth of that is left.
constexpr int most_lives = 512;
constexpr int most_parts = 8192;
constexpr int ebb = 16;

/// The order in which those that wait are taken.
struct Place {
    int lives = 0;
    int legs = 0;
    Convoy::Kind kind;
    std::uint64_t shape = 0;

    explicit Place(const Runner& runner)
        : lives(runner.lives()), legs(runner.legs()), kind(Convoy::kind_of(runner.trial()->arena().world)) {
        // Up and down by turns, so that the last of one leg are like the first of the next.
        shape = runner.trial()->creature().body().shape();
        if (legs % 2 == 0) shape = ~shape;
    }
    auto operator<=>(const Place&) const = default;
};

class Dispatcher {
public:
    Dispatcher(const ErrandSource& source, const Crew& crew)
        : source_(source), threads_(usable_threads(crew.threads)), widest_(crew.widest) {}

    void run() {
        for_each_index(threads_, threads_, [&](std::size_t /*thread*/) { work(); });
    }

private:
    using Lock = std::unique_lock<std::mutex>;

    /// While it lasts, the lock is released and the others know that more work may come.
    class Away {
    public:
        Away(Dispatcher& owner, Lock& lock) : owner_(owner), lock_(lock) {
            ++owner_.busy_;
            lock_.unlock();
        }
        ~Away() {
            lock_.lock();
            --owner_.busy_;
            owner_.changed_.notify_all();
        }

    private:
        Dispatcher& owner_;
        Lock& lock_;
    };

    void work() {
        Lockstep lockstep{widest_};
        std::vector<Runner> runners;
        Lock lock{mutex_};
        while (true) {
            const int level = has_room_ ? 1 : ebb;
            has_room_ = level * lives_ < most_lives * threads_ && level * parts_ < most_parts * threads_;
            if (!unbegun_.empty() && (has_room_ || waiting_.empty())) {
                runners.emplace_back(std::move(unbegun_.front()));
                unbegun_.pop_front();
                advance(runners, lockstep, lock);
            } else if (!is_dry_ && (has_room_ || waiting_.empty())) {
                ask_source(lock);
            } else if (!waiting_.empty()) {
                take_pack(runners, lockstep);
                advance(runners, lockstep, lock);
            } else if (busy_ > 0) {
                changed_.wait(lock);
            } else {
                return;
            }
        }
    }

    void ask_source(Lock& lock) {
        Errands errands;
        const bool has_more = [&] {
            const Away away{*this, lock};
            return source_(errands);
        }();
        is_dry_ = is_dry_ || !has_more;
        std::ranges::move(errands, std::back_inserter(unbegun_));
    }

    /// The first that waits, and the next of its kind. With few lives, narrower packs keep more threads at work.
    void take_pack(std::vector<Runner>& runners, const Lockstep& lockstep) {
        const Convoy::Kind kind = waiting_.begin()->first.kind;
        const int share = (lives_ + threads_ - 1) / threads_;
        const auto size = std::min<std::size_t>(lockstep.capacity(kind), std::bit_ceil(static_cast<unsigned>(share)));
        for (auto next = waiting_.begin(); next != waiting_.end() && runners.size() < size;) {
            const auto place = next++;
            if (place->first.kind == kind) runners.push_back(std::move(waiting_.extract(place).mapped()));
        }
    }

    /// Takes a pack through a leg, or begins an errand. Those that are not done then wait for their next leg.
    void advance(std::vector<Runner>& runners, Lockstep& lockstep, Lock& lock) {
        const auto [lives, parts] = weight_of(runners);
        {
            const Away away{*this, lock};
            if (runners.front().trial() != nullptr) run_leg(runners, lockstep);
            std::erase_if(runners, [](Runner& runner) { return !reach_lanes(runner); });
        }
        const auto [lives_left, parts_left] = weight_of(runners);
        lives_ += lives_left - lives;
        parts_ += parts_left - parts;
        for (Runner& runner : runners) waiting_.emplace(Place{runner}, std::move(runner));
        runners.clear();
    }

    static std::pair<int, int> weight_of(std::span<const Runner> runners) {
        std::pair<int, int> sum;
        for (const Runner& runner : runners) {
            if (runner.trial() != nullptr)
                sum = {sum.first + 1, sum.second + runner.trial()->creature().body().part_count()};
        }
        return sum;
    }

    /// Until a quarter of them have ended their legs.
    static void run_leg(std::span<Runner> runners, Lockstep& lockstep) {
        std::vector<Lockstep::Member> members;
        std::vector<int> lanes;
        for (const Runner& runner : runners) {
            lanes.push_back(static_cast<int>(members.size()));
            members.push_back({&runner.trial()->arena(), &runner.trial()->rules()});
        }
        lockstep.load(members);
        while (4 * lanes.size() > 3 * runners.size()) {
            lockstep.step();
            std::erase_if(lanes, [&](int lane) {
                runners[lane].note_step();
                if (!runners[lane].has_ended_leg()) return false;
                lockstep.release(lane);
                return true;
            });
        }
        for (const int lane : lanes) lockstep.release(lane);
    }

    /// Lives what cannot go in lanes here and now. False if that was all.
    static bool reach_lanes(Runner& runner) {
        while (runner.move_on()) {
            if (runner.trial()->is_alone()) return true;
            while (!runner.has_ended_leg()) {
                runner.trial()->step();
                runner.note_step();
            }
        }
        return false;
    }

    const ErrandSource& source_;
    int threads_;
    Instructions widest_;

    std::mutex mutex_;
    std::condition_variable changed_;
    std::deque<std::unique_ptr<Errand>> unbegun_;
    std::multimap<Place, Runner> waiting_;
    int lives_ = 0;  ///< These two are of all that are under way, and can go in lanes.
    int parts_ = 0;
    int busy_ = 0;
    bool has_room_ = true;
    bool is_dry_ = false;
};

}  // namespace

void run_errands(const ErrandSource& source, const Crew& crew) {
    Dispatcher{source, crew}.run();
}

void run_errands(Errands errands, const Crew& crew) {
    std::once_flag once;
    run_errands(
        [&](Errands& into) {
            std::call_once(once, [&] { into = std::move(errands); });
            return false;
        },
        crew);
}

void run_errands(std::size_t count, const std::function<void(std::size_t, Errands&)>& plan, const Crew& crew,
                 const std::stop_token& stop) {
    std::atomic<std::size_t> next = 0;
    const auto source = [&](Errands& errands) {
        const std::size_t index = next++;
        if (index >= count || stop.stop_requested()) return false;
        plan(index, errands);
        return true;
    };
    run_errands(source, crew);
}

}  // namespace phasmid
