// Worlds that take their steps together, with a body in each lane of the processor's vectors. Each gets the bits that
// it would get alone.
#pragma once

#include <map>

#include "base/instructions.h"
#include "physics/world.h"

namespace phasmid {

namespace lanes {
class Pack;
}

/// It keeps its memory from one load to the next.
class Convoy {
public:
    /// What worlds must have in common to go together.
    struct Kind {
        Solver solver = Solver::block;
        int substeps = 0;
        int iterations = 0;
        bool muscles_overshoot = false;
        bool has_water = false;
        bool is_open_plain = false;

        auto operator<=>(const Kind&) const = default;
    };

    explicit Convoy(Instructions widest);
    ~Convoy();

    /// Of a world that is `Company::alone`.
    [[nodiscard]] static Kind kind_of(const World& world);
    /// How many it takes at most.
    [[nodiscard]] int capacity(const Kind& kind) const;

    /// It must be empty. The worlds must be of one kind, and have one body each. Until a world is released, all but its
    /// own `step` can be used as before.
    void load(std::span<World* const> worlds);
    /// As `World::step`, with a drag for each lane.
    void step(std::span<const double> extra_drags);
    void release(int lane);

private:
    Instructions widest_;
    std::map<Solver, std::unique_ptr<lanes::Pack>> packs_;
    lanes::Pack* pack_ = nullptr;
};

}  // namespace phasmid
