#include <fmt/core.h>

#include "base/text.h"
#include "cli/console.h"
#include "cli/selection.h"
#include "engine/sim/trial.h"

namespace phasmid {
namespace {

std::string header(const Model& model, bool with_parts) {
    std::string text = "step,time,x,y,z";
    for (std::size_t i = 0; i < model.brain.neurons.size(); ++i) text += fmt::format(",n{}", i);
    for (std::size_t i = 0; with_parts && i < model.parts.size(); ++i) text += fmt::format(",p{0}x,p{0}y,p{0}z", i);
    return text + "\n";
}

std::string row(int step, const Creature& creature, bool with_parts) {
    std::string text = fmt::format("{},{}", step, static_cast<double>(step) / steps_per_second);
    const auto add_point = [&](const Vec3& p) {
        text += fmt::format(",{},{},{}", format_real(p.x), format_real(p.y), format_real(p.z));
    };
    add_point(creature.body().centre_of_mass());
    for (const double output : creature.brain().outputs()) text += "," + format_real(output);
    for (int i = 0; with_parts && i < creature.body().part_count(); ++i) add_point(creature.body().position(i));
    return text + "\n";
}

}  // namespace

Exit trace_command(const Arguments& arguments) {
    Selection selection = select_specimens(arguments);
    const std::optional<Model> model = selection.first_model();
    if (!model) return selection.status;

    const Specimen& specimen = selection.specimens.front();
    const SimulationSettings& settings = specimen.settings->simulation;
    Simulation simulation{*model, settings, static_cast<std::uint64_t>(specimen.settings->seed), Detail::all_neurons};
    simulation.settle();
    std::string text = header(*model, arguments.parts);
    const int last = arguments.steps.value_or(to_steps(settings.trial.duration));
    for (int step = 0; step <= last; ++step) {
        if (step > 0) simulation.step();
        if (!simulation.is_stable()) {
            say(fmt::format("The trace ends early: the creature became unstable in step {}.\n", step));
            break;
        }
        text += row(step, simulation.creature(), arguments.parts);
        if (arguments.output.empty()) print(std::exchange(text, {}));
        if (step < last && !simulation.creature().is_alive()) {
            say(fmt::format("The trace ends early: the creature starved in step {}. See the `energy` settings.\n",
                            step));
            break;
        }
    }
    return deliver(text, arguments.output, selection.status);
}

}  // namespace phasmid
