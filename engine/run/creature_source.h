// What a user can name to mean some creatures: a genotype, a file of them, a run's folder or a saved world.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "engine/settings/settings.h"
#include "genotype/pool/gene_pool.h"

namespace phasmid {

struct CreatureSource {
    GenePool pool;                   ///< Never empty.
    std::optional<Settings> home;    ///< Of the run or the world that they are from.
    bool has_lost_settings = false;  ///< They are from a run, but nothing says what its settings were.
};

/// A run gives its champions, best first, and an ecosystem its living. `-` is standard input.
[[nodiscard]] Result<CreatureSource> read_creatures(const std::string& argument);

/// Going by its name, it holds settings and no creatures.
[[nodiscard]] bool is_settings_file(std::string_view path);

/// Likewise. An .expt file has creatures too, but as a layer only its settings count.
[[nodiscard]] bool is_sim_file(std::string_view path);

}  // namespace phasmid
