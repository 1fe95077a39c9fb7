#include "physics/march.h"

#include <algorithm>
#include <deque>
#include <numeric>

#include "physics/block/islands.h"
#include "physics/block/pack.h"
#include "physics/block/solver.h"
#include "physics/bullet/lookout.h"
#include "physics/bullet/stick_collider.h"
#include "physics/bullet/world.h"

namespace phasmid {
namespace {

/// In m/s, on top of its present speed: a body may speed up, and stretch out.
constexpr double spare_speed = 2.5;

std::vector<block::IndexPair> find_neighbours(std::span<Body* const> bodies, double seconds, double period) {
    std::vector<block::Box> boxes;
    std::vector<double> reaches;
    for (const Body* body : bodies) {
        const double speed = glm::length(body->velocity());
        // `Body::radius` is only a bound, and a far one after a birth or a lap.
        double radius = 0;
        for (int part = 0; part < body->part_count(); ++part)
            radius = std::max(radius, glm::distance(body->position(part), body->mean_position()));
        const double reach = reaches.emplace_back(radius + (speed + spare_speed) * seconds);
        const Float3 centre = from_vec(body->mean_position());
        const block::Box box = block::Box{centre, centre}.grown(static_cast<float>(reach));
        boxes.push_back(speed < wild_speed && box.is_finite() ? box : block::Box{});
    }
    block::Sweep sweep;
    std::vector<block::IndexPair> pairs;
    for (const auto& [a, b] : sweep.find_overlaps(boxes, static_cast<float>(period))) {
        const Vec3& from = bodies[a]->mean_position();
        const Vec3& to = bodies[b]->mean_position();
        if (glm::distance(from, to + lap_towards(from, to, period)) < reaches[a] + reaches[b]) pairs.emplace_back(a, b);
    }
    return pairs;
}

}  // namespace

std::vector<Troop> find_troops(const World& world, std::span<Body* const> bodies, double seconds, int size) {
    const std::vector<block::IndexPair> pairs = find_neighbours(bodies, seconds, world.terrain().landscape().period());
    block::Islands islands;
    std::vector<Troop> troops;
    for (const block::Islands::Island& island : islands.find(static_cast<int>(bodies.size()), pairs)) {
        if (troops.empty() || std::ssize(troops.back().members) >= size) troops.emplace_back();
        Troop& troop = troops.back();
        troop.members.insert(troop.members.end(), island.bodies.begin(), island.bodies.end());
        for (const int pair : island.pairs) troop.neighbours.push_back(pairs[pair]);
    }
    std::vector<int> positions(bodies.size());
    for (Troop& troop : troops) {
        std::ranges::sort(troop.members);
        for (int i = 0; i < std::ssize(troop.members); ++i) positions[troop.members[i]] = i;
        for (auto& pair : troop.neighbours) pair = {positions[pair.first], positions[pair.second]};
    }
    std::ranges::stable_sort(troops, std::greater{}, [](const Troop& troop) { return troop.members.size(); });
    return troops;
}

class March::Steps {
public:
    Steps(const Engine& engine, std::span<Body* const> bodies, const Troop& troop, Instructions widest)
        : physics_(engine.physics()),
          neighbours_(troop.neighbours),
          lookout_(engine.settings(), engine.physics()),
          sticks_(engine.settings(), engine.physics()),
          seats_(bodies.size()) {
        for (Body* body : bodies) bodies_.push_back(static_cast<bullet::Body*>(body));
        std::vector<int> order(bodies.size());
        std::iota(order.begin(), order.end(), 0);
        std::ranges::sort(order, {}, [&](int member) { return bodies[member]->shape(); });
        const std::size_t width = width_of<float>(widest);
        std::vector<Body*> alike;
        for (std::size_t first = 0; first < order.size(); first += width) {
            Rank& rank = ranks_.emplace_back();
            alike.clear();
            for (const int member : std::span{order}.subspan(first, std::min(width, order.size() - first))) {
                seats_[member] = {&rank, rank.present++};
                alike.push_back(bodies[member]);
            }
            rank.pack.load(alike, widest);
        }
    }

    void step() {
        near_.clear();
        for (Seat& seat : seats_) seat.is_near = false;
        for (const auto& [a, b] : lookout_.find_near(bodies_, neighbours_)) {
            near_.emplace_back(a, b);
            seats_[a].is_near = seats_[b].is_near = true;
        }
        party_.clear();
        for (std::size_t member = 0; member < bodies_.size(); ++member) {
            Seat& seat = seats_[member];
            seat.take(*bodies_[member], !seat.is_near);
            seat.place_in_party = static_cast<int>(party_.size());
            if (seat.is_near) party_.push_back(bodies_[member]);
            if (!seat.is_near) bodies_[member]->stick_impulses.clear();
        }
        for (block::IndexPair& pair : near_)
            pair = {seats_[pair.first].place_in_party, seats_[pair.second].place_in_party};

        constexpr std::array<double, lanes::most_bodies> no_drags{};
        for (Rank& rank : ranks_) {
            if (rank.present > 0) rank.pack.step(no_drags);
        }
        if (!party_.empty()) step_party();
    }

    void halt() {
        for (std::size_t member = 0; member < bodies_.size(); ++member) {
            seats_[member].take(*bodies_[member], false);
            bodies_[member]->update_outline();
        }
    }

private:
    /// Bodies side by side.
    struct Rank {
        block::Pack pack;
        int present = 0;
    };

    struct Seat {
        Rank* rank = nullptr;
        int lane = 0;
        bool is_taken = true;
        bool is_near = false;
        int place_in_party = 0;

        void take(bullet::Body& body, bool is_wanted) {
            if (std::exchange(is_taken, is_wanted) == is_wanted) return;
            is_wanted ? rank->pack.readmit(lane, body) : rank->pack.release(lane);
            rank->present += is_wanted ? 1 : -1;
        }
    };

    void step_party() {
        for (bullet::Body* body : party_) body->begin_step(0);
        for (int substep = 0; substep < physics_.substeps; ++substep) {
            for (bullet::Body* body : party_) block::apply_forces<float>(body->own_rack());
            const std::span<const block::IndexPair> touching =
                sticks_.find_contacts(party_, near_, physics_.time_step());
            for (const block::Islands::Island& island : islands_.find(static_cast<int>(party_.size()), touching))
                solve(island);
            sticks_.keep_impulses(party_);
        }
        for (bullet::Body* body : party_) body->end_step();
    }

    void solve(const block::Islands::Island& island) {
        problem_.bodies.clear();
        problem_.contacts.clear();
        for (const int pair : island.pairs) problem_.contacts.push_back(&sticks_.contacts()[pair]);
        for (const int member : island.bodies) problem_.bodies.push_back(&party_[member]->own_rack());
        solver_.solve(problem_);
        for (block::Rack* rack : problem_.bodies) {
            block::advance_links<float>(*rack);
            block::locate_parts<float>(*rack);
        }
    }

    const PhysicsSettings& physics_;
    std::span<const block::IndexPair> neighbours_;
    std::vector<bullet::Body*> bodies_;
    bullet::Lookout lookout_;
    bullet::StickCollider sticks_;
    std::deque<Rank> ranks_;
    std::vector<Seat> seats_;  ///< By member.

    // Of those that are near another in this step.
    std::vector<bullet::Body*> party_;
    std::vector<block::IndexPair> near_;
    block::Islands islands_;
    block::Problem problem_;
    block::Solver solver_;
};

March::March(const World& world, std::span<Body* const> bodies, const Troop& troop, Instructions widest)
    : steps_(std::make_unique<Steps>(*world.engine_, bodies, troop, widest)) {}

March::~March() {
    steps_->halt();
}

void March::step() {
    steps_->step();
}

void March::note_moves(World& world) {
    world.bullet_->note_moves();
}

}  // namespace phasmid
