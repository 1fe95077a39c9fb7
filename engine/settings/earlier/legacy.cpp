#include "engine/settings/earlier/legacy.h"

namespace phasmid {
namespace {

/// There were two muscle laws, each with its constants. A further world or a stage inherits them.
struct MuscleLaws {
    bool is_strong = false;
    toml::table gentle{{"speed", 9}, {"acceleration", 54}, {"stiffness", 720}, {"damping", 18}, {"torque", 216}};
    toml::table strong{{"speed", 36}, {"acceleration", 216}, {"stiffness", 216}, {"damping", 5.4}, {"torque", 1800}};
};

void put_in(toml::table& world, std::string_view section, std::string_view name, const toml::node& value) {
    if (toml::table* own = world.emplace<toml::table>(section).first->second.as_table())
        own->insert_or_assign(name, value);
}

/// And the section, if that is then empty.
void take_out(toml::table& world, std::string_view section, std::string_view name) {
    toml::table* own = world[section].as_table();
    if (own != nullptr && own->erase(name) > 0 && own->empty()) world.erase(section);
}

void take_constants(toml::table& constants, const toml::table* given) {
    if (given == nullptr) return;
    for (const auto& [name, value] : *given) constants.insert_or_assign(name, value);
}

void upgrade_world(toml::table& world, MuscleLaws laws) {
    const bool was_strong = laws.is_strong;
    if (const auto law = world["physics"]["muscle"].value<std::string>(); law == "gentle" || law == "framsticks") {
        laws.is_strong = law == "framsticks";
        take_out(world, "physics", "muscle");
    }
    take_constants(laws.gentle, world["muscle"]["gentle"].as_table());
    take_constants(laws.strong, world["muscle"]["framsticks"].as_table());
    take_out(world, "muscle", "framsticks");
    if (was_strong || laws.is_strong) {
        put_in(world, "muscle", "gentle", laws.is_strong ? laws.strong : laws.gentle);
        put_in(world, "legacy", "overshoot", toml::value{laws.is_strong});
    }
    for (const std::string_view name : {"touch_depth", "cap_water"}) {
        const toml::node* value = world["receptors"][name].node();
        if (value == nullptr) continue;
        put_in(world, "legacy", name, *value);
        take_out(world, "receptors", name);
    }
    for (const std::string_view kind : {"worlds", "stages"}) {
        if (!world[kind].is_table()) continue;
        for (const auto& [name, changes] : *world[kind].as_table()) {
            if (changes.is_table()) upgrade_world(*changes.as_table(), laws);
        }
    }
}

}  // namespace

void add_legacy_settings(TableBuilder& t) {
    SimulationSettings& simulation = t.sample.simulation;
    t.section("legacy", read_by::lives);
    t.add("dn_sinks", simulation.world.buoyancy_sinks, "In Bullet a higher `dn` sinks, so `W` floats.");
    t.add("rows_ascend", simulation.world.landscape.rows_ascend, "A map's first row has the least y.");
    t.add("cap_smell", simulation.receptors.cap_smell, "`S`, `S0` and `S1` stop at 1.");
    t.add("cap_water", simulation.receptors.cap_water, "`Water` stops at 1.");
    t.add("touch_depth", simulation.receptors.touch_depth, "`T` reads this much more in contact.", {0, 1}, "m");
    t.add("overshoot", simulation.physics.muscles_overshoot, "In Bullet a muscle does not brake before its goal.");
}

Status upgrade_keys(toml::table& table, const SimulationSettings& so_far) {
    if (so_far.has_springs() && (table["physics"]["muscle"] || table["muscle"]["framsticks"])) {
        return fail("this changes a muscle law of Phasmid 0.1.0, but what it builds on has `springs` now",
                    "take those keys out, or start from the experiment.toml of an old run");
    }
    MuscleLaws laws{.is_strong = so_far.physics.muscles_overshoot};
    const auto [speed, acceleration, stiffness, damping, torque] = so_far.physics.muscle;
    (laws.is_strong ? laws.strong : laws.gentle) = toml::table{{"speed", speed},
                                                               {"acceleration", acceleration},
                                                               {"stiffness", stiffness},
                                                               {"damping", damping},
                                                               {"torque", torque}};
    upgrade_world(table, laws);
    if (table["genotype"]["f1_modifiers"] == "modern")
        put_in(table, "genotype", "f1_modifiers", toml::value{"modern-0.1"});
    return {};
}

}  // namespace phasmid
