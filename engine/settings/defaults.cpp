#include "engine/settings/defaults.h"

#include "engine/settings/setting.h"

namespace phasmid {

void use_defaults_of(int edition, Settings& settings) {
    struct Former {
        int last_edition;
        std::string_view key;
        SettingValue value;
    };
    // Newest first, so that the oldest value that applies is the one that stays.
    static const std::vector<Former> formers{
        {4, "search.batch", std::int64_t{32}},
        {3, "terrain.ring", false},
        {3, "legacy.rows_ascend", true},
        {3, "legacy.dn_sinks", true},
        {2, "legacy.cap_smell", true},
        {2, "search.tuning", 0.0},
        {2, "search.layouts", std::string{"fixed"}},
        {2, "mutation.rates.reflex", 0.0},
        {2, "mutation.nodes",
         Texts{"|", "@", "Sin", "G", "Gpart", "T", "Sigmoid", "Linear", "TanH", "Sine", "ReLU", "Gaussian", "Latch",
               "Differential", "Abs", "Mult", "Integrator", "Inhibitory", "SoftLatch"}},
        {1, "physics.substeps", Integers{2}},
        {1, "trial.combine", std::string{"mean"}},
        {1, "energy.starves", true},
        {1, "ecosystem.founder_age", 0.0},
    };
    for (const auto& [last_edition, key, value] : formers) {
        if (edition <= last_edition && !settings.given.contains(std::string{key}))
            find_setting(key).value()->put(settings, value);
    }
}

}  // namespace phasmid
