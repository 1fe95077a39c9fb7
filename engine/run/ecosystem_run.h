// An ecosystem in a run folder. It is saved only at checkpoints, so a run that is stopped or killed at any moment goes
// on exactly as it would have.
#pragma once

#include <functional>
#include <stop_token>

#include "engine/store/ecosystem_file.h"
#include "engine/store/folder.h"

namespace phasmid {

[[nodiscard]] bool is_ecosystem_run(const std::string& folder);
/// It is such a run, or is named like a saved world.
[[nodiscard]] bool holds_world(const std::string& argument);

/// All are dead, or it has had its generations or its time.
[[nodiscard]] bool has_ended(const Ecosystem& ecosystem, const EcosystemSettings& settings);

/// As the record last saved it, or newly founded if it never did.
[[nodiscard]] Result<LivingWorld> world_of_run(RunFolder& run);

struct WorldRunOptions {
    std::stop_token stop;
    std::function<void(const Ecosystem&)> report;  ///< Called at each checkpoint.
    std::function<void(const Diagnostic&)> warn;
    std::function<void()> pulse;  ///< Called at each tick, where it can request a stop.
    int threads = 0;              ///< 0 for all allowed cores.
};

/// Until it ends, which gives true, or a stop is requested. If no checkpoint is near then, the record stays as it was
/// last saved, and so it does after an error.
[[nodiscard]] Result<bool> run_world(RunFolder& run, Ecosystem& ecosystem, const WorldRunOptions& options = {});

}  // namespace phasmid
