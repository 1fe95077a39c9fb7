// What the packs of both engines share: who is in which lane, and how they move in and out.
#pragma once

#include <array>
#include <vector>

#include "physics/lanes/pack.h"
#include "physics/lanes/wiring.h"

namespace phasmid::lanes {

/// A body that is alone in it stays in its own rack.
template <class OwnBody, class Rack, class Number>
class PackOf : public Pack {
public:
    void load(std::span<Body* const> bodies, Instructions widest) final {
        instructions_ = instructions_for<Number>(static_cast<int>(bodies.size()), widest);
        bodies_.clear();
        for (Body* body : bodies) bodies_.push_back(static_cast<OwnBody*>(body));
        if (bodies_.size() == 1) return;

        const int width = width_of<Number>(instructions_);
        std::array<const Wiring<Number>*, most_bodies> ends{};
        for (std::size_t lane = 0; lane < bodies_.size(); ++lane) ends[lane] = &bodies_[lane]->own_rack().ends;
        rack_.ends.join(std::span{ends}.first(bodies_.size()), width);
        make_room(rack_, width);
        for (int lane = 0; lane < std::ssize(bodies_); ++lane) bodies_[lane]->board(rack_, lane);
    }

    void release(int lane) final {
        if (bodies_.size() > 1) bodies_[lane]->leave();
        bodies_[lane] = nullptr;
    }

protected:
    /// Gives each table of the rack as many rows as any of the bodies has.
    virtual void make_room(Rack& rack, int width) const = 0;

    /// By lane. Null once released.
    [[nodiscard]] std::span<OwnBody* const> bodies() const { return bodies_; }
    [[nodiscard]] Rack& rack() { return bodies_.size() == 1 ? bodies_.front()->own_rack() : rack_; }
    [[nodiscard]] Instructions instructions() const { return instructions_; }

    [[nodiscard]] int most_rows(auto Rack::* table) const {
        int most = 0;
        for (OwnBody* body : bodies_) most = std::max(most, (body->own_rack().*table).size());
        return most;
    }

private:
    std::vector<OwnBody*> bodies_;
    Rack rack_;
    Instructions instructions_ = Instructions::scalar;
};

}  // namespace phasmid::lanes
