// Receptors and muscles. The network only carries their signals; engine/sim joins them to a body.
#include "neuro/organ_classes.h"

#include <algorithm>

#include "neuro/class_rows.h"
#include "neuro/laws.h"

namespace phasmid {
namespace {

/// What the receptors that sense one thing have in common.
struct Sensor {
    std::string_view sense;
    Site site = Site::part;
    Mark mark = Mark::none;
    unsigned colour = 0;
};

NodeClass receptor(std::string_view name, const Sensor& sensor, Interval range, std::string_view help,
                   std::vector<Parameter> parameters = {}) {
    return {.name = name,
            .help = help,
            .role = Role::receptor,
            .site = sensor.site,
            .sense = sensor.sense,
            .mark = sensor.mark,
            .colour = sensor.colour,
            .parameters = std::move(parameters),
            .range = range};
}

double signal(double sum) {
    return std::clamp(sum, -1.0, 1.0);
}

NodeClass muscle(std::string_view name, Organ organ, std::string_view help, std::vector<Parameter> parameters) {
    return following<Law::muscle>(
        {.name = name,
         .help = help,
         .role = Role::muscle,
         .site = Site::joint,
         .organ = organ,
         .mark = organ == Organ::bend ? Mark::bellies : Mark::collar,
         .colour = organ == Organ::bend ? 0xEE5F4BU : 0xA678F5U,
         .parameters = std::move(parameters),
         .range = {-1, 1},
         .bound = [](const Parameters&, Interval sum) { return Interval{signal(sum.low), signal(sum.high)}; }});
}

NodeClass nose(std::string_view name, Scent scent, std::string_view help) {
    NodeClass type = receptor(name, {"smell", Site::part, Mark::antennae, 0xF08CD0}, {0, unbounded}, help);
    type.scent = scent;
    return type;
}

constexpr auto sight_names = std::to_array<std::string_view>({"anything", "ground", "object", "food", "creature"});
constexpr auto axis_names = std::to_array<std::string_view>({"bend", "rotate"});

constexpr Parameter choice(std::string_view name, std::span<const std::string_view> names, std::string_view help,
                           bool mutates = true) {
    return {name, 0, {0, static_cast<double>(names.size() - 1)}, help, true, names, mutates};
}

/// One that Framsticks lacks. On a joint, it reads about one of the joint's axes.
NodeClass own(NodeClass type) {
    type.family = Family::phasmid;
    if (type.site == Site::joint) type.is_handed = [](const Parameters&) { return true; };
    return type;
}

}  // namespace

std::vector<NodeClass> organ_classes() {
    constexpr Parameter pitch{"ry", 0, {-6.282, 6.282}, "turns its direction towards the part's z axis, in radians"};
    constexpr Parameter yaw{"rz", 0, {-6.282, 6.282}, "turns its direction towards the part's y axis, in radians"};
    constexpr Parameter whisker{"r", 1, {0, 1}, "length, as a share of the world's touch range"};
    constexpr Parameter target = choice("of", target_names,
                                        "the nearest of what; `goal` is what the task is about, and `home` where an "
                                        "object should go, or the middle of a contest",
                                        false);
    constexpr Parameter axis = choice("axis", axis_names, "that of the `|` muscle, or of the `@`");
    constexpr Sensor touch{"touch", Site::part, Mark::whisker, 0xF5E6C8};
    constexpr std::string_view power = "power, which limits speed and force";
    return {
        muscle("|", Organ::bend, "bending muscle: swings its stick by signal × r × 180° about z",
               {{"p", 0.25, {0, 1}, power}, {"r", 1, {0, 1}, "range, as a share of ±180°"}}),
        muscle("@", Organ::rotate, "rotating muscle: turns its stick by signal × 180° about x",
               {{"p", 1, {0, 1}, power}}),
        receptor("G", {"joint_tilt", Site::joint, Mark::plumb_line, 0x2FB8C9}, {-1, 1},
                 "tilt of the stick: 0 level, 1 pointing down, -1 pointing up"),
        receptor("Gpart", {"part_tilt", Site::part, Mark::spirit_level, 0x2FC9A0}, {-1, 1},
                 "tilt angle of the part's x axis: 0 level, 1 pointing up, -1 pointing down", {pitch, yaw}),
        receptor("T", touch, {-1, 1},
                 "a whisker along the part's x axis: -1 with nothing in reach, 0 at touch, then the depth",
                 {whisker, pitch, yaw}),
        receptor("Tcontact", touch, {-1, 1}, "T with no whisker: -1 until the part itself touches"),
        receptor("Tproximity", touch, {-1, 0}, "T's whisker alone, with no depth", {whisker, pitch, yaw}),
        nose("S", Scent::all, "smell: the sum of energy / distance² / 100 over all food and other creatures"),
        nose("S0", Scent::creatures, "the smell of other creatures alone"),
        nose("S1", Scent::food, "the smell of food alone"),
        receptor("Water", {"water", Site::part, Mark::droplet, 0x4C9BFF}, {0, unbounded},
                 "depth under water in metres, 0 above it"),
        receptor("Energy", {"energy", Site::anywhere, Mark::ball, 0xFFC233}, {0, unbounded},
                 "energy left: 1 at birth, 0 at death"),
        own(receptor(
            "Bearing", {"bearing", Site::part, Mark::eye, 0xFFD23F}, {-1, 1},
            "the cosine between its direction and the way to a target: 1 straight at it, 0 square to it or with none",
            {target, pitch, yaw})),
        own(receptor("Near", {"near", Site::part, Mark::antennae, 0xFFD23F}, {0, 1},
                     "1 / (1 + distance) of a target, in metres; 0 with none", {target})),
        own(receptor("Compass", {"compass", Site::part, Mark::needle, 0xE8443A}, {-1, 1},
                     "the cosine between its direction and the world's x axis", {pitch, yaw})),
        own(receptor("Velocity", {"velocity", Site::part, Mark::vane, 0x8FD14F}, {-unbounded, unbounded},
                     "the part's speed along its direction, in m/s", {pitch, yaw})),
        own(receptor(
            "Eye", {"eye", Site::part, Mark::ray, 0x58C4F6}, {0, 1},
            "casts a ray: from 1 for a hit close by to 0 at the range of sight, or if the hit is of another kind",
            {choice("sees", sight_names, "the kind of thing that it answers to"), pitch, yaw})),
        own(receptor("Angle", {"angle", Site::joint, Mark::dial, 0x6C8CFF}, {-unbounded, unbounded},
                     "how far the stick has turned from rest, over 180°", {axis})),
        own(receptor("Load", {"load", Site::joint, Mark::dial, 0xFF7A59}, {-1, 1},
                     "the pull of the muscle's spring, as a share of the most that a muscle exerts", {axis})),
    };
}

}  // namespace phasmid
