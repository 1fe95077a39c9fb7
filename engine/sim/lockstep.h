// Arenas of one creature each that take their steps together: the bodies in lanes, and the brains in a pool.
#pragma once

#include "engine/sim/arena.h"
#include "neuro/pool.h"
#include "physics/convoy.h"

namespace phasmid {

/// Each arena gets the bits that `step` would give it. It keeps its memory from one load to the next.
class Lockstep {
public:
    struct Member {
        Arena* arena = nullptr;
        Rules* rules = nullptr;
    };

    explicit Lockstep(Instructions widest) : convoy_(widest), brains_(widest) {}

    [[nodiscard]] int capacity(const Convoy::Kind& kind) const { return convoy_.capacity(kind); }

    /// It must be empty. The arenas' worlds must be `Company::alone`, and of one kind. A creature that is awake must
    /// stay so until it is released.
    void load(std::span<const Member> members);
    void step();
    void release(int lane);

private:
    std::vector<Member> members_;  ///< By lane. Null once released.
    std::vector<double> drags_;
    Convoy convoy_;
    NetworkPool brains_;
    bool moves_first_ = false;
};

}  // namespace phasmid
