// A creature travels with its world: an entry of a gene pool can say what settings it lives under.
#pragma once

#include <memory>
#include <span>
#include <string>

#include "engine/settings/settings.h"
#include "genotype/pool/gene_pool.h"

namespace phasmid {

/// The defaults, with what the entry says.
[[nodiscard]] Result<Settings> settings_of(const PoolEntry& entry);

/// Copies all that decides what a creature scores: the seed, f1's rules, the worlds, the trial and the fitness.
void take_scoring(Settings& settings, const Settings& from);

/// Takes away the fields that hold results, which are not true of another genotype or another world.
void forget_measures(PoolEntry& entry);

/// Some settings, made ready to go on many entries.
class SettingsLabel {
public:
    explicit SettingsLabel(const Settings& settings);

    /// For entries that were measured under them, or have lived under them.
    void vouch_for(std::span<PoolEntry> entries) const;

    /// For one that is to live under them. If it had others it forgets its measures. One that had none gets none
    /// either, if these are the defaults.
    void move_in(PoolEntry& entry);

private:
    std::shared_ptr<const Field> field_;
    bool is_default_;
    std::shared_ptr<const Field> last_seen_;  ///< On an entry, and whether that means the same.
    bool last_was_same_ = false;
};

}  // namespace phasmid
