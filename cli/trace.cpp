#include "engine/trial/trace.h"

#include "base/format.h"
#include "base/text.h"
#include "cli/console.h"
#include "cli/selection.h"

namespace phasmid {
namespace {

std::string header(const Model& model, const Arguments& wanted) {
    std::string text = "step,time,x,y,z";
    for (std::size_t i = 0; i < model.brain.neurons.size(); ++i) text += fmt::format(",n{}", i);
    for (std::size_t i = 0; wanted.parts && i < model.parts.size(); ++i) text += fmt::format(",p{0}x,p{0}y,p{0}z", i);
    for (std::size_t i = 0; wanted.velocities && i < model.parts.size(); ++i)
        text += fmt::format(",v{0}x,v{0}y,v{0}z", i);
    for (std::size_t i = 0; wanted.contacts && i < model.parts.size(); ++i) text += fmt::format(",c{}", i);
    return text + "\n";
}

std::string row(int step, const Creature& creature, const Arguments& wanted) {
    std::string text = fmt::format("{},{}", step, static_cast<double>(step) / steps_per_second);
    const auto add_point = [&](const Vec3& p) {
        text += fmt::format(",{},{},{}", format_real(p.x), format_real(p.y), format_real(p.z));
    };
    const Body& body = creature.body();
    add_point(body.centre_of_mass());
    for (const double output : creature.brain().outputs()) text += "," + format_real(output);
    for (int i = 0; wanted.parts && i < body.part_count(); ++i) add_point(body.position(i));
    for (int i = 0; wanted.velocities && i < body.part_count(); ++i) add_point(body.velocity(i));
    for (int i = 0; wanted.contacts && i < body.part_count(); ++i) text += body.touches_ground(i) ? ",1" : ",0";
    return text + "\n";
}

}  // namespace

Exit trace_command(const Arguments& arguments) {
    Selection selection = select_inputs(arguments, Job::life);
    const std::optional<Model> model = selection.first_model();
    if (!model) return selection.status;

    const Settings& settings = *selection.inputs.front().settings;
    std::string text = header(*model, arguments);
    const std::string ending =
        trace_life(*model, settings.simulation, settings.seed, arguments.steps, [&](int step, const Trial& trial) {
            text += row(step, trial.creature(), arguments);
            if (arguments.output.empty()) print(std::exchange(text, {}));
        });
    if (!ending.empty()) say(ending + "\n");
    return write_result(text, arguments, selection.status);
}

}  // namespace phasmid
