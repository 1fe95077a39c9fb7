#include "physics/march.h"

#include <algorithm>
#include <deque>

#include "physics/block/contact_block.h"
#include "physics/block/islands.h"
#include "physics/block/pack.h"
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
          places_in_party_(bodies.size()) {
        for (Body* body : bodies) bodies_.push_back(static_cast<bullet::Body*>(body));
        std::vector<std::pair<std::uint64_t, std::size_t>> order;
        order.reserve(bodies.size());
        for (std::size_t member = 0; member < bodies.size(); ++member)
            order.emplace_back(bodies[member]->shape(), member);
        std::ranges::sort(order);
        const std::size_t width = width_of<float>(widest);
        std::vector<Body*> alike;
        for (std::size_t first = 0; first < order.size(); first += width) {
            alike.clear();
            for (const auto& one : std::span{order}.subspan(first, std::min(width, order.size() - first)))
                alike.push_back(bodies[one.second]);
            Rank& rank = ranks_.emplace_back();
            rank.pack.load(alike, widest);
            rank.size = static_cast<int>(alike.size());
        }
    }

    void step() {
        gather_party();
        for (bullet::Body* body : bodies_) body->begin_step(0);
        for (int substep = 0; substep < physics_.substeps; ++substep) {
            for (Rank& rank : ranks_) rank.pack.kernel().add_forces(rank.pack.rack());
            find_contacts();
            solve();
            for (Rank& rank : ranks_) rank.pack.kernel().move(rank.pack.rack());
            sticks_.keep_impulses(party_);
        }
        for (bullet::Body* body : bodies_) body->end_step();
    }

    void halt() {
        for (Rank& rank : ranks_) {
            for (int lane = 0; lane < rank.size; ++lane) rank.pack.release(lane);
        }
        for (bullet::Body* body : bodies_) body->update_outline();
    }

private:
    /// Bodies side by side.
    struct Rank {
        block::Pack pack;
        int size = 0;
    };

    void gather_party() {
        constexpr int alone = -1;
        const std::span<const block::IndexPair> near = lookout_.find_near(bodies_, neighbours_);
        std::ranges::fill(places_in_party_, alone);
        for (const auto& [a, b] : near) places_in_party_[a] = places_in_party_[b] = 0;
        party_.clear();
        for (std::size_t member = 0; member < bodies_.size(); ++member) {
            if (places_in_party_[member] == alone) {
                bodies_[member]->stick_impulses.clear();
            } else {
                places_in_party_[member] = static_cast<int>(party_.size());
                party_.push_back(bodies_[member]);
            }
        }
        near_.clear();
        for (const auto& [a, b] : near) near_.emplace_back(places_in_party_[a], places_in_party_[b]);
    }

    void find_contacts() {
        for (bullet::Body* body : party_) body->fetch_links();
        const std::span<const block::IndexPair> touching = sticks_.find_contacts(party_, near_, physics_.time_step());
        touched_.clear();
        for (std::size_t i = 0; i < touching.size(); ++i) {
            const block::Contact& contact = sticks_.contacts()[i];
            bullet::Body* own = party_[touching[i].first];
            bullet::Body* other = party_[touching[i].second];
            touched_.emplace_back(own, own->index_of(*contact.link));
            touched_.emplace_back(other, other->index_of(*contact.other));
        }
    }

    /// In the order of `block::Solver`.
    void solve() {
        const block::Regime& regime = bodies_.front()->own_rack().regime;
        for (Rank& rank : ranks_) rank.pack.kernel().set_up(rank.pack.rack());
        contacts_.clear();
        push_touched([&] {
            for (block::Contact& contact : sticks_.contacts())
                contacts_.emplace_back().set_up(contact, 1 / regime.dt, block::warm_start);
        });
        for (int pass = 0; pass < regime.passes; ++pass) {
            for (Rank& rank : ranks_) rank.pack.kernel().solve_hinges();
            push_touched([&] {
                for (const block::ContactBlock& contact : contacts_) contact.solve();
            });
            for (Rank& rank : ranks_) rank.pack.kernel().solve_ground();
        }
    }

    void push_touched(const auto& push) {
        for (const auto& [body, link] : touched_) body->fetch_motion(link);
        push();
        for (const auto& [body, link] : touched_) body->return_motion(link);
    }

    const PhysicsSettings& physics_;
    std::span<const block::IndexPair> neighbours_;
    std::vector<bullet::Body*> bodies_;
    bullet::Lookout lookout_;
    bullet::StickCollider sticks_;
    std::deque<Rank> ranks_;

    // The party is those that are near another in this step.
    std::vector<int> places_in_party_;  ///< By member.
    std::vector<bullet::Body*> party_;
    std::vector<block::IndexPair> near_;
    std::vector<std::pair<bullet::Body*, int>> touched_;  ///< The links that have a contact.
    std::vector<block::ContactBlock> contacts_;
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
