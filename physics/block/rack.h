// All the numbers that a physics step works on: of one body, or of several side by side.
//
// Row k of a table is link k, or hinge k, of every body. Bodies that have fewer leave their lanes of the last rows
// empty.
#pragma once

#include "physics/block/ground.h"
#include "physics/block/hinge.h"
#include "physics/block/water.h"
#include "physics/lanes/pack.h"
#include "physics/lanes/wiring.h"

namespace phasmid::block {

/// What a body has once.
template <class F>
struct WholeOf {
    F fall{};  ///< The speed that gravity adds in a physics step.
    F kept{};  ///< The share of its motion that drag leaves in one.
    Water<F> water;
    EffortOf<F> effort;
    F widest_gap_squared{};  ///< Between the two pivots of a hinge, ever, and beyond any stretch it may have.
};

/// Rows that belong to links: first those of link 0, and so on.
template <template <class> class Row>
struct ByLink {
    lanes::Table<Row, float> table;
    std::vector<int> starts;  ///< Of each link's rows, and then the end of the last.

    template <class F>
    [[nodiscard]] std::span<Row<F>> of(int link) {
        return table.template as<F>().subspan(starts[link], starts[link + 1] - starts[link]);
    }
    template <class F>
    [[nodiscard]] std::span<const Row<F>> of(int link) const {
        return table.template as<F>().subspan(starts[link], starts[link + 1] - starts[link]);
    }
};

enum class Ground { none, plain, terrain };

/// What bodies must have in common to share a rack.
struct Regime {
    float dt = 0;
    int substeps = 0;
    int passes = 0;
    bool overshoots = false;
    bool has_water = false;
    Ground ground = Ground::none;  ///< None where Bullet finds it.

    [[nodiscard]] int footings_per_part() const {
        return ground == Ground::terrain ? most_footings : (ground == Ground::plain ? 1 : 0);
    }
};

struct Rack {
    Regime regime;
    lanes::Table<WholeOf, float> whole;
    lanes::Table<LinkOf, float> links;
    lanes::Table<HingeOf, float> hinges;
    lanes::Table<DriveOf, float> drives;  ///< Two for each hinge, by `Axis`.
    lanes::Wiring<float> ends;            ///< Likewise: the parent link, and the child.
    ByLink<PartOf> parts;
    ByLink<FootingOf> footings;
    ByLink<PaddleOf> paddles;
    ByLink<BuoyOf> buoys;
    std::array<const Terrain*, lanes::most_bodies> terrains{};
};

}  // namespace phasmid::block
