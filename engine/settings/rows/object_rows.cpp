#include "engine/settings/rows/object_rows.h"

#include "base/format.h"
#include "engine/sim/objects.h"

namespace phasmid {
namespace {

using ShapeSettings = ObjectSettings SimulationSettings::*;

Status check_some(const SettingValue& value) {
    return check_has_values(value, "give one for all the objects, or one for each");
}

Status check_masses(const SettingValue& value) {
    for (const double mass : std::get<Reals>(value)) {
        if (mass > 0 && mass < least_object_mass)
            return fail(fmt::format("a loose object weighs at least {} kg", least_object_mass), "with 0 it is fixed");
    }
    return check_some(value);
}

Status check_places(const SettingValue& value) {
    if (std::ssize(std::get<std::vector<Vec3>>(value)) <= most_objects_of_a_shape) return {};
    return fail(fmt::format("there can be at most {} places", most_objects_of_a_shape));
}

void add_diameter(TableBuilder& t) {
    Setting& row = t.add_row("size", Setting::Kind::reals, "Diameter.", {least_object_size, greatest_object_size}, "m");
    row.check = check_some;
    row.get = [](const Settings& s) {
        Reals diameters;
        for (const Vec3& size : s.simulation.balls.size) diameters.push_back(size.x);
        return SettingValue{diameters};
    };
    row.put = [](Settings& s, const SettingValue& value) {
        s.simulation.balls.size.clear();
        for (const double diameter : std::get<Reals>(value)) s.simulation.balls.size.emplace_back(diameter);
    };
}

/// A ball has no `size_help`, and no heading.
void add_shape(TableBuilder& t, std::string_view name, ShapeSettings shape, std::string_view size_help) {
    const auto with = [&](std::string_view words, bool (*holds)(const ObjectSettings&, const WorldSettings&)) {
        return Proviso{fmt::format(fmt::runtime(words), name),
                       [=](const Settings& s, Job) { return holds(s.simulation.*shape, s.simulation.world); }};
    };
    const Proviso with_count = with("with a `{}.count`", [](const auto& some, const auto&) { return some.count > 0; });
    ObjectSettings& own = t.sample.simulation.*shape;
    t.section(name, read_by::lives, with("with {}", [](const auto& some, const auto&) { return some.total() > 0; }));
    t.add("places", own.places, "One stands with the middle of its bottom at each of these. z counts from the ground.",
          {-1e4, 1e4}, "m")
        .only({})
        .check = check_places;
    t.add("count", own.count, "Further ones, at random places and headings.", {0, most_objects_of_a_shape}).only({});
    t.add("spread", own.spread, "Those lie within this distance of the origin in x and in y.", {0, 1e4}, "m")
        .only(with_count);
    t.add("clearing", own.clearing, "And this far from it, where there is room.", {0, 1e4}, "m").only(with_count);
    if (size_help.empty()) {
        add_diameter(t);
    } else {
        t.add("size", own.size, size_help, {least_object_size, greatest_object_size}, "m").check = check_some;
        t.add("heading", own.heading, "Of one at a given place, anticlockwise from x.", {-360, 360}, "°")
            .only(with("with `{}.places`", [](const auto& some, const auto&) { return !some.places.empty(); }))
            .check = check_some;
    }
    t.add("mass", own.mass, "With 0 it is fixed.", {0, 1e4}, "kg").check = check_masses;
    t.add("friction", own.friction, "Times that of what it touches, it gives the coefficient.", {0, 10}).check =
        check_some;
    t.add("density", own.density, "Below 1 it floats.", {0.05, 100})
        .only(with("with {} and water",
                   [](const auto& some, const auto& world) { return some.total() > 0 && world.water_level; }))
        .check = check_some;
}

}  // namespace

void add_object_settings(TableBuilder& t) {
    add_shape(t, "balls", &SimulationSettings::balls, {});
    add_shape(t, "boxes", &SimulationSettings::boxes, "Length, width and height.");
    add_shape(t, "ramps", &SimulationSettings::ramps, "Length, width and height. It rises along its length.");
}

}  // namespace phasmid
