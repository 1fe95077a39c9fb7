#include "engine/trial/trace.h"

#include "base/format.h"
#include "base/text.h"
#include "cli/console.h"
#include "cli/selection.h"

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
    Selection selection = select_inputs(arguments, Job::life);
    const std::optional<Model> model = selection.first_model();
    if (!model) return selection.status;

    const Settings& settings = *selection.inputs.front().settings;
    std::string text = header(*model, arguments.parts);
    const std::string ending =
        trace_life(*model, settings.simulation, settings.seed, arguments.steps, [&](int step, const Trial& trial) {
            text += row(step, trial.creature(), arguments.parts);
            if (arguments.output.empty()) print(std::exchange(text, {}));
        });
    if (!ending.empty()) say(ending + "\n");
    return write_result(text, arguments, selection.status);
}

}  // namespace phasmid
