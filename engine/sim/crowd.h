// Many creatures in one arena, whose steps are spread over threads and lanes. Neither changes a bit of the result.
#pragma once

#include "engine/sim/arena.h"
#include "physics/march.h"

namespace phasmid {

class Crowd {
public:
    /// Finds who can meet whom in the coming steps. Until those are over no creature may be removed, and one that is
    /// added may have to wait.
    void muster(const Arena& arena, int steps, int threads);

    /// Some of those steps, with no rules between them.
    void advance(Arena& arena, int steps, int threads) const;

private:
    /// None if all must go together: objects and eyes need Bullet, which takes one thread.
    std::vector<Troop> troops_;
};

}  // namespace phasmid
