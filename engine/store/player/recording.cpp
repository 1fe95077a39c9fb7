#include "engine/store/player/recording.h"

#include <algorithm>

#include <nlohmann/json.hpp>

#include "base/markup.h"
#include "base/math.h"
#include "engine/sim/looks/anatomy.h"
#include "engine/sim/looks/coat.h"
#include "engine/trial/seating.h"
#include "engine/trial/trace.h"

namespace phasmid {
namespace {

using Json = nlohmann::json;

/// In all frames together. Each takes 32 bytes of the page.
constexpr std::size_t most_recorded_points = 45'000;
constexpr int most_ground_cells = 48;  ///< Each way.

Json in_millimetres(const Vec3& point) {
    return {math::round_to(point.x, 3), math::round_to(point.y, 3), math::round_to(point.z, 3)};
}

Json bytes_of(const glm::vec3& colour) {
    const glm::ivec3 bytes{255.F * colour};
    return {bytes.r, bytes.g, bytes.b};
}

Json polygon_of(const Quad& corners, const glm::vec3& colour) {
    Json points = Json::array();
    for (const Vec3& corner : corners) points.push_back(in_millimetres(corner));
    return {{"corners", points}, {"colour", bytes_of(colour)}};
}

/// A large map is drawn more coarsely.
Json relief_of(const Landscape& landscape) {
    const Terrain terrain{landscape};
    Json polygons = Json::array();
    if (!terrain.has_relief()) return polygons;
    const int stride = (std::max(terrain.rows(), terrain.columns()) + most_ground_cells - 1) / most_ground_cells;
    const glm::vec3 grass{0.56F, 0.68F, 0.33F};
    for (int row = 0; row < terrain.rows(); row += stride) {
        for (int column = 0; column < terrain.columns(); column += stride) {
            const int right = std::min(column + stride, terrain.columns()) - 1;
            const int top = std::min(row + stride, terrain.rows()) - 1;
            const Quad coarse{terrain.corners(column, row)[0], terrain.corners(right, row)[1],
                              terrain.corners(right, top)[2], terrain.corners(column, top)[3]};
            if (stride > 1) polygons.push_back(polygon_of(coarse, grass));
            if (stride > 1) continue;
            for (const Quad& face : terrain.faces(column, row)) polygons.push_back(polygon_of(face, grass));
        }
    }
    return polygons;
}

/// `first` is the number of its first part among the points of a frame.
Json animal_of(const Model& model, std::size_t first, int front) {
    const Coat coat = coat_of(model);
    const Anatomy anatomy{model, coat.girth, front};
    Json sticks = Json::array();
    for (const Joint& joint : model.joints) {
        sticks.push_back(
            {{"ends", {first + joint.part1, first + joint.part2}},
             {"radii",
              {math::round_to(anatomy.radius_towards(joint.part1, joint.part2), 3),
               math::round_to(anatomy.radius_towards(joint.part2, joint.part1), 3)}},
             {"colour", bytes_of(has_colour(joint.colour) ? glm::vec3{joint.colour} : glm::vec3{coat.skin})}});
    }
    return {{"sticks", sticks},
            {"first", first},
            {"parts", model.parts.size()},
            {"head", first + anatomy.head},
            {"size", anatomy.places[anatomy.head].radius},
            {"skin", bytes_of(coat.skin)},
            {"marks", bytes_of(coat.marks)},
            {"rings", coat.rings}};
}

class FrameRecorder {
public:
    explicit FrameRecorder(const SimulationSettings& settings) : settings_(settings) {}

    void add(const Pose& pose) {
        points_.insert(points_.end(), pose.positions.begin(), pose.positions.end());
        for (const Pose& other : pose.opponents)
            points_.insert(points_.end(), other.positions.begin(), other.positions.end());
        for (const ObjectPose& placed : pose.objects) {
            if (placed.object.is_fixed()) continue;
            points_.insert(points_.end(),
                           {placed.centre, placed.centre + placed.frame[0], placed.centre + placed.frame[1]});
        }
        std::size_t spot = 0;
        for (const FoodBall& ball : pose.food) {
            const double radius =
                0.7 * settings_.food.radius * math::pow(settings_.food.in_meals(std::max(ball.energy, 0.0)), 1.0 / 3);
            note_spot(spot++, ball.centre, ball.energy > 0 ? radius : 0, food_colour(ball.kind), false);
        }
        for (const Marker& marker : pose.markers) {
            const bool is_target = marker.kind == Marker::Kind::target;
            note_spot(spot++, marker.centre, marker.radius * (is_target ? 0.4 : 1), marker_colour(marker.kind),
                      !is_target);
        }
        ++frames_;
    }

    [[nodiscard]] Json finish() const {
        static_assert(sizeof(Vec3) == 3 * sizeof(double));
        return {{"frames", frames_},
                {"points", base64({reinterpret_cast<const char*>(points_.data()), points_.size() * sizeof(Vec3)})},
                {"spots", spots_}};
    }

private:
    void note_spot(std::size_t index, const Vec3& centre, double radius, const Colour& colour, bool is_ring) {
        if (index == spots_.size()) spots_.push_back({{"isRing", is_ring}, {"keys", Json::array()}});
        Json& keys = spots_[index]["keys"];
        const Json key{frames_, in_millimetres(centre), math::round_to(radius, 2), bytes_of(colour)};
        if (keys.empty() || !std::equal(std::next(key.begin()), key.end(), std::next(keys.back().cbegin())))
            keys.push_back(key);
    }

    const SimulationSettings& settings_;
    std::vector<Vec3> points_;
    Json spots_ = Json::array();
    int frames_ = 0;
};

/// `first` is the number of the first loose one's centre among the points of a frame.
Json things_of(std::span<const ObjectPose> objects, std::size_t first) {
    Json things = Json::array();
    for (const auto& [object, centre, frame] : objects) {
        Json faces = Json::array();
        for (Quad face : faces_of(object)) {
            if (object.shape == Shape::ball) break;
            for (Vec3& corner : face) corner = object.is_fixed() ? frame * corner : corner;
            faces.push_back(polygon_of(face, colour_of(object)));
        }
        things.push_back({{"point", object.is_fixed() ? Json{} : Json(first)},
                          {"centre", in_millimetres(centre)},
                          {"radius", object.shape == Shape::ball ? object.size.x / 2 : 0},
                          {"colour", bytes_of(colour_of(object))},
                          {"faces", faces}});
        first += object.is_fixed() ? 0 : 3;
    }
    return things;
}

}  // namespace

Result<Recording> record_life(const Model& model, const SimulationSettings& settings, std::uint64_t seed) {
    std::vector<const Model*> models{&model};
    if (settings.contest.is_on()) {
        models.clear();
        for (const Entrant& entrant : entrants_of(model, settings, 0)) models.push_back(entrant.model);
    }
    std::size_t parts = 0;
    for (const Model* one : models) parts += one->parts.size();
    const std::size_t points = (parts + 3 * static_cast<std::size_t>(settings.object_count()));
    const auto stride = static_cast<int>(1 + static_cast<std::uint64_t>(to_steps(settings.trial.duration)) * points /
                                                 most_recorded_points);

    Recording life;
    FrameRecorder recorder{settings};
    std::vector<Pose> opening;
    life.ending = trace_life(model, settings, seed, std::nullopt, [&](int step, const Trial& trial) {
        if (step % 20 == 0 && step <= 3 * steps_per_second) opening.push_back(pose_of(trial.creature(), trial.arena()));
        if (step % stride == 0) recorder.add(pose_of(trial.creature(), trial.arena()));
        if (step % stride == 0 || trial.is_over()) life.measures = trial.result().measures;
    });
    if (opening.empty()) return fail(life.ending);

    Json data = recorder.finish();
    std::size_t first = 0;
    for (const Model* one : models) {
        data["animals"].push_back(animal_of(*one, first, first == 0 ? find_front(model, opening) : 0));
        first += one->parts.size();
    }
    data["things"] = things_of(opening.front().objects, parts);
    data["stride"] = stride;
    data["relief"] = relief_of(settings.world.landscape);
    data["water"] = settings.world.water_level ? Json(*settings.world.water_level) : Json{};
    life.json = data.dump();
    return life;
}

}  // namespace phasmid
