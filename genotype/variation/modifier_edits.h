// Edits to a run of modifier letters, which f1 and f4 share.
#pragma once

#include <string>
#include <string_view>

namespace phasmid {

inline constexpr std::string_view shape_letters = "LRCQ";
inline constexpr std::string_view material_letters = "FWMASIEDGBH";

/// Adds one letter's worth in either direction. Opposite letters cancel, and are not left side by side.
void nudge(std::string& modifiers, char letter, int direction);

/// The letter that does the same to a mirror image.
[[nodiscard]] char reflected(char letter);

}  // namespace phasmid
