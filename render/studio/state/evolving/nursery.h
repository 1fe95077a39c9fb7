// Breeding by eye: a parent and its mutants, each moving on a stage of its own.
#pragma once

#include <array>

#include "engine/settings/settings.h"
#include "genotype/pool/gene_pool.h"
#include "render/studio/state/stage.h"

namespace phasmid {

class Nursery {
public:
    struct Pen {
        std::string genotype;
        std::string changes;  ///< The operators that made it; empty for the parent.
        Stage stage;
    };

    static constexpr std::size_t parent_pen = 4;  ///< The middle of three by three.

    /// `parent` must be valid. All get its mind and temperament.
    void breed(const PoolEntry& parent, const Settings& settings, Rng& rng);
    /// The same creatures start again in another world.
    void move_to(const Settings& settings);

    /// These two give the genotype that is to be the parent next.
    [[nodiscard]] std::string choose(std::size_t pen);
    [[nodiscard]] std::string go_back();
    [[nodiscard]] bool can_go_back() const { return lineage_.size() > 1; }

    [[nodiscard]] const std::string& parent() const { return pens[parent_pen].genotype; }

    std::array<Pen, 9> pens;
    int mutations = 3;

private:
    PoolEntry entry_;
    std::vector<std::string> lineage_;  ///< Ends with the parent.
};

}  // namespace phasmid
