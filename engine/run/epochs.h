// What going on with a run does when its old scores can no longer be compared with new ones.
//
// A new epoch begins. Its first generation is the best creatures of the old one, measured again, and the search starts
// afresh from those. Nothing that the record held is changed.
#pragma once

#include <optional>
#include <stop_token>
#include <string>
#include <vector>

#include "engine/store/folder.h"

namespace phasmid {

/// Tells one Python function from another.
struct FunctionId {
    std::string name;  ///< Empty for none.
    std::string digest;
    bool may_differ = false;  ///< From the one that the run has had so far.
};

/// Refuses to go on with another fitness than the run's own. It writes nothing.
[[nodiscard]] Status check_function(const Settings& settings, const FunctionId& function);

/// Why the run's scores so far would not repeat; empty if they would. To find out, it measures the champion again.
[[nodiscard]] std::string why_scores_moved(const Settings& settings, const FunctionId& function, const Epoch& epoch,
                                           const std::optional<ScoredChild>& champion, const std::stop_token& stop);

/// The first generation of an epoch after the first, for the population whose turn it is.
[[nodiscard]] Result<std::vector<Recipe>> plan_remeasuring(Record& record, int population);

}  // namespace phasmid
