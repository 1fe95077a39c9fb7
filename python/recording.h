// A creature's state, row after row, on its way to NumPy.
#pragma once

#include "engine/sim/creature.h"
#include "python/bridge.h"

namespace phasmid::python {

struct Recording {
    std::vector<double> centres;
    std::vector<double> outputs;
    std::vector<double> positions;
    std::vector<double> velocities;
    std::vector<double> contacts;

    void add(const Creature& creature) {
        const Body& body = creature.body();
        append_point(centres, body.centre_of_mass());
        outputs.insert(outputs.end(), creature.brain().outputs().begin(), creature.brain().outputs().end());
        for (int part = 0; part < body.part_count(); ++part) {
            append_point(positions, body.position(part));
            append_point(velocities, body.velocity(part));
            contacts.push_back(body.touches_ground(part) ? 1 : 0);
        }
    }

    [[nodiscard]] py::tuple to_python() const {
        return py::make_tuple(as_bytes(centres), as_bytes(outputs), as_bytes(positions), as_bytes(velocities),
                              as_bytes(contacts));
    }
};

}  // namespace phasmid::python
