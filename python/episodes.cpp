// What phasmid.gym steps, and draws.
#include "engine/score/episodes.h"

#include "base/math.h"
#include "base/text.h"
#include "engine/run/input_actions.h"
#include "engine/settings/unread.h"
#include "engine/sim/pose.h"
#include "engine/trial/seating.h"
#include "python/bridge.h"

namespace phasmid::python {
namespace {

/// An array that the package has made, with this many items.
template <class Item>
std::span<Item> items_of(const py::buffer& array, std::size_t count) {
    const py::buffer_info info = array.request(!std::is_const_v<Item>);
    if (static_cast<std::size_t>(info.size) != count || info.itemsize != sizeof(Item) ||
        info.strides.back() != sizeof(Item))
        throw py::value_error{"an array has the wrong size"};
    return {static_cast<Item*>(info.ptr), count};
}

/// Rows of eight numbers: two ends, a radius and a `Look`.
class Sketch {
public:
    enum Look { ground, creature, opponent, object, food, target, home, ring };

    explicit Sketch(const Terrain& terrain) : terrain_(terrain) {}

    void add(const Vec3& from, const Vec3& to, double radius, Look look) {
        append_point(rows, from);
        append_point(rows, to);
        rows.insert(rows.end(), {radius, static_cast<double>(look)});
    }

    void add_grid(const Vec3& around) {
        constexpr int reach = 12;
        constexpr double cell = 2;
        for (int i = 0; i < 4 * reach * reach; ++i) {
            const int column = i % (2 * reach) - reach;
            const int row = i / (2 * reach) - reach;
            const Vec3 corner = cell * (glm::round(around / cell) + Vec3{column, row, 0});
            for (const Vec3& side : {Vec3{cell, 0, 0}, Vec3{0, cell, 0}})
                add(on_ground(corner), on_ground(corner + side), 0.02, ground);
        }
    }

    void add_body(const Model& model, const Pose& pose, Look look) {
        for (const Joint& joint : model.joints)
            add(pose.positions[joint.part1], pose.positions[joint.part2], 0.09, look);
    }

    void add_object(const ObjectPose& pose) {
        if (pose.object.shape == Shape::ball) return add(pose.centre, pose.centre, pose.object.size.x / 2, object);
        for (const Quad& face : faces_of(pose.object)) {
            for (std::size_t i = 0; i < face.size(); ++i)
                add(pose.centre + pose.frame * face[i], pose.centre + pose.frame * face[(i + 1) % face.size()], 0.04,
                    object);
        }
    }

    void add_marker(const Marker& marker) {
        constexpr int pieces = 32;
        if (marker.kind == Marker::Kind::target) return add(marker.centre, marker.centre, marker.radius, target);
        const auto rim = [&](int i) {
            return on_ground(marker.centre + marker.radius * frame_from_angles({0, 0, 2 * math::pi * i / pieces})[0]);
        };
        for (int i = 0; i < pieces; ++i) add(rim(i), rim(i + 1), 0.08, marker.kind == Marker::Kind::home ? home : ring);
    }

    std::vector<double> rows;

private:
    [[nodiscard]] Vec3 on_ground(const Vec3& point) const {
        return {point.x, point.y, terrain_.height(point.x, point.y)};
    }

    const Terrain& terrain_;
};

Model commandable_model(const Input& input) {
    Model model = or_raise(input.grow());
    or_raise(check_simulation(input.settings->simulation, Job::score));
    if (acting_muscles(model).empty()) throw Error{{.message = printable(input.name) + " has no muscle to command"}};
    if (!input.settings->fitness_function.empty())
        throw Error{
            {.message = "its fitness is a Python function's, so there is no reward", .hint = "set `fitness.maximize`"}};
    return model;
}

/// It keeps the GIL, so that two threads cannot step one at once.
class BoundEpisodes {
public:
    BoundEpisodes(const Input& input, int count)
        : input_(input), episodes_(commandable_model(input), *input.settings, count), count_(count) {}

    [[nodiscard]] std::vector<std::tuple<std::string, double, double>> readings() const {
        std::vector<std::tuple<std::string, double, double>> all;
        for (const auto& [name, range] : episodes_.readings()) all.emplace_back(name, range.low, range.high);
        return all;
    }

    void begin(const std::vector<int>& numbers, const std::vector<std::int64_t>& layouts) {
        if (numbers.size() != layouts.size()) throw py::value_error{"each episode needs a layout"};
        for (const int number : numbers) check_number(number);
        episodes_.begin(numbers, layouts);
    }

    void step(const py::buffer& signals, const py::buffer& rewards, const py::buffer& endings) {
        check_begun();
        episodes_.step(items_of<const double>(signals, count_ * episodes_.muscles()), items_of<double>(rewards, count_),
                       items_of<Episodes::Ending>(endings, count_));
    }

    void observe(const py::buffer& observations) const {
        check_begun();
        episodes_.observe(items_of<float>(observations, count_ * episodes_.readings().size()));
    }

    [[nodiscard]] std::string result(int number) const {
        const TrialResult so_far = trial(number).result();
        return evaluation_json(input_, episodes_.model(), Evaluator{*input_.settings}.combine({&so_far, 1}));
    }

    /// The point to look at, how far from it the sights reach, and a sketch.
    [[nodiscard]] py::tuple sketch(int number) const {
        const Arena& arena = trial(number).arena();
        const Pose pose = pose_of(trial(number).creature(), arena);
        const Vec3 focus = pose.focus();
        double reach = 0;
        for (const Vec3& point : pose.sights()) reach = std::max(reach, glm::distance(point, focus));
        Sketch drawn{arena.world.terrain()};
        drawn.add_grid(focus);
        for (const Marker& marker : pose.markers) drawn.add_marker(marker);
        for (const ObjectPose& object : pose.objects) drawn.add_object(object);
        for (const FoodBall& ball : pose.food) {
            if (ball.energy > 0) drawn.add(ball.centre, ball.centre, arena.settings.food.radius, Sketch::food);
        }
        drawn.add_body(episodes_.model(), pose, Sketch::creature);
        const std::vector<Entrant> entrants = entrants_of(episodes_.model(), arena.settings, 0);
        for (std::size_t i = 1; i < entrants.size(); ++i)
            drawn.add_body(*entrants[i].model, pose.opponents[i - 1], Sketch::opponent);
        return py::make_tuple(std::array{focus.x, focus.y, focus.z}, reach, as_bytes(drawn.rows));
    }

private:
    void check_number(int number) const {
        if (number < 0 || number >= static_cast<int>(count_)) throw py::index_error{"there is no such episode"};
    }

    [[nodiscard]] const Trial& trial(int number) const {
        check_number(number);
        if (episodes_.trial(number) == nullptr) throw std::runtime_error{"call reset() first"};
        return *episodes_.trial(number);
    }

    void check_begun() const {
        for (int number = 0; number < static_cast<int>(count_); ++number) std::ignore = trial(number);
    }

    Input input_;
    Episodes episodes_;
    std::size_t count_;
};

}  // namespace

void bind_episodes(py::module_& module) {
    py::class_<BoundEpisodes>(module, "Episodes")
        .def(py::init<const Input&, int>())
        .def("readings", &BoundEpisodes::readings)
        .def("begin", &BoundEpisodes::begin)
        .def("step", &BoundEpisodes::step)
        .def("observe", &BoundEpisodes::observe)
        .def("result", &BoundEpisodes::result)
        .def("sketch", &BoundEpisodes::sketch);
}

}  // namespace phasmid::python
