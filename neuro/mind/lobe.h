// Lobes: sheets of cells, each with up to two types of dendrite from other lobes.
#pragma once

#include <span>
#include <vector>

#include "base/random.h"
#include "neuro/mind/genes.h"
#include "neuro/outlook.h"

namespace phasmid::mind {

inline constexpr int max_cells = 1024;       ///< In a lobe.
inline constexpr int max_dendrites = 16384;  ///< In a mind.

enum Copy : Byte { not_copied, copied, exclusive };
enum Migration : Byte { no_migration, any_loose, whole_cell };

struct Dendrite {
    std::uint16_t source = 0;  ///< A cell.
    Byte stw = 0;              ///< The short-term weight, which carries the signal.
    Byte ltw = 0;              ///< The long-term weight, to which that returns.
    Byte suscept = 0;          ///< How much reinforcement would change it now.
    Byte strength = 0;         ///< It only keeps the dendrite attached. At 0 it is loose.
};

/// All of a lobe's dendrites of one type.
struct Tract {
    std::vector<Dendrite> dendrites;
    std::vector<std::uint16_t> starts;  ///< Of each cell's dendrites, and then their end. Empty if it can have none.
    std::array<Byte, 6> constants{};    ///< One for each rule, drawn at birth.
    std::uint16_t cursor = 0;           ///< The cell that migrated last.
    Byte loose = 0;                     ///< The room that is left for learning.
    bool is_counted = false;            ///< No dendrite has come loose or taken hold since `loose` was counted.

    [[nodiscard]] std::span<Dendrite> of(int cell) {
        return {dendrites.data() + starts[cell], dendrites.data() + starts[cell + 1]};
    }
};

struct Lobe {
    LobeGene gene;  ///< With every field in its range. Receptors change some.
    std::vector<Byte> states;
    std::vector<Byte> outputs;
    std::vector<Byte> leaks_in;
    std::vector<Byte> leaks_out;
    std::vector<std::uint16_t> active;  ///< The cells that fired, before the winner took all.
    std::array<Tract, 2> tracts;
    std::array<Byte, 6> registers{};  ///< `chem0` to `chem5`.
    Byte constant = 0;
    Byte activity = 0;
    int copied_to = 0;  ///< Its first cell in the perception lobe.

    [[nodiscard]] int size() const { return static_cast<int>(states.size()); }

    void silence() {
        std::ranges::fill(states, 0);
        std::ranges::fill(outputs, 0);
    }
};

[[nodiscard]] constexpr bool is_expressed(const GeneHeader& header, int stage, Sex sex) {
    return header.stage % life_stages == stage && (sex == Sex::female ? header.in_females : header.in_males);
}

/// At least the nine standard lobes, with no dendrites yet. One that has no gene has cells and nothing else.
[[nodiscard]] std::vector<Lobe> lay_out_lobes(const MindGenome& genome, Sex sex);

void wire_lobes(std::span<Lobe> lobes, Rng& rng);

[[nodiscard]] Dendrite fresh_dendrite(const DendriteGene& gene, int source, Rng& rng);

/// One tick of all lobes. In the decision lobe, only a cell whose bit is set in `allowed` can win.
void update_lobes(std::span<Lobe> lobes, Tick tick, unsigned allowed, Rng& rng);

/// Moves the loose dendrites of one type to sources that are firing, and counts those that are left.
void migrate(std::span<Lobe> lobes, Lobe& lobe, int type, Rng& rng);

}  // namespace phasmid::mind
