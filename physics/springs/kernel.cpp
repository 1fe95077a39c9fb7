#include "physics/springs/kernel.h"

namespace phasmid::springs {
namespace {

template <class F>
WayOut<F> way_out(const Rack& rack, PartOf<F>& part) {
    WayOut<F> out;
    if (rack.is_open_plain) {
        out.depth = lanes::max(-part.position.z, F{});
        return {{F{}, F{}, out.depth}, {F{}, F{}, lanes::all<F>(1.0)}, out.depth};
    }
    part.leeway -= length(part.velocity);
    lanes::for_each(part.lightness > 0 && !(part.leeway > 0), [&](int lane) {
        const Terrain::Surfaces surfaces = rack.terrains[lane]->near(to_vec(part.position.at(lane)), 0);
        Double3 way;
        for (int i = 0; i < surfaces.count; ++i)
            way -= surfaces.items[i].distance * from_vec<double>(surfaces.items[i].normal);
        out.way.set(lane, way);
        lanes::set(part.leeway, lane, surfaces.leeway);
    });
    out.depth = length(out.way);
    if (lanes::any(out.depth > 0)) out.normal = out.way / out.depth;
    return out;
}

template <class F>
[[gnu::flatten, gnu::noinline]] void pull_sticks(Rack& rack) {
    const std::span<PartOf<F>> parts = rack.parts.as<F>();
    const std::span<MuscleOf<F>> muscles = rack.muscles.as<F>();
    const F* water_level = rack.has_water ? &rack.around.as<F>().front().water_level : nullptr;
    int end = 0;
    for (StickOf<F>& stick : rack.sticks.as<F>()) {
        stick.pull(rack.ends.among<F>(parts, end), rack.ends.among<F>(parts, end + 1), muscles[end], muscles[end + 1],
                   water_level);
        end += 2;
    }
}

template <class F>
[[gnu::flatten, gnu::noinline]] void move_parts(Rack& rack) {
    for (PartOf<F>& part : rack.parts.as<F>()) part.move(rack.around.as<F>().front(), way_out(rack, part));
}

}  // namespace

template <Instructions With>
void step_rack(Rack& rack) {
    using F = lanes::Of<double, width_of<double>(With)>;
    pull_sticks<F>(rack);
    move_parts<F>(rack);
}

template void step_rack<Instructions::PHASMID_KERNEL>(Rack& rack);

}  // namespace phasmid::springs
