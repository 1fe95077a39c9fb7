// Small worlds for a mind: a scene that stands still, and a pen in which it is a point that walks.
#pragma once

#include <algorithm>
#include <memory>
#include <vector>

#include "base/math.h"
#include "genotype/mind/text.h"
#include "neuro/mind/mind.h"
#include "neuro/mind/names.h"
#include "tests/support/expect.h"

namespace phasmid::test {

inline std::shared_ptr<const MindGenome> genome_of(std::string_view text) {
    return std::make_shared<const MindGenome>(must(parse_mind(text)));
}

inline int chemical_named(std::string_view name) {
    int number = 255;
    while (number > 0 && mind::chemical_name(number) != name) --number;
    EXPECT_GT(number, 0) << name;
    return number;
}

inline Percept thing_at(ThingId id, Category category, Vec2 offset) {
    return {.id = id, .category = category, .offset = offset, .distance = glm::length(offset), .value = 1};
}

struct StillScene {
    std::vector<Percept> things;
    Outlook outlook;

    void show(Mind& mind, int ticks = 1) {
        outlook.things = things;
        for (int i = 0; i < ticks; ++i) mind.tick(outlook);
    }
};

struct PenRules {
    double half_width = 12;  ///< In m.
    int each_food = 8;       ///< Fruit and berries. What is eaten grows again elsewhere.
    int others = 6;          ///< Kin and strangers, who wander about.
    double speed = 1.5;      ///< In m/s, at full urgency.
    int ticks = 960;
    double starving_seconds = 90;  ///< From full to empty.
    double meal = 0.08;            ///< Of all that it can hold.
    double bite = 1;               ///< The amount that it feels.
    std::optional<Category> poison;
    bool poison_feeds = false;
};

struct PenLife {
    std::array<int, 3> good{};  ///< Bites, in each third of the life.
    std::array<int, 3> bad{};
    int first_bite = -1;  ///< Its tick.
    int asleep = 0;       ///< Ticks.
    int starving = 0;     ///< Likewise.
    int drawn_off = 0;    ///< Times that it was going to eat, and attended to something else before it got there.
    int strikes = 0;
    int courtships = 0;
};

class Pen {
public:
    Pen(const PenRules& rules, Rng rng) : rules_(rules), rng_(rng) {
        for (int i = 0; i < 2 * rules.each_food; ++i) place(i % 2 == 0 ? Category::fruit : Category::berry);
        for (int i = 0; i < rules.others; ++i) place(i % 2 == 0 ? Category::kin : Category::stranger);
        outlook_.hunger = 0.5;
    }

    void step(Mind& mind) {
        const Intent before = mind.intent();
        look();
        mind.tick(outlook_);
        if (before.act == Act::eat && !mind.is_asleep() && mind.attention().thing != before.target) ++life_.drawn_off;
        walk(mind);
        act(mind);
        outlook_.hunger = std::min(1.0, outlook_.hunger + tick_seconds / rules_.starving_seconds);
        outlook_.age = static_cast<double>(++tick_) / rules_.ticks;
        life_.asleep += mind.is_asleep() ? 1 : 0;
        life_.starving += outlook_.hunger == 1 ? 1 : 0;
    }

    PenLife live(Mind& mind) {
        while (tick_ < rules_.ticks) step(mind);
        return life_;
    }

private:
    struct Thing {
        ThingId id;
        Category category;
        Vec2 position;
        Vec2 velocity{0};
    };

    static constexpr ThingId wall_id = 1;
    static constexpr double reach = 0.7;
    static constexpr double turn_per_tick = 0.4;

    void place(Category category) {
        const double x = rng_.uniform(-rules_.half_width, rules_.half_width);
        things_.push_back({++last_id_, category, {x, rng_.uniform(-rules_.half_width, rules_.half_width)}});
    }

    [[nodiscard]] Vec2 inside(Vec2 point) const {
        const double limit = rules_.half_width;
        return {std::clamp(point.x, -limit, limit), std::clamp(point.y, -limit, limit)};
    }

    void look() {
        const Vec2 at = outlook_.position;
        const int axis = std::abs(at.x) > std::abs(at.y) ? 0 : 1;
        Vec2 to_wall{0};
        to_wall[axis] = (at[axis] < 0 ? -1 : 1) * (rules_.half_width + 0.5) - at[axis];
        seen_ = {thing_at(wall_id, Category::wall, to_wall)};
        for (Thing& thing : things_) {
            if (is_creature(thing.category) && rng_.chance(0.05))
                thing.velocity = Vec2{rng_.uniform(-1, 1), rng_.uniform(-1, 1)};
            thing.position = inside(thing.position + thing.velocity * tick_seconds);
            Percept percept = thing_at(thing.id, thing.category, thing.position - at);
            if (percept.distance > 0) percept.closing = -glm::dot(thing.velocity, percept.offset) / percept.distance;
            percept.is_other_sex = thing.category == Category::kin;
            if (percept.distance <= outlook_.range) seen_.push_back(percept);
        }
        outlook_.things = seen_;
    }

    void walk(Mind& mind) {
        const Intent& intent = mind.intent();
        outlook_.exertion = intent.urgency;
        if (intent.urgency == 0) return;
        const Vec2 ahead = outlook_.facing;
        const Vec2 left{-ahead.y, ahead.x};
        const double bearing = math::atan2(glm::dot(left, intent.heading), glm::dot(ahead, intent.heading));
        const double turn = std::clamp(bearing, -turn_per_tick, turn_per_tick);
        outlook_.facing = math::cos(turn) * ahead + math::sin(turn) * left;
        const double pace = rules_.speed * intent.urgency * std::max(0.2, math::cos(bearing));
        const Vec2 next = outlook_.position + outlook_.facing * pace * tick_seconds;
        outlook_.position = inside(next);
        if (outlook_.position != next) mind.feel(Event::bumped, wall_id, Category::wall);
    }

    void act(Mind& mind) {
        const Intent intent = mind.intent();
        const auto thing = std::ranges::find(things_, intent.target, &Thing::id);
        if (intent.act == Act::none || thing == things_.end()) return;
        if (glm::distance(thing->position, outlook_.position) > reach) return;
        mind.finish(intent.act != Act::grip);
        life_.strikes += intent.act == Act::strike ? 1 : 0;
        life_.courtships += intent.act == Act::court ? 1 : 0;
        if (intent.act != Act::eat) return;

        const Category food = thing->category;
        const bool is_bad = food == rules_.poison;
        if (is_bad) mind.feel(Event::poisoned, thing->id, food, rules_.bite);
        if (!is_bad || rules_.poison_feeds) {
            mind.feel(Event::fed, thing->id, food, rules_.bite);
            outlook_.hunger = std::max(0.0, outlook_.hunger - rules_.meal);
        }
        ++(is_bad ? life_.bad : life_.good)[std::min(3 * tick_ / rules_.ticks, 2)];
        if (life_.first_bite < 0) life_.first_bite = tick_;
        things_.erase(thing);
        place(food);
    }

    PenRules rules_;
    Rng rng_;
    std::vector<Thing> things_;
    std::vector<Percept> seen_;
    Outlook outlook_;
    ThingId last_id_ = wall_id;
    int tick_ = 0;
    PenLife life_;
};

}  // namespace phasmid::test
