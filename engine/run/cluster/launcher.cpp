#include "engine/run/cluster/launcher.h"

#include <array>
#include <cstdlib>

#include "base/text.h"

namespace phasmid {
namespace {

struct Launcher {
    const char* rank = nullptr;
    const char* ranks = nullptr;
    bool is_open_mpi = false;
};

/// The innermost first, as mpirun may itself use srun. SLURM_NTASKS would not do: a batch script has it too, and is
/// one process.
constexpr auto launchers = std::to_array<Launcher>({
    {"OMPI_COMM_WORLD_RANK", "OMPI_COMM_WORLD_SIZE", true},
    {"PMI_RANK", "PMI_SIZE"},
    {"SLURM_PROCID", "SLURM_STEP_NUM_TASKS"},
});

int number_in_environment(const char* name) {
    const char* value = std::getenv(name);
    return value == nullptr ? 0 : static_cast<int>(parse_integer(value).value_or(0));
}

}  // namespace

Launch find_launch() {
    for (const Launcher& launcher : launchers) {
        const Launch launch{number_in_environment(launcher.rank), number_in_environment(launcher.ranks),
                            launcher.is_open_mpi};
        if (launch.rank >= 0 && launch.rank < launch.ranks) return launch;
    }
    return {};
}

}  // namespace phasmid
