// A fitness that cannot tell creatures apart wastes a whole run, so it is pointed out early.
#pragma once

#include <optional>
#include <span>

#include "base/diagnostic.h"
#include "engine/settings/settings.h"
#include "engine/store/record.h"

namespace phasmid {

/// A warning, if a formula uses a measure that is 0 for every creature in these worlds.
[[nodiscard]] std::optional<Diagnostic> find_idle_measure(const Settings& settings);

/// A warning that all so far have had this one fitness, with the likely cause.
[[nodiscard]] Diagnostic explain_flat_fitness(const Settings& settings, double fitness);

class FlatnessWatch {
public:
    /// Whether several creatures of the epoch, in the record or yet to be saved, have a fitness, and all have `best`.
    [[nodiscard]] Result<bool> is_flat(Record& record, const Epoch& epoch, std::span<const ScoredChild> unsaved,
                                       double best);

private:
    bool has_differed_ = false;
};

}  // namespace phasmid
