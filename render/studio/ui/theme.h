// The studio's colours, fonts and sizes.
#pragma once

#include <imgui.h>

#include "render/scene/scene.h"

namespace phasmid {

/// From 0xRRGGBB.
[[nodiscard]] constexpr ImU32 ink(unsigned hex, unsigned alpha = 255) {
    return IM_COL32(hex >> 16U, (hex >> 8U) & 255U, hex & 255U, alpha);
}

[[nodiscard]] ImU32 ink(const Colour& colour);

/// The colour at a share of its opacity.
[[nodiscard]] ImU32 faded(ImU32 colour, float opacity);

namespace theme {
inline constexpr ImU32 panel = ink(0x1B1F24);
inline constexpr ImU32 well = ink(0x121519);
inline constexpr ImU32 control = ink(0x2A3038);
inline constexpr ImU32 line = ink(0x323943);
inline constexpr ImU32 text = ink(0xE4E8EC);
inline constexpr ImU32 dim = ink(0x96A0AC);
inline constexpr ImU32 accent = ink(0x93CF5B);
inline constexpr ImU32 error = ink(0xFF7B6E);
inline constexpr ImU32 warning = ink(0xF2C14E);
inline constexpr ImU32 positive = ink(0x5FB0F5);
inline constexpr ImU32 negative = ink(0xF58A5F);
inline constexpr ImU32 glass = ink(0x121519, 215);
}  // namespace theme

enum class Font { body, strong, small, code };

[[nodiscard]] ImFont* font(Font which);
/// In the window's units.
[[nodiscard]] float size_of(Font which);

/// A length of the design, on this display.
[[nodiscard]] float px(float length);

/// Rebuilds the style and the fonts. `density` is the pixels in one of the window's units.
void apply_theme(float scale, float density);

}  // namespace phasmid
