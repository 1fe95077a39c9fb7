#include <algorithm>

#include "base/format.h"
#include "engine/search/algorithms.h"
#include "engine/search/population_search.h"
#include "engine/search/tuner.h"

namespace phasmid {
namespace {

/// The first deviation, for each unit of `mutation.step`.
constexpr double first_step = 0.5;

/// A `Tuner` alone, on the best of the starting genotypes. It adds and removes nothing.
class Cma final : public Search {
public:
    Cma(SearchSettings settings, std::vector<std::string> starts, VariationSettings variation)
        : settings_(std::move(settings)), starts_(std::move(starts)), variation_(std::move(variation)) {}

    [[nodiscard]] std::vector<Recipe> ask(Rng rng) const override {
        return tuner_ ? tuner_->ask(settings_.batch)
                      : found_population(starts_, starts_.empty() ? random_founders : 0, rng);
    }

    void tell(std::span<const Individual> children, Rng rng) override {
        if (tuner_) tuner_->tell(children);
        renew(children, rng);
    }

    [[nodiscard]] std::vector<Individual> survivors() const override { return latest_; }

    void renew(std::span<const Individual> survivors, Rng rng) override {
        latest_.clear();
        std::ranges::copy_if(survivors, std::back_inserter(latest_),
                             [](const Individual& one) { return one.fitness.has_value(); });
        if (latest_.empty()) return;
        // The mean comes first in a batch, and under noise it is better than it looks.
        std::ranges::sort(latest_.begin() + (tuner_ ? 1 : 0), latest_.end(), is_fitter);
        for (const Individual& one : latest_) {
            if (!tuner_) tuner_ = Tuner::start(one, variation_, first_step * variation_.step, rng);
        }
        latest_.resize(std::min<std::size_t>(latest_.size(), 2));
    }

    [[nodiscard]] SearchMemory memory() const override {
        if (!tuner_) return {latest_, {}};
        SearchMemory memory{latest_, tuner_->state()};
        memory.members.push_back(tuner_->pattern());
        return memory;
    }

    [[nodiscard]] bool restore(SearchMemory memory) override {
        latest_ = memory.members;
        if (!latest_.empty() && !memory.numbers.empty()) {
            // A stage that frees or freezes numbers starts it afresh.
            tuner_ = Tuner::restore(latest_.back(), variation_, memory.numbers);
            latest_.pop_back();
        }
        return std::ranges::all_of(memory.members, [](const Individual& one) { return one.fitness.has_value(); });
    }

private:
    SearchSettings settings_;
    std::vector<std::string> starts_;
    VariationSettings variation_;
    std::optional<Tuner> tuner_;
    std::vector<Individual> latest_;  ///< The mean and the best of the last batch.
};

Status check_batch(const SearchSettings& settings) {
    if (settings.batch >= Tuner::least_batch) return {};
    return fail(fmt::format("`cma` needs a `search.batch` of at least {}", Tuner::least_batch));
}

}  // namespace

Algorithm cma_algorithm() {
    return {.name = "cma", .keys = {"batch"}, .check = check_batch, .make = construct_search<Cma>, .only_tunes = true};
}

}  // namespace phasmid
