// Gauss-Seidel over whole hinges and whole contacts, where Bullet's solver goes row by row.
//
// A physics step of length dt first adds gravity and water to each link's motion. The solver then finds the impulses
// that make the motions fit every hinge and contact, and only then are the links moved. It works in passes. Each pass
// takes one block of rows after another, and gives it the impulse that meets it exactly, given all the others as they
// stand: hinge_block.h has a hinge's equations, and contact_block.h a contact's. Every block starts from most of its
// impulse of the last step, so a few passes are enough. The order of a body's blocks depends on that body alone.
#pragma once

#include "physics/block/contact_block.h"
#include "physics/block/hinge_block.h"
#include "physics/block/stages.h"

namespace phasmid::block {

/// A list whose items are not made anew each time that it is filled, since that would take as long as filling them in.
template <class Item>
class Reused {
public:
    void clear() { size_ = 0; }
    /// For this many more. Adding may not outgrow it.
    void make_room(int more) {
        if (size_ + more > std::ssize(items_)) enlarge(size_ + more);
    }
    Item& add() { return items_[size_++]; }

    [[nodiscard]] int size() const { return size_; }
    [[nodiscard]] Item& operator[](int index) { return items_[index]; }
    [[nodiscard]] Item* begin() { return items_.data(); }
    [[nodiscard]] Item* end() { return items_.data() + size_; }

private:
    [[gnu::noinline]] void enlarge(int size) { items_.resize(size); }

    std::vector<Item> items_;
    int size_ = 0;
};

/// The blocks of the parts against the ground. Few parts are near it at any time, and not the same ones in each lane.
/// So each lane's near footings, in their order, take the first blocks of their link.
template <class F, class Normal>
class GroundBlocks {
public:
    void clear() {
        blocks_.clear();
        seats_.clear();
    }

    [[nodiscard]] int size() const { return blocks_.size(); }

    void make_room(int footings) {
        blocks_.make_room(footings);
        seats_.make_room(footings);
        extras_.make_room(footings);
    }

    [[gnu::flatten, gnu::noinline]] void add(Rack& rack) {
        make_room(rack.footings.table.size());
        const int per_part = rack.regime.footings_per_part();
        const F rate = lanes::all<F>(1 / rack.regime.dt);
        FootingOf<F>* footings = rack.footings.table.as<F>().data();
        for (int link = 0; link < rack.links.size(); ++link) {
            const int first = blocks_.size();
            F taken{};
            for (const PartOf<F>& part : rack.parts.of<F>(link)) {
                for (int i = 0; i < per_part && lanes::any(footings[i].is_near > 0); ++i) {
                    seat(part, footings[i], first, taken);
                    taken += footings[i].is_near;
                }
                footings += per_part;
            }
            for (int i = 0; i < extras_.size(); ++i) {
                Block& block = blocks_[first + i];
                block.link = &rack.links.as<F>()[link];
                block.is_there = taken > static_cast<float>(i);
                block.set_up(Normal{extras_[i].normal}, extras_[i].distance, extras_[i].friction, rate);
            }
            extras_.clear();
        }
    }

    [[gnu::flatten, gnu::noinline]] void solve() {
        for (Block& block : blocks_) block.solve();
    }

    [[gnu::flatten, gnu::noinline]] void finish() {
        for (const Seat& seat : seats_) {
            Vector3<F> impulse;
            for (int i = seat.lowest; i < seat.count; ++i)
                impulse = pick(seat.place == static_cast<float>(i), blocks_[seat.first + i].impulse, impulse);
            seat.footing->impulse = flushed(impulse);
        }
    }

private:
    using Block = GroundBlock<F, Normal>;

    /// What a block needs only to be set up.
    struct Extra {
        Vector3<F> normal;
        F distance{};
        F friction{};
    };

    /// In each lane, the footing has the block that is `place` after the `first`: from `lowest`, and under `count`.
    struct Seat {
        F place{};
        FootingOf<F>* footing = nullptr;
        int first = 0;
        int lowest = 0;
        int count = 0;
    };

    void seat(const PartOf<F>& part, FootingOf<F>& footing, int first, F taken) {
        constexpr bool has_normal = std::is_same_v<Normal, AnyNormal<F>>;
        const F place = footing.is_near > 0 ? taken : lanes::all<F>(-1.F);
        const int lowest = lowest_of(place);
        for (int i = lowest; i < extras_.size(); ++i) {
            const auto is_here = place == static_cast<float>(i);
            Block& block = blocks_[first + i];
            Extra& extra = extras_[i];
            block.arm = pick(is_here, part.arm, block.arm);
            block.impulse = pick(is_here, footing.impulse, block.impulse);
            extra.distance = is_here ? footing.distance : extra.distance;
            extra.friction = is_here ? part.friction : extra.friction;
            if constexpr (has_normal) extra.normal = pick(is_here, footing.normal, extra.normal);
        }
        if (lanes::any(place == static_cast<float>(extras_.size()))) {
            Block& block = blocks_.add();
            Extra& extra = extras_.add();
            block.arm = part.arm;
            block.impulse = footing.impulse;
            extra.distance = footing.distance;
            extra.friction = part.friction;
            if constexpr (has_normal) extra.normal = footing.normal;
        }
        seats_.add() = {place, &footing, first, lowest, extras_.size()};
    }

    /// No lane's place is below this. It is worth looking only where a link has many blocks.
    [[nodiscard]] int lowest_of(F place) const {
        constexpr int few = 8;
        const F own = place < 0 ? lanes::all<F>(static_cast<float>(extras_.size())) : place;
        int lowest = extras_.size() > few ? extras_.size() : 0;
        while (lowest > 0 && lanes::any(own < static_cast<float>(lowest))) --lowest;
        return lowest;
    }

    Reused<Block> blocks_;
    Reused<Seat> seats_;
    Reused<Extra> extras_;  ///< Of the link that is being added.
};

/// The blocks that bodies have by themselves: of their hinges, and of their parts against the ground.
template <class F>
class Blocks {
public:
    void clear() {
        hinges_.clear();
        level_.clear();
        uneven_.clear();
    }

    /// So that a step need not allocate.
    void make_room(const Rack& rack) {
        clear();
        hinges_.make_room(rack.hinges.size());
        if (rack.regime.ground == Ground::plain) level_.make_room(rack.footings.table.size());
        if (rack.regime.ground == Ground::terrain) uneven_.make_room(rack.footings.table.size());
    }

    /// Also steps the rack's muscles, and gives its links the impulses from which the solver starts.
    void add(Rack& rack) {
        const int first = hinges_.size();
        set_up_hinges(rack);
        start_hinges(first);
        if (rack.regime.ground == Ground::plain) level_.add(rack);
        if (rack.regime.ground == Ground::terrain) uneven_.add(rack);
    }

    [[nodiscard]] bool is_empty() const { return hinges_.size() + level_.size() + uneven_.size() == 0; }

    // One pass.
    [[gnu::flatten, gnu::noinline]] void solve_hinges() {
        for (HingeBlock<F>& hinge : hinges_) hinge.solve();
    }
    void solve_ground() {
        level_.solve();
        uneven_.solve();
    }

    /// Keeps the impulses for the next physics step.
    [[gnu::flatten]] void finish() {
        for (const HingeBlock<F>& hinge : hinges_) hinge.finish();
        level_.finish();
        uneven_.finish();
    }

private:
    [[gnu::flatten, gnu::noinline]] void set_up_hinges(Rack& rack) {
        hinges_.make_room(rack.hinges.size());
        prepare_hinges<F>(rack, [&](auto&&... given) { hinges_.add().set_up(given...); });
    }

    [[gnu::flatten, gnu::noinline]] void start_hinges(int first) {
        for (int i = first; i < hinges_.size(); ++i) hinges_[i].start();
    }

    Reused<HingeBlock<F>> hinges_;
    GroundBlocks<F, Upwards<F>> level_;
    GroundBlocks<F, AnyNormal<F>> uneven_;
};

}  // namespace phasmid::block
