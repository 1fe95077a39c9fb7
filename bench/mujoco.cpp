#include "bench/mujoco.h"

#ifdef PHASMID_MUJOCO
#include <array>
#include <memory>
#include <stdexcept>

#include <mujoco/mujoco.h>

#include "physics/mjcf.h"
#endif

namespace phasmid {

#ifdef PHASMID_MUJOCO
namespace {

using MujocoModel = std::unique_ptr<mjModel, void (*)(mjModel*)>;

MujocoModel compile(const Model& model, const SimulationSettings& settings) {
    std::vector<Diagnostic> notes;
    const std::string xml = write_mjcf(model, "bench", settings.world, settings.physics, notes).value();
    std::array<char, 1000> error{};
    const std::unique_ptr<mjSpec, void (*)(mjSpec*)> spec{
        mj_parseXMLString(xml.c_str(), nullptr, error.data(), error.size()), mj_deleteSpec};
    if (!spec) throw std::runtime_error{error.data()};
    spec->compiler.discardvisual = 1;  // Or it would spend time on placing the sticks' capsules.
    MujocoModel compiled{mj_compile(spec.get(), nullptr), mj_deleteModel};
    if (!compiled) throw std::runtime_error{mjs_getError(spec.get())};
    // The fastest settings that we found with which all of Framsticks' sample walkers are stable, at Phasmid's step.
    mjOption& options = compiled->opt;
    options.timestep = step_seconds / settings.physics.substeps;
    options.integrator = mjINT_EULER;
    options.cone = mjCONE_PYRAMIDAL;
    options.solver = mjSOL_PGS;
    options.iterations = 2;
    return compiled;
}

/// For each step, settling included, what each of MuJoCo's actuators is told.
std::vector<std::vector<double>> record_commands(const Model& model, const SimulationSettings& settings,
                                                 const mjModel& mujoco) {
    Trial trial{model, settings, 1, Detail::working_neurons};
    trial.settle();
    std::vector<std::vector<double>> steps(trial.result().physics_steps / settings.physics.substeps,
                                           std::vector<double>(mujoco.nu));
    while (!trial.is_over()) {
        trial.step();
        std::vector<double>& commands = steps.emplace_back(mujoco.nu);
        for (int joint = 0; joint < std::ssize(model.joints); ++joint) {
            for (const Axis axis : {Axis::bend, Axis::rotate}) {
                const int actuator = mj_name2id(&mujoco, mjOBJ_ACTUATOR, mjcf_name(joint, axis).c_str());
                if (actuator < 0) continue;
                commands[actuator] = trial.creature().body().command(joint, axis);
                const double before = steps.size() > 1 ? steps[steps.size() - 2][actuator] : 0;
                commands[actuator + mujoco.nu / 2] = (commands[actuator] - before) * steps_per_second;
            }
        }
    }
    return steps;
}

}  // namespace

bool has_mujoco() {
    return true;
}

void run_in_mujoco(const Model& model, const SimulationSettings& settings, Tally& tally) {
    mju_user_warning = [](const char* /*message*/) {};
    const MujocoModel mujoco = compile(model, settings);
    const std::unique_ptr<mjData, void (*)(mjData*)> data{mj_makeData(mujoco.get()), mj_deleteData};
    const std::vector<std::vector<double>> steps = record_commands(model, settings, *mujoco);
    tally.time([&] {
        for (const std::vector<double>& commands : steps) {
            std::ranges::copy(commands, data->ctrl);
            for (int i = 0; i < settings.physics.substeps; ++i) mj_step(mujoco.get(), data.get());
        }
    });
    tally.add(std::ssize(steps) * settings.physics.substeps, data->qpos[0], data->warning[mjWARN_BADQACC].number == 0);
}

#else

bool has_mujoco() {
    return false;
}

void run_in_mujoco(const Model& /*model*/, const SimulationSettings& /*settings*/, Tally& /*tally*/) {}

#endif

}  // namespace phasmid
