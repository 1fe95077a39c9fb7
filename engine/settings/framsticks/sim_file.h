// Framsticks' .sim files as settings. docs/framsticks.md says what becomes of each key.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "engine/settings/settings.h"

namespace phasmid {

struct SimText {
    std::string text;
    std::string file;  ///< For messages, and for finding what it includes.
};

/// A later file changes only the keys that it names. `notes` gets the keys that could not be honoured. On an error
/// `settings` is left as it was.
[[nodiscard]] Status read_sim(Settings& settings, std::span<const SimText> layers, std::vector<Diagnostic>& notes);
[[nodiscard]] Status load_sim_files(Settings& settings, std::span<const std::string> paths,
                                    std::vector<Diagnostic>& notes);

/// The `springs` engine, with Framsticks' own defaults for stabilising and measuring.
void use_framsticks_physics(Settings& settings);

}  // namespace phasmid
