#include "render/play/world_scene.h"

#include <algorithm>
#include <cmath>

#include "engine/sim/perception.h"
#include "neuro/mind/mind.h"
#include "neuro/temperament/temperament.h"
#include "render/play/happenings.h"
#include "render/play/picking.h"
#include "render/play/vegetation.h"
#include "render/scene/flesh.h"
#include "render/scene/object_look.h"
#include "render/scene/organ_marks.h"
#include "render/scene/scenery.h"

namespace phasmid {
namespace {

constexpr double organ_range = 15;
constexpr double hand_height = 1.6;

/// What its mind attends to, or else what it is after, or else the way that it wants to go.
Vec3 attention_of(const Ecosystem& ecosystem, const Inhabitant& inhabitant) {
    constexpr double far_ahead = 10;
    const Psyche& psyche = inhabitant.creature->psyche();
    const Vec3 centre = inhabitant.creature->body().centre_of_mass();
    const ThingId thing = psyche.mind() != nullptr ? psyche.mind()->attention().thing : psyche.will().target;
    const std::optional<Vec3> place = place_of(ecosystem, thing);
    return place ? ecosystem.seen_from(centre, *place) : centre + far_ahead * Vec3{psyche.will().heading, 0};
}

void add_inhabitant(Scene& scene, const Ecosystem& ecosystem, const Inhabitant& inhabitant, const Vec3& focus) {
    const Pose pose = pose_of(*inhabitant.creature);
    const Colour colour = rgb(species_colour(inhabitant.life.species));
    const Figure figure{.model = inhabitant.genes->model,
                        .settings = ecosystem.rules.simulation,
                        .pose = pose,
                        .attention = attention_of(ecosystem, inhabitant),
                        .badge = colour};
    const std::size_t first = scene.capsules.size();
    scene.is_plain ? add_sticks(scene.capsules, figure, colour) : add_flesh(scene, figure);
    if (scene.is_plain && glm::distance(pose.centre, focus) < organ_range) add_organ_marks(scene.capsules, figure);
    const auto flash = static_cast<float>(flash_of(inhabitant.life, ecosystem.time()));
    for (Capsule& capsule : std::span{scene.capsules}.subspan(first)) {
        capsule.colour = glm::mix(capsule.colour, rgb(0xFF3B2F), flash);
        capsule.glow = std::max(capsule.glow, 0.7F * flash);
    }
    add_happenings(scene, ecosystem, inhabitant);
}

void add_items(Scene& scene, const Ecosystem& ecosystem) {
    for (const Item& item : ecosystem.state.items) {
        if (item.ball.kind == Category::corpse) {
            add_corpse(scene, ecosystem, item);
        } else if (item.vigour > 0) {
            add_plant(scene, ecosystem, item);
        } else {
            add_ball(scene, item.ball, ecosystem.rules.simulation.food);
        }
    }
}

/// A palm and five fingers that point down.
void add_hand(Scene& scene, const Vec3& palm) {
    const Colour skin = rgb(0xFFF3E4);
    scene.capsules.push_back({palm, palm + Vec3{0, 0, 0.15}, 0.2, skin, 0.3F});
    for (int finger = -2; finger <= 2; ++finger) {
        const Vec3 root = palm + Vec3{0.07 * finger, 0, -0.1};
        scene.capsules.push_back(
            {root, root + Vec3{0.06 * finger, 0, -0.42 + 0.06 * finger * finger}, 0.05, skin, 0.3F});
    }
}

/// Where the ground is above 0, it is of the kind of the area that points most nearly there.
unsigned colour_of_ground(const Temperament& temperament, Vec2 place) {
    if (temperament.ground(place) < 0) return bad_ground_colour;
    const auto nearest = std::ranges::max_element(temperament.areas(), {}, [&](const GroundArea& area) {
        return area.value > 0 ? glm::dot(area.end, place - temperament.viewpoint()) / (glm::length(area.end) + 1e-9)
                              : -unbounded;
    });
    return nearest->kind == GroundArea::Kind::safe ? safe_ground_colour : good_ground_colour;
}

/// Dots, which grow with the ground's value.
void add_ground(Scene& scene, const Ecosystem& ecosystem, const Temperament& temperament, Vec2 centre) {
    const double range = ecosystem.rules.simulation.receptors.sight_range;
    const double spacing = range / 20;
    const Vec2 middle = glm::round(centre / spacing);
    constexpr int reach = 24;
    for (int i = 0; i < (2 * reach + 1) * (2 * reach + 1); ++i) {
        const int column = i % (2 * reach + 1) - reach;
        const int row = i / (2 * reach + 1) - reach;
        const Vec2 place = (middle + Vec2{column, row}) * spacing;
        const double size = std::abs(temperament.ground(place));
        if (size < 0.004) continue;
        const Vec3 at = above_ground(ecosystem, place);
        scene.capsules.push_back({at, at, spacing * std::min(0.3, 0.06 + 0.35 * std::sqrt(size)),
                                  rgb(colour_of_ground(temperament, place), 0.6F), 1});
    }
}

void add_selection(Scene& scene, const Ecosystem& ecosystem, const Inhabitant& inhabitant) {
    const Body& body = inhabitant.creature->body();
    const Psyche& psyche = inhabitant.creature->psyche();
    const Vec3 foot = above_ground(ecosystem, body.centre_of_mass(), 0.04);
    const double radius = radius_of(body) + 0.3;
    const Colour colour = rgb(0xFFFFFF);
    add_ring(scene.capsules, foot, {radius, 0, 0}, {0, radius, 0}, {.radius = 0.035, .colour = colour, .glow = 1});
    if (const Vec3 way{psyche.will().heading, 0}; way != Vec3{0}) {
        const Vec3 tip = foot + way * (radius + 0.5 + psyche.will().urgency);
        const Vec3 across{-way.y, way.x, 0};
        for (const Vec3& tail : {foot + way * radius, tip - 0.4 * way + 0.3 * across, tip - 0.4 * way - 0.3 * across})
            scene.capsules.push_back({tail, tip, 0.05, colour, 1});
    }
    if (const Mind* mind = psyche.mind(); mind != nullptr && mind->attention().cell >= 0) {
        const Vec3 eye = body.position(inhabitant.creature->head());
        const Vec3 vision =
            eye + Vec3{mind->attended_direction(), 0} * (ecosystem.rules.simulation.receptors.sight_range / 2);
        const Vec3 target = place_of(ecosystem, mind->attention().thing).value_or(vision);
        const Colour gaze = rgb(mind->attention().is_imagined ? 0xC45CFF : 0xFFD21F, 0.85F);
        scene.capsules.push_back({eye, target, 0.025, gaze, 1});
        if (mind->attention().is_imagined) scene.capsules.push_back({target, target, 0.4, rgb(0xC45CFF, 0.4F), 1});
    }
    if (psyche.temperament() != nullptr) add_ground(scene, ecosystem, *psyche.temperament(), foot);
}

}  // namespace

Scene scene_of(const Ecosystem& ecosystem, ThingId selected, const Vec3& focus, bool is_plain) {
    const WorldSettings& world = ecosystem.rules.simulation.world;
    Scene scene{
        .water_level = world.water_level, .landscape = world.landscape, .is_plain = is_plain, .time = ecosystem.time()};
    for (const Inhabitant& inhabitant : ecosystem.inhabitants) add_inhabitant(scene, ecosystem, inhabitant, focus);
    add_items(scene, ecosystem);
    add_thickets(scene, ecosystem);
    for (const ObjectPose& pose : object_poses(ecosystem.arena)) add_object(scene, pose);
    if (const std::optional<Vec3> hand = place_of(ecosystem, hand_id)) add_hand(scene, *hand);
    add_scenery(scene, focus);
    if (const Inhabitant* inhabitant = ecosystem.inhabitant(selected)) add_selection(scene, ecosystem, *inhabitant);
    return scene;
}

std::optional<Vec3> place_of(const Ecosystem& ecosystem, ThingId thing) {
    if (const Inhabitant* inhabitant = ecosystem.inhabitant(thing))
        return inhabitant->creature->body().centre_of_mass();
    if (const Item* item = ecosystem.item(thing)) return item->ball.centre;
    if (thing == hand_id && ecosystem.state.hand) return above_ground(ecosystem, *ecosystem.state.hand, hand_height);
    return std::nullopt;
}

ThingId thing_under(const Ecosystem& ecosystem, const Ray& ray) {
    const std::optional<RayHit> hit = first_under(ecosystem.arena, ray);
    for (const Inhabitant& inhabitant : ecosystem.inhabitants) {
        if (hit && hit->body == &inhabitant.creature->body()) return inhabitant.life.id;
    }
    // Sticks are thin, and food is not solid, so a near miss will do unless an object is in front.
    const double farthest = hit && hit->body != nullptr ? hit->distance : unbounded;
    ThingId nearest = 0;
    double least = 1;
    const auto consider = [&](ThingId id, const Vec3& point, double size) {
        const double depth = glm::dot(point - ray.origin, ray.direction);
        const double miss = glm::distance(point, ray.origin + depth * ray.direction) / (size + 0.012 * depth);
        if (depth <= 0 || depth > farthest || miss >= least) return;
        least = miss;
        nearest = id;
    };
    for (const Item& item : ecosystem.state.items)
        consider(item.ball.id, item.ball.centre, ecosystem.rules.simulation.food.radius);
    for (const Inhabitant& inhabitant : ecosystem.inhabitants) {
        const Body& body = inhabitant.creature->body();
        for (int part = 0; part < body.part_count(); ++part) consider(inhabitant.life.id, body.position(part), 0.7);
    }
    return nearest;
}

std::optional<Vec2> ground_under(const Ecosystem& ecosystem, const Ray& ray) {
    constexpr double horizon = 1000;
    const double distance = ecosystem.arena.world.cast_ray(ray.origin, ray.direction, horizon);
    return distance < horizon ? std::optional{Vec2{ray.origin + distance * ray.direction}} : std::nullopt;
}

}  // namespace phasmid
