// The block solver (blocks.h) for bodies that touch each other or objects.
#pragma once

#include "physics/block/blocks.h"

namespace phasmid::block {

/// Links that act on each other. Each list is solved in its order.
struct Problem {
    std::vector<Rack*> bodies;
    std::vector<Contact*> contacts;
    /// With no creature in them. A stack hands its weight down by one contact a turn, so they get several in each pass.
    std::vector<Contact*> of_objects;
};

/// It keeps only its memory from one use to the next.
class Solver {
public:
    void make_room(const Rack& body) { blocks_.make_room(body); }

    /// Steps the muscles, and changes the links' motions and all the impulses. There must be a body.
    void solve(const Problem& problem);

private:
    Blocks<float> blocks_;
    std::vector<ContactBlock> contacts_;
};

}  // namespace phasmid::block
