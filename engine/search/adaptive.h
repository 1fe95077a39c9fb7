#pragma once

#include <array>

#include "engine/search/search.h"

namespace phasmid {

/// Phasmid's own search, for one objective. docs/search.md says what else was tried.
///
/// Selection by fitness alone soon commits to one body plan, and then polishes it long after that has stopped paying.
/// So this keeps a ladder of the best creature of each build, and sends its children where they have failed least for
/// the rung. A changed body gets some tries at retuning its brain, a gain earns more, and when the leaders are stuck
/// the search widens by itself. If even that brings nothing for long, it starts a new ladder.
class Adaptive final : public Search {
public:
    /// The formulas that give the `features` of a build.
    static constexpr auto build_features =
        std::to_array<const char*>({"length / 1.4", "height / 0.45", "span / 0.9", "muscles"});

    Adaptive(SearchSettings settings, std::vector<std::string> starts)
        : settings_(std::move(settings)), starts_(std::move(starts)) {}

    [[nodiscard]] std::vector<Recipe> ask(Rng rng) const override;
    void tell(std::span<const Individual> children, Rng rng) override;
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

    SearchSettings settings_;
    std::vector<std::string> starts_;
    std::vector<Rung> ladder_;  ///< Best first.
    double age_ = 0;            ///< Of this ladder, in children.
    double milestone_ = 0;      ///< Its best fitness when that last made a real gain.
    double milestone_age_ = 0;
    std::optional<double> earlier_best_;  ///< Of the ladders that were given up.
};

}  // namespace phasmid
