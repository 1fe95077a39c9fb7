#include "render/studio/state/setting_search.h"

#include <algorithm>

#include "base/text.h"

namespace phasmid {

std::vector<const Setting*> search_settings(std::string_view words) {
    const auto has_all = [wanted = split(words, ' ')](std::string_view text) {
        return std::ranges::all_of(wanted, [&](std::string_view word) {
            return word.empty() || !std::ranges::search(text, word, {}, to_lower, to_lower).empty();
        });
    };
    std::vector<const Setting*> found;
    for (const Setting& setting : setting_table()) {
        if (has_all(setting.key + " " + setting.help)) found.push_back(&setting);
    }
    std::ranges::stable_partition(found, [&](const Setting* setting) { return has_all(setting->key); });
    return found;
}

}  // namespace phasmid
