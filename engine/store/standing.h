// How far a run has come, going by its summary.json. That is replaced in one step and needs no lock, so a run that
// another machine is writing is not disturbed.
#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

#include "engine/ecosystem/census.h"
#include "engine/settings/settings.h"

namespace phasmid {

enum class RunStatus { missing, unfinished, finished };

[[nodiscard]] std::string_view name_of(RunStatus status);

/// Of an ecosystem.
struct WorldStanding {
    double time = 0;
    double generations = 0;
    double alive = 0;
    Census census;  ///< As things stand. The counts are NaN, as is whatever else the summary lacks.
};

struct Standing {
    RunStatus status = RunStatus::missing;
    std::int64_t evaluations = 0;
    std::optional<double> best_fitness;
    std::optional<double> test_fitness;
    std::optional<double> seconds;
    std::optional<bool> audit_passed;
    std::optional<double> audit_retained;
    std::string audit_verdict;
    bool is_flat = false;                  ///< All its creatures had the same fitness.
    std::optional<std::int64_t> revision;  ///< The `score_revision` of its scores, if it has any yet.
    std::optional<WorldStanding> world;
};

/// It is finished once it has made `evaluations`, and its champion has been audited.
[[nodiscard]] Standing read_standing(const std::filesystem::path& run, std::int64_t evaluations);
/// The same for the budget of these settings, which may be an ecosystem's.
[[nodiscard]] Standing read_standing(const std::filesystem::path& run, const Settings& wanted);

}  // namespace phasmid
