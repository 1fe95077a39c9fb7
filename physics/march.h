// A crowd of creatures in one world, in troops that can each take their steps on a thread of their own.
#pragma once

#include "base/instructions.h"
#include "physics/world.h"

namespace phasmid {

/// Creatures that can meet only each other for a while.
struct Troop {
    std::vector<int> members;                     ///< They ascend.
    std::vector<std::pair<int, int>> neighbours;  ///< Those that can meet, as positions in `members`.
};

/// Sorts the bodies, by their positions in the list, into troops that hold for this long. Most have about `size`
/// members, and the largest comes first. Who is whose neighbour does not depend on `size`.
[[nodiscard]] std::vector<Troop> find_troops(const World& world, std::span<Body* const> bodies, double seconds,
                                             int size);

/// A troop on its way, in lanes. The contacts between its bodies are solved one by one, within the lanes' passes, which
/// gives the bits of a world's own step. Until it is destroyed, its bodies can only be read and given signals.
class March {
public:
    /// For a world under `block`, with no objects and no self-collision, which must get `note_moves` in the end.
    /// `bodies` are the troop's members, in the order in which the world got them.
    March(const World& world, std::span<Body* const> bodies, const Troop& troop, Instructions widest);
    ~March();

    void step();

    static void note_moves(World& world);

private:
    class Steps;
    std::unique_ptr<Steps> steps_;
};

}  // namespace phasmid
