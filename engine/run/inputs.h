// What the commands' INPUT arguments name: genotypes, files, standard input and run folders.
#pragma once

#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "engine/run/creature_source.h"
#include "engine/settings/settings.h"
#include "genotype/pool/gene_pool.h"

namespace phasmid {

/// Changes to the settings, applied in this order.
struct SettingLayers {
    std::vector<std::string> experiments;  ///< TOML files and Framsticks' .sim files.
    std::vector<std::string> assignments;
    std::optional<std::int64_t> seed;
    std::string world;  ///< A further world that is to be the only one.

    /// What a user should know about the result is added to `notes`.
    [[nodiscard]] Result<Settings> applied_to(Settings settings, std::vector<Diagnostic>* notes = nullptr) const;

    std::string assignments_place = "--set";  ///< For messages.
};

/// A creature, with the settings that it is to live under.
struct Input {
    PoolEntry entry;
    std::string name;  ///< The entry's own or, if it has none, one made up from where it came from.
    std::shared_ptr<const Settings> settings;

    [[nodiscard]] Result<Model> grow() const { return parse_entry(entry, settings->variation.f1_rules); }
};

/// `index` is its position in its file.
[[nodiscard]] Input make_input(PoolEntry entry, std::shared_ptr<const Settings> settings, std::size_t index = 0);

struct LoadedInputs {
    std::vector<Input> inputs;
    std::vector<Diagnostic> warnings;
    std::vector<Diagnostic> errors;  ///< One for each argument that could not be read. The others still are.
};

/// `layers` go on top of the settings of a run or a world, and likewise of those that an entry of a pool has, except
/// that an experiment takes the place of an entry's.
/// Fails only if the layers are at fault.
[[nodiscard]] Result<LoadedInputs> load_inputs(std::span<const std::string> arguments, const SettingLayers& layers);

/// By name or by position from 0. `name:` or `index:` in front says which, and is needed if both would fit.
[[nodiscard]] Result<Input> pick_input(std::span<const Input> inputs, std::string_view name_or_index);

}  // namespace phasmid
