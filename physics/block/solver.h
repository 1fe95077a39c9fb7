// Gauss-Seidel over whole hinges and whole contacts, where Bullet's solver goes row by row.
//
// A physics step of length dt first adds gravity and water to each link's motion. The solver then finds the impulses
// that make the motions fit every hinge and contact, and only then are the links moved. It works in passes. Each pass
// takes one block of rows after another, and gives it the impulse that meets it exactly, given all the others as they
// stand: hinge_block.h has a hinge's equations, and contact_block.h a contact's. Every block starts from most of its
// impulse of the last step, so a few passes are enough.
#pragma once

#include <vector>

#include "physics/block/contact_block.h"
#include "physics/block/hinge_block.h"

namespace phasmid::block {

/// Links that act on each other, through these. Each list is solved in its order.
struct Problem {
    std::vector<std::span<HingeGroup>> hinges;
    std::vector<Contact*> contacts;
    /// With no creature in them. A stack hands its weight down by one contact a turn, so they get several in each pass.
    std::vector<Contact*> of_objects;
};

/// It keeps only its memory from one use to the next.
class Solver {
public:
    void reserve(std::size_t contacts) { contacts_.reserve(contacts); }

    /// The hinges must have been prepared for this step. Changes the links' motions, and all the impulses.
    void solve(const Problem& problem, const PhysicsSettings& settings, float dt);

private:
    std::span<HingeBlock> set_up(std::span<const std::span<HingeGroup>> bodies);

    std::vector<HingeBlock> hinges_;
    std::vector<ContactBlock> contacts_;
};

}  // namespace phasmid::block
