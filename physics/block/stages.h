// The stages of a physics step that come before the solver and after it, for every lane of a rack.
#pragma once

#include "physics/block/rack.h"

namespace phasmid::block {

/// Water, gravity and drag.
template <class F>
[[gnu::flatten, gnu::noinline]] void apply_forces(Rack& rack) {
    const WholeOf<F>& whole = rack.whole.as<F>().front();
    const std::span<LinkOf<F>> links = rack.links.as<F>();
    for (int i = 0; i < std::ssize(links); ++i) {
        // Water comes first, or its drag would see the fall that buoyancy is about to cancel.
        if (rack.regime.has_water) whole.water.apply(links[i], rack.paddles.of<F>(i), rack.buoys.of<F>(i), whole.fall);
        Motion<F>& motion = links[i].motion;
        motion.velocity.z -= whole.fall;
        motion = {motion.velocity * whole.kept, motion.spin * whole.kept};
    }
}

/// Measures each hinge and steps its muscles. Calls `take(hinge, rows, parents, children)` with what it asks for.
template <class F>
void prepare_hinges(Rack& rack, const auto& take) {
    WholeOf<F>& whole = rack.whole.as<F>().front();
    const std::span<LinkOf<F>> links = rack.links.as<F>();
    const std::span<DriveOf<F>> drives = rack.drives.as<F>();
    const F dt = lanes::all<F>(rack.regime.dt);
    const F rate = lanes::all<F>(1 / rack.regime.dt);
    int end = 0;
    for (HingeOf<F>& hinge : rack.hinges.as<F>()) {
        const auto parents = rack.ends.among<F>(links, end);
        const auto children = rack.ends.among<F>(links, end + 1);
        take(hinge,
             hinge.prepare(parents, children, drives[end], drives[end + 1], rack.regime.overshoots, dt, rate,
                           whole.effort),
             parents, children);
        const F widest = lanes::max(hinge.gap_squared - hinge.slack_squared, whole.widest_gap_squared);
        whole.widest_gap_squared = hinge.stretch.rate > 0 ? widest : whole.widest_gap_squared;
        end += 2;
    }
}

template <class F>
[[gnu::flatten, gnu::noinline]] void advance_links(Rack& rack) {
    for (LinkOf<F>& link : rack.links.as<F>()) link.advance(lanes::all<F>(rack.regime.dt));
}

/// After the links have moved: finds the parts, and what of the ground they may touch in the next physics step.
template <class F>
[[gnu::flatten, gnu::noinline]] void locate_parts(Rack& rack) {
    const Regime& regime = rack.regime;
    const std::span<LinkOf<F>> links = rack.links.as<F>();
    FootingOf<F>* footings = rack.footings.table.as<F>().data();
    for (int i = 0; i < std::ssize(links); ++i) {
        const LinkOf<F>& link = links[i];
        for (PartOf<F>& part : rack.parts.of<F>(i)) {
            const Vector3<F> from = part.position;
            part.arm = link.axes * part.local_position;
            part.position = link.centre + part.arm;
            if (regime.ground == Ground::plain) find_plain(part, *footings);
            if (regime.ground == Ground::terrain) {
                const F reach = contact_margin + 2 * regime.dt * length(link.motion.velocity_at(part.arm));
                part.leeway -= length(part.position - from);
                lanes::for_each(part.is_there > 0 && !(part.leeway > reach), [&](int lane) {
                    find_terrain(part, footings, lane, *rack.terrains[lane], lanes::at(reach, lane));
                });
            }
            footings += regime.footings_per_part();
        }
    }
}

}  // namespace phasmid::block
