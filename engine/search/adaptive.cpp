#include <algorithm>
#include <array>
#include <cmath>
#include <queue>
#include <utility>

#include "base/math.h"
#include "engine/search/algorithms.h"
#include "engine/search/population_search.h"
#include "engine/search/tuner.h"
#include "genotype/variation/operators.h"

namespace phasmid {
namespace {

constexpr std::size_t ladder_size = 300;
constexpr std::size_t mutant_founders = 64;

// A child goes to the rung with the least of rank^steepness * (failures + benefit_of_doubt), with ranks from 1.
constexpr double steepness = 0.6;
constexpr double benefit_of_doubt = 5;

constexpr double forgiving_gain = 0.02;  ///< A gain of this share divides a build's failures by e.
constexpr double telling_change =
    0.05;                          ///< A new build whose fitness is this near its parent's is much the same creature.
constexpr std::size_t mates = 20;  ///< A mate is from the top this many.

// Past this age a ladder is given up if it has made no real gain in the second half of its life, or is far behind the
// best of those before it.
constexpr double least_age = 20000;
constexpr double real_gain = 0.03;
constexpr double far_behind = 0.15;

// Many builds keep what is good, so it can afford bolder children than a population can.
constexpr double further_mutations = 2.5;
constexpr double mutations_spread = 0.5;  ///< The deviation of that mean's logarithm, from child to child.
constexpr double step_factor = 1.75;
constexpr double growth_factor = 1.5;
constexpr double founders_growth_factor = 3;

// From one round to the next it keeps the top rungs. Their holders may only have been lucky, so the best of those that
// began the round get another chance against them.
constexpr std::size_t kept_rungs = 16;
constexpr std::size_t kept_veterans = 4;
constexpr double veteran_mark = -1;  ///< In the memory, in place of a rung's failures.

// The tuner starts once the ladder has this age. After each spell it moves on to the leader, if that is built otherwise
// or the tuner has closed in on one point.
constexpr double tuning_age = 1500;
constexpr int tuning_spell = 30;     ///< In batches.
constexpr double tuning_step = 0.4;  ///< Its first deviation, for each unit of `mutation.step`.
constexpr double least_spread = 0.02;

/// More of the changes that tune a body, which mostly have to come several at a time.
std::vector<double> emphasis(double growth) {
    const auto factors = std::to_array<std::pair<std::string_view, double>>({{"shape", 3},
                                                                             {"material", 3.7},
                                                                             {"parameter", 2},
                                                                             {"add_limb", growth},
                                                                             {"mirror_limb", growth},
                                                                             {"add_stick", growth},
                                                                             {"add_muscle", growth},
                                                                             {"close_loop", growth}});
    std::vector<double> all;
    for (const MutationOperator& mutation : mutation_operators()) {
        const auto* const found =
            std::ranges::find(factors, mutation.name, &std::pair<std::string_view, double>::first);
        all.push_back(found == factors.end() ? 1 : found->second);
    }
    return all;
}

/// 1 for the same fitness, and less by a factor of e for each `share` that they differ by.
double likeness(const Individual& a, const Individual& b, double share) {
    if (a.fitness == b.fitness) return 1;
    return math::exp(-std::min(std::abs(*a.fitness - *b.fitness) / (share * std::abs(*b.fitness)), 100.0));
}

/// What decides when a ladder is given up.
struct LadderHistory {
    double age = 0;        ///< Of this ladder, in children.
    double milestone = 0;  ///< Its best fitness when that last made a real gain.
    double milestone_age = 0;
    std::optional<double> earlier_best;  ///< Of the ladders that were given up.

    /// Stored runs have these at the start of `SearchMemory::numbers`, before the failures of each rung and the state
    /// of any tuner.
    using Stored = std::array<double, 5>;

    [[nodiscard]] Stored store() const {
        return {age, milestone, milestone_age, earlier_best ? 1.0 : 0.0, earlier_best.value_or(0)};
    }
};

LadderHistory load_history(const LadderHistory::Stored& stored) {
    const auto [age, milestone, milestone_age, has_earlier_best, earlier_best] = stored;
    return {age, milestone, milestone_age, has_earlier_best != 0 ? std::optional{earlier_best} : std::nullopt};
}

/// Phasmid's own search, for one objective.
///
/// Selection by fitness alone soon commits to one body plan, and then polishes it long after that has stopped paying.
/// So this keeps a ladder of the best creature of each build, and sends its children where they have failed least for
/// the rung. A changed body gets some tries at retuning its brain, a gain earns more, and when the leaders are stuck
/// the search widens by itself. If even that brings nothing for long, it starts a new ladder. Beside the ladder, a
/// `Tuner` works on the leader's numbers, and its children compete for the rungs like any others.
class Adaptive final : public Search {
public:
    Adaptive(SearchSettings settings, std::vector<std::string> starts, VariationSettings variation)
        : settings_(std::move(settings)), starts_(std::move(starts)), variation_(std::move(variation)) {}

    [[nodiscard]] std::vector<Recipe> ask(Rng rng) const override;
    void tell(std::span<const Individual> children, Rng rng) override;
    [[nodiscard]] std::vector<Individual> survivors() const override;
    void renew(std::span<const Individual> survivors, Rng rng) override;
    [[nodiscard]] SearchMemory memory() const override;
    [[nodiscard]] bool restore(SearchMemory memory) override;

private:
    struct Rung {
        Individual holder;
        double failures = 0;  ///< The children that this build has had, less what its gains have made up for.
    };

    [[nodiscard]] Rivals list_rivals() const;
    [[nodiscard]] std::vector<Recipe> plan_founders(Rng& rng) const;
    /// The rung of each child's parent in the next batch.
    [[nodiscard]] std::vector<std::size_t> allot_children() const;
    /// `parent` is as it stood when the batch was planned; null for a founder.
    void receive(const Individual& child, const Rung* parent);

    void start_afresh_if_stuck();

    /// Of a batch, while there is a tuner; 0 if that is too few for one.
    [[nodiscard]] int tuned_count() const;
    void aim_tuner(Rng rng);

    SearchSettings settings_;
    std::vector<std::string> starts_;
    VariationSettings variation_;
    std::optional<Tuner> tuner_;
    std::vector<Individual> veterans_;
    std::vector<Rung> ladder_;  ///< Best first.
    LadderHistory history_;
};

std::vector<Recipe> Adaptive::ask(Rng rng) const {
    if (ladder_.empty()) return plan_founders(rng);
    const std::vector<double> factors = emphasis(growth_factor);
    const auto rivals = std::make_shared<const Rivals>(list_rivals());
    std::vector<Recipe> batch;
    for (const std::size_t rung : allot_children()) {
        Recipe recipe{.parent = ladder_[rung].holder, .emphasis = factors, .rivals = rivals, .step = step_factor};
        if (rng.chance(settings_.crossover)) recipe.mate = ladder_[rng.below(std::min(ladder_.size(), mates))].holder;
        const double mean = further_mutations * math::exp(mutations_spread * rng.normal());
        recipe.mutations = (recipe.mate ? 0 : 1) + rng.poisson(mean);
        batch.push_back(std::move(recipe));
    }
    if (tuner_) std::ranges::move(tuner_->ask(tuned_count()), std::back_inserter(batch));
    return batch;
}

int Adaptive::tuned_count() const {
    const auto count = static_cast<int>(settings_.tuning * settings_.batch);
    if (count >= Tuner::least_batch) return count;
    return settings_.tuning > 0 && settings_.batch >= 2 * Tuner::least_batch ? Tuner::least_batch : 0;
}

void Adaptive::aim_tuner(Rng rng) {
    if (ladder_.empty() || history_.age < tuning_age || tuned_count() == 0) return tuner_.reset();
    if (tuner_ && tuner_->batches() % tuning_spell != 0) return;
    const Individual& leader = ladder_.front().holder;
    if (tuner_ && tuner_->spread() > least_spread &&
        have_same_structure(leader.genotype, tuner_->pattern().genotype, variation_))
        return;
    tuner_ = Tuner::start(leader, variation_, tuning_step * variation_.step, rng);
}

std::vector<Individual> Adaptive::survivors() const {
    std::vector<Individual> best;
    for (const Rung& rung : std::span{ladder_}.first(std::min(ladder_.size(), kept_rungs))) best.push_back(rung.holder);
    for (const Individual& veteran : veterans_) {
        if (std::ranges::count(best, veteran.genotype, &Individual::genotype) == 0) best.push_back(veteran);
    }
    return best;
}

void Adaptive::renew(std::span<const Individual> survivors, Rng /*rng*/) {
    const std::vector<Rung> former = std::exchange(ladder_, {});
    for (const Individual& one : survivors) {
        if (one.fitness) receive(one, nullptr);
    }
    for (Rung& rung : ladder_) {
        const auto same =
            std::ranges::find(former, rung.holder.genotype, [](const Rung& old) { return old.holder.genotype; });
        if (same != former.end()) rung.failures = same->failures;
    }
    veterans_.clear();
    for (const Rung& rung : std::span{ladder_}.first(std::min(ladder_.size(), kept_veterans)))
        veterans_.push_back(rung.holder);
    // Whether it is stuck can only be told within a round.
    history_ = {.age = history_.age};
    if (ladder_.empty()) tuner_.reset();
}

Rivals Adaptive::list_rivals() const {
    Rivals rivals;
    for (const Rung& rung : ladder_) rivals.holders.push_back({rung.holder.features, rung.holder.splits});
    if (ladder_.size() == ladder_size) rivals.entry = ladder_.back().holder.splits;
    return rivals;
}

std::vector<Recipe> Adaptive::plan_founders(Rng& rng) const {
    const std::vector<double> factors = emphasis(founders_growth_factor);
    std::vector<Recipe> batch = found_population(
        starts_, std::max<std::size_t>(starts_.empty() ? random_founders : mutant_founders, settings_.batch), rng);
    for (Recipe& recipe : batch) {
        recipe.emphasis = factors;
        recipe.step = step_factor;
    }
    return batch;
}

std::vector<std::size_t> Adaptive::allot_children() const {
    using Claim = std::pair<double, std::size_t>;
    const auto price = [](std::size_t rung) { return math::pow(static_cast<double>(rung + 1), steepness); };
    std::priority_queue<Claim, std::vector<Claim>, std::greater<>> claims;
    for (std::size_t rung = 0; rung < ladder_.size(); ++rung)
        claims.emplace(price(rung) * (ladder_[rung].failures + benefit_of_doubt), rung);

    std::vector<std::size_t> rungs;
    while (!claims.empty() && std::ssize(rungs) < settings_.batch - (tuner_ ? tuned_count() : 0)) {
        const auto [cost, rung] = claims.top();
        claims.pop();
        claims.emplace(cost + price(rung), rung);
        rungs.push_back(rung);
    }
    return rungs;
}

void Adaptive::tell(std::span<const Individual> children, Rng rng) {
    const std::vector<std::size_t> rungs = allot_children();
    for (const std::size_t rung : rungs) ++ladder_[rung].failures;
    std::vector<Rung> parents;
    parents.reserve(rungs.size());
    for (const std::size_t rung : rungs) parents.push_back(ladder_[rung]);
    for (std::size_t i = 0; i < children.size(); ++i) {
        if (children[i].fitness) receive(children[i], i < parents.size() ? &parents[i] : nullptr);
    }
    history_.age += static_cast<double>(children.size());
    if (tuner_) tuner_->tell(children.subspan(rungs.size()));
    start_afresh_if_stuck();
    aim_tuner(rng);
}

void Adaptive::start_afresh_if_stuck() {
    if (ladder_.empty()) return;
    auto& [age, milestone, milestone_age, earlier_best] = history_;
    const double best = *ladder_.front().holder.fitness;
    if (milestone_age == 0 || best > milestone + real_gain * std::abs(milestone)) {
        milestone = best;
        milestone_age = age;
    }
    const bool is_behind = earlier_best && best < *earlier_best - far_behind * std::abs(*earlier_best);
    if (age <= least_age || (age <= 2 * milestone_age && !is_behind)) return;
    earlier_best = std::max(earlier_best.value_or(best), best);
    // Its best come back at the next stage, and for the finals.
    for (const Rung& rung : std::span{ladder_}.first(std::min(ladder_.size(), kept_veterans)))
        veterans_.push_back(rung.holder);
    std::ranges::sort(veterans_, is_fitter);
    veterans_.resize(std::min(veterans_.size(), kept_rungs));
    ladder_.clear();
    age = milestone_age = 0;
}

void Adaptive::receive(const Individual& child, const Rung* parent) {
    Rung rung{child};
    const auto held = std::ranges::find_if(
        ladder_, [&](const Rung& other) { return is_same_build(other.holder.features, child.features); });
    if (held != ladder_.end()) {
        // An equal takes over, so that changes which do nothing yet can add up to one that does.
        if (child.fitness < held->holder.fitness) return;
        rung.failures = held->failures * likeness(child, held->holder, forgiving_gain);
        ladder_.erase(held);
    } else if (parent != nullptr) {
        rung.failures = parent->failures * likeness(child, parent->holder, telling_change) / 2;
    }
    ladder_.insert(std::ranges::upper_bound(ladder_, child, is_fitter, &Rung::holder), std::move(rung));
    if (ladder_.size() > ladder_size) ladder_.pop_back();
}

SearchMemory Adaptive::memory() const {
    const LadderHistory::Stored history = history_.store();
    SearchMemory memory{.numbers = {history.begin(), history.end()}};
    for (const auto& [holder, failures] : ladder_) {
        memory.members.push_back(holder);
        memory.numbers.push_back(failures);
    }
    memory.members.insert(memory.members.end(), veterans_.begin(), veterans_.end());
    memory.numbers.insert(memory.numbers.end(), veterans_.size(), veteran_mark);
    if (!tuner_) return memory;
    memory.members.push_back(tuner_->pattern());
    std::ranges::copy(tuner_->state(), std::back_inserter(memory.numbers));
    return memory;
}

bool Adaptive::restore(SearchMemory memory) {
    LadderHistory::Stored history{};
    tuner_.reset();
    if (!memory.members.empty() && memory.numbers.size() > history.size() + memory.members.size() + 1) {
        Individual pattern = std::move(memory.members.back());
        memory.members.pop_back();
        const std::size_t own = history.size() + memory.members.size();
        // A stage that frees or freezes numbers drops it.
        if (tuned_count() > 0)
            tuner_ = Tuner::restore(std::move(pattern), variation_, std::span{memory.numbers}.subspan(own));
        memory.numbers.resize(own);
    }
    if (memory.numbers.size() != history.size() + memory.members.size()) return false;
    std::copy_n(memory.numbers.begin(), history.size(), history.begin());
    history_ = load_history(history);
    const std::span<const double> failures = std::span{memory.numbers}.subspan(history.size());
    ladder_.clear();
    veterans_.clear();
    for (std::size_t i = 0; i < memory.members.size(); ++i) {
        if (!memory.members[i].fitness) return false;
        if (failures[i] == veteran_mark) {
            veterans_.push_back(std::move(memory.members[i]));
        } else {
            ladder_.push_back({std::move(memory.members[i]), failures[i]});
        }
    }
    return true;
}

/// The features are those of a build.
SearchNeeds ladder_needs(const SearchSettings& /*settings*/) {
    return {.features = {"length / 1.4", "height / 0.45", "span / 0.9", "muscles"}, .splits = true};
}

}  // namespace

Algorithm adaptive_algorithm() {
    return {.name = "adaptive", .keys = {"batch", "tuning"}, .needs = ladder_needs, .make = construct_search<Adaptive>};
}

}  // namespace phasmid
