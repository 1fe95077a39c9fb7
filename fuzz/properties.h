// The properties that several targets share.
#pragma once

#include <string>
#include <string_view>

#include "genotype/model.h"

namespace phasmid::fuzz {

/// Throws `std::logic_error` with the name of the property, unless it holds.
void require(bool holds, std::string_view property);

/// It has a message, lies inside the text, and can be shown.
void require_sound(const Diagnostic& diagnostic, std::string_view text);

/// Every bit of the two is equal, apart from where in the text each piece came from.
[[nodiscard]] bool same_model(Model a, Model b);

/// It is refused soundly, or gives a finite, well-indexed model that runs and that survives being written as f0.
void require_good_reading(std::string_view genotype);

/// It survives being written, and a mind made from it runs and can be saved and restored.
void require_good_mind(const MindGenome& genome);

/// A file name in a temporary folder, which holds `other.gen` and `loop.gen` for the text to include.
[[nodiscard]] std::string sandbox_file(std::string_view name);

/// With the slashes taken out of every `#include`, so that it can name nothing outside the folder that it is in.
[[nodiscard]] std::string confined(std::string decoded_text);

}  // namespace phasmid::fuzz
