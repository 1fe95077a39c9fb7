#include "engine/settings/rows/task_rows.h"

#include "base/format.h"
#include "base/text.h"
#include "engine/settings/opponents.h"
#include "engine/trial/task.h"

namespace phasmid {
namespace {

constexpr std::size_t most_events = 1000;

void add_courses(TableBuilder& t) {
    PathSettings& path = t.sample.simulation.path;
    t.section("path", read_by::trials);
    t.add("points", path.points, "The corners of a line to follow, for the measures `progress` and `stray`.",
          {-1e6, 1e6}, "m");
    t.add("radius", path.radius, "Progress counts while the creature's centre is this near the line.", {0.01, 1e4}, "m")
        .only(where("with a path", [](const SimulationSettings& s) { return !s.path.points.empty(); }));

    DrillSettings& drill = t.sample.simulation.drill;
    t.section("drill", read_by::trials,
              where("with a drill", [](const SimulationSettings& s) { return s.drill.heading_time > 0; }));
    t.add("heading_time", drill.heading_time,
          "`Mind`, `Temper` and `Will` read a new random heading this often, for the measure `followed`; 0 for no "
          "drill.",
          {0, day}, "s")
        .only({});
    t.add("headings", drill.headings, "Headings between one halt and the next.", {1, 1e6});
    t.add("halt_time", drill.halt_time, "For this long they read no heading and no urgency, for the measure `fidget`.",
          {0, day}, "s");
}

void add_target(TableBuilder& t) {
    using Motion = TargetSettings::Motion;
    TargetSettings& target = t.sample.simulation.target;
    const Proviso roaming = where("with one that wanders or flees", [](const SimulationSettings& s) {
        return s.target.motion == Motion::wander || s.target.motion == Motion::flee;
    });
    t.section("target", read_by::trials,
              where("with a target", [](const SimulationSettings& s) { return s.target.motion != Motion::none; }));
    t.add_choice("motion", target.motion, {"none", "wander", "flee", "route"},
                 "A target to catch or to follow. It wanders at random, flees from the nearest creature, or goes round "
                 "its `points`.")
        .only({});
    t.add("speed", target.speed, "How fast it goes; with 0 it stays put.", {0, 100}, "m/s");
    t.add("radius", target.radius, "A part that is this near touches it.", {0.01, 100}, "m");
    t.add("distance", target.distance, "It starts this far from the origin, in a random direction.", {0, 1e4}, "m")
        .only(roaming);
    t.add("spread", target.spread, "It stays within this distance of the origin in x and in y.", {1, 1e5}, "m")
        .only(roaming);
    t.add("turning", target.turning, "The fastest that it turns.", {0, 100}, "rad/s").only(roaming);
    t.add("points", target.points, "The corners of its route. z counts from the ground.", {-1e6, 1e6}, "m")
        .only(where("with a route", [](const SimulationSettings& s) { return s.target.motion == Motion::route; }));
}

void add_home(TableBuilder& t) {
    HomeSettings& home = t.sample.simulation.home;
    t.section("home", read_by::trials);
    t.add("places", home.places, "The goals that loose objects are to be brought to. The objects take them in turn.",
          {-1e6, 1e6}, "m");
    t.add("distance", home.distance, "Or each has its own, this far from it in a random direction; 0 for none.",
          {0, 1e4}, "m")
        .only(where("without `home.places`", [](const SimulationSettings& s) { return s.home.places.empty(); }));
    t.add("radius", home.radius, "An object is home once its centre is this near, as seen from above.", {0.01, 1e4},
          "m")
        .only(where("with a home", [](const SimulationSettings& s) { return s.home.is_on(); }));
}

Status check_times(const SettingValue& value) {
    if (std::get<Reals>(value).size() <= most_events) return {};
    return fail(fmt::format("there can be at most {} such events", most_events));
}

void add_events(TableBuilder& t) {
    EventSettings& events = t.sample.simulation.events;
    t.section("events", read_by::trials);
    const auto add_times = [&](std::string_view name, Reals EventSettings::* times, std::string_view help) {
        t.add(name, events.*times, help, {0, day}, "s").check = check_times;
        return Proviso{fmt::format("with `events.{}`", name),
                       [times](const Settings& s, Job) { return !(s.simulation.events.*times).empty(); }};
    };
    const Proviso shoves =
        add_times("shove_times", &EventSettings::shove_times, "At each of these scored times, the creature is shoved.");
    t.add("shove_speed", events.shove_speed, "What that adds to its velocity.", {0, 50}, "m/s").only(shoves);
    t.add("shove_heading", events.shove_heading, "Its direction, anticlockwise from x; none for a random one.",
          {-360, 360}, "°")
        .only(shoves);
    const Proviso failures =
        add_times("failure_times", &EventSettings::failure_times, "At each, a muscle goes slack for good.");
    t.add("muscles", events.muscles,
          "Which, each time: counted from 0 among its muscles, and round again; -1 for a random one.", {-1, 1e6})
        .only(failures);
    const Proviso losses = add_times("loss_times", &EventSettings::loss_times,
                                     "At each, it loses a stick, and the smaller of the two pieces which that joins.");
    t.add("sticks", events.sticks, "Which, likewise, among those that are left and in no loop.", {-1, 1e6})
        .only(losses);
    const Proviso changes =
        add_times("ground_times", &EventSettings::ground_times, "At each, the ground's grip changes.");
    t.add("frictions", events.frictions, "To what, each time, as `world.friction`.", {0, 10}).only(changes).check =
        [](const SettingValue& value) { return check_has_values(value); };
}

void add_opponents(TableBuilder& t) {
    Setting& row = t.add_row("opponents", Setting::Kind::texts,
                             "Genotypes, each of which a creature meets in a life of its own; with none, it meets "
                             "itself. `--against` takes them from any input.",
                             {}, {});
    row.check = [](const SettingValue& value) { return check_opponents(std::get<Texts>(value)); };
    row.get = [](const Settings& s) {
        Texts genotypes;
        for (const ContestSettings::Opponent& opponent : s.simulation.contest.opponents)
            genotypes.push_back(opponent.genotype);
        return SettingValue{genotypes};
    };
    row.put = [](Settings& s, const SettingValue& value) {
        s.simulation.contest.opponents.clear();
        for (const std::string& genotype : std::get<Texts>(value)) add_opponent(s.simulation.contest, genotype, {});
    };
}

Status check_deciding_measure(const SettingValue& value) {
    Texts names;
    for (const MeasureInfo& measure : measure_table()) {
        if (measure.name != "won" && measure.name != "lost" && measure.name != "margin")
            names.emplace_back(measure.name);
    }
    const auto& name = std::get<std::string>(value);
    if (std::ranges::count(names, name) > 0) return {};
    return fail(fmt::format("`{}` is no measure that can decide a contest", name),
                suggest(name, names, "`phasmid reference measures` lists them"));
}

void add_contest(TableBuilder& t) {
    using Game = ContestSettings::Game;
    ContestSettings& contest = t.sample.simulation.contest;
    t.section("contest", read_by::trials,
              where("with a `contest.game`", [](const SimulationSettings& s) { return s.contest.is_on(); }));
    t.add_choice("game", contest.game, {"none", "sumo", "chase", "most"},
                 "Who wins: the last in the ring; a hunter that reaches its prey in time, and else the prey; or the "
                 "one with the most of a measure.")
        .only({});
    t.add("creatures", contest.creatures, "How many meet at once.", {0, 16}).check = [](const SettingValue& value) {
        return std::get<std::int64_t>(value) < 2
                   ? fail("a contest needs at least two creatures", "for none, leave out `contest.game`")
                   : Status{};
    };
    add_opponents(t);
    t.add_choice("side", contest.side, {"both", "first", "second"},
                 "The side that the creature takes. The first hunts in a chase. With both, its lives take turns.")
        .only({});
    t.add("gap", contest.gap, "Between the circles that hold the bodies, as they start.", {0.1, 1e4}, "m");
    t.add("reach", contest.reach, "Two touch once a part of one is this near a stick of the other.", {0.01, 100}, "m");
    t.add("radius", contest.radius, "Of the ring. A creature is out once its centre of mass is beyond it.", {0.1, 1e4},
          "m")
        .only(where("in sumo", [](const SimulationSettings& s) { return s.contest.game == Game::sumo; }));
    t.add("measure", contest.measure, "The measure that decides.")
        .only(where("in the game `most`", [](const SimulationSettings& s) { return s.contest.game == Game::most; }))
        .check = check_deciding_measure;
}

}  // namespace

void add_task_settings(TableBuilder& t) {
    for (const auto add : {add_courses, add_target, add_home, add_events, add_contest}) add(t);
}

}  // namespace phasmid
