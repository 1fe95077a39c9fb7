// A saved world: an ecosystem with its settings, in one file. docs/runs.md describes the format.
#pragma once

#include <filesystem>

#include "engine/ecosystem/saving.h"
#include "engine/settings/settings.h"

namespace phasmid {

inline constexpr int world_format_version = 4;
inline constexpr std::string_view world_extension = ".world";

struct LivingWorld {
    Settings settings;
    Ecosystem ecosystem;

    /// With the dials that were turned since it was founded or opened.
    [[nodiscard]] Settings present_settings() const {
        Settings present = settings;
        present.ecosystem.changes = ecosystem.rules.ecosystem.changes;
        return present;
    }
};

[[nodiscard]] EcosystemSetup rules_of(const Settings& settings);

[[nodiscard]] std::string write_world(const Settings& settings, SavedWorld saved);
[[nodiscard]] std::string write_world(LivingWorld& world);

/// An error names the fault, and has `name` in it.
[[nodiscard]] Result<LivingWorld> read_world(std::string_view bytes, const std::string& name);
[[nodiscard]] Result<LivingWorld> load_world(const std::filesystem::path& path);

}  // namespace phasmid
