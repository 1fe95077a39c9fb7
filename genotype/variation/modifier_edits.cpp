#include "genotype/variation/modifier_edits.h"

#include <algorithm>
#include <cstdlib>

#include "base/text.h"

namespace phasmid {

void nudge(std::string& modifiers, char letter, int direction) {
    constexpr int max_repeats = 4;  // A further letter would hardly add to the effect; four Rs are half a turn.
    const auto position = std::ranges::find(modifiers, letter, to_upper) - modifiers.begin();
    int count = direction + static_cast<int>(std::erase(modifiers, letter));
    count -= static_cast<int>(std::erase(modifiers, to_lower(letter)));
    if (letter == 'R') count = ((count + 3) % 8 + 8) % 8 - 3;
    modifiers.insert(position, std::min(std::abs(count), max_repeats), count > 0 ? letter : to_lower(letter));
}

char reflected(char letter) {
    if (std::string_view{"RCQ"}.find(to_upper(letter)) == std::string_view::npos) return letter;
    return is_upper(letter) ? to_lower(letter) : to_upper(letter);
}

}  // namespace phasmid
