// Further worlds, in which a creature lives as well as in that of the settings themselves.
#pragma once

#include <string_view>

#include "engine/settings/setting.h"

namespace phasmid {

/// Where the files that a value names are looked for. Absent for what is stored or shipped, which may name none.
using UsersFolder = std::optional<std::filesystem::path>;

/// A setting, and the further world or the stage that it is meant for, if any.
struct SettingPlace {
    const Setting* setting = nullptr;
    std::string world;
    std::int64_t stage = 0;

    /// Like `assign`. A world or a stage that has not been named before is added. The experiment's own value takes the
    /// place of what its stages had so far, so that a later file or `--set` holds throughout.
    [[nodiscard]] Status assign_in(Settings& settings, const SettingValue& given, const UsersFolder& folder) const;
    /// After a direct assignment: notes where it was made, and makes it hold in the further worlds too.
    void impose_in(Settings& settings, std::string given_at) const;

    [[nodiscard]] std::string key() const;
    /// Direct assignments are sorted by this, and otherwise keep their order. So a further world's own key wins, and
    /// no other key of `[energy]` undoes `starves`.
    [[nodiscard]] std::pair<bool, bool> turn() const {
        return {!world.empty() || stage > 0, setting != nullptr && setting->key == "energy.starves"};
    }
};

/// For a setting's key, or for `worlds.NAME.` or `stages.N.` and the key.
[[nodiscard]] Result<SettingPlace> find_place(std::string_view key);

/// The whole keys of the further worlds and then of the stages, with their values as TOML.
[[nodiscard]] std::vector<std::pair<std::string, std::string>> variant_keys(const Settings& settings);

void apply_variant(Settings& settings, const Variant& changes);
[[nodiscard]] SimulationSettings changed_world(Settings settings, const Variant& changes);

/// Makes the named further world the only one.
[[nodiscard]] Status enter_world(Settings& settings, std::string_view name);

}  // namespace phasmid
