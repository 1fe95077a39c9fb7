// Receptors and muscles. The network only carries their signals; engine/sim joins them to a body.
#include <algorithm>

#include "neuro/class_rows.h"

namespace phasmid {
namespace {

NodeClass receptor(std::string_view name, Organ organ, Site site, Interval range, std::string_view help,
                   std::vector<Parameter> parameters = {}) {
    return {.name = name,
            .help = help,
            .role = Role::receptor,
            .site = site,
            .organ = organ,
            .parameters = std::move(parameters),
            .range = range};
}

double signal(double sum) {
    return std::clamp(sum, -1.0, 1.0);
}

NodeClass muscle(std::string_view name, Organ organ, std::string_view help, std::vector<Parameter> parameters) {
    return {.name = name,
            .help = help,
            .role = Role::muscle,
            .site = Site::joint,
            .organ = organ,
            .parameters = std::move(parameters),
            .range = {-1, 1},
            .step = [](Node&, double sum) { return signal(sum); },
            .bound = [](const Parameters&, Interval sum) { return Interval{signal(sum.low), signal(sum.high)}; }};
}

NodeClass nose(std::string_view name, Scent scent, std::string_view help) {
    NodeClass type = receptor(name, Organ::smell, Site::part, {0, 1}, help);
    type.scent = scent;
    return type;
}

}  // namespace

std::vector<NodeClass> organ_classes() {
    constexpr Parameter pitch{"ry", 0, {-6.282, 6.282}, "turns its direction towards the part's z axis, in radians"};
    constexpr Parameter yaw{"rz", 0, {-6.282, 6.282}, "turns its direction towards the part's y axis, in radians"};
    constexpr Parameter whisker{"r", 1, {0, 1}, "length, as a share of the world's touch range"};
    constexpr std::string_view power = "power, which limits speed and force";
    return {
        muscle("|", Organ::bend, "bending muscle: swings its stick by signal × r × 180° about z",
               {{"p", 0.25, {0, 1}, power}, {"r", 1, {0, 1}, "range, as a share of ±180°"}}),
        muscle("@", Organ::rotate, "rotating muscle: turns its stick by signal × 180° about x",
               {{"p", 1, {0, 1}, power}}),
        receptor("G", Organ::joint_tilt, Site::joint, {-1, 1},
                 "tilt of the stick: 0 level, 1 pointing down, -1 pointing up"),
        receptor("Gpart", Organ::part_tilt, Site::part, {-1, 1},
                 "tilt angle of the part's x axis: 0 level, 1 pointing up, -1 pointing down", {pitch, yaw}),
        receptor("T", Organ::touch, Site::part, {-1, 1},
                 "a whisker along the part's x axis: -1 with nothing in reach, 0 at touch, then the depth",
                 {whisker, pitch, yaw}),
        receptor("Tcontact", Organ::touch, Site::part, {-1, 1}, "T with no whisker: -1 until the part itself touches"),
        receptor("Tproximity", Organ::touch, Site::part, {-1, 0}, "T's whisker alone, with no depth",
                 {whisker, pitch, yaw}),
        nose("S", Scent::all, "smell: the sum of energy / distance² / 100 over all food and other creatures"),
        nose("S0", Scent::creatures, "the smell of other creatures alone, of which a trial has none"),
        nose("S1", Scent::food, "the smell of food alone"),
        receptor("Water", Organ::water, Site::part, {0, unbounded}, "depth under water in metres, 0 above it"),
        receptor("Energy", Organ::energy, Site::anywhere, {0, unbounded}, "energy left: 1 at birth, 0 at death"),
    };
}

}  // namespace phasmid
