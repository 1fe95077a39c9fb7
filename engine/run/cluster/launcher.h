// Whether this process is one of several that mpirun, srun or the like has started with one command.
#pragma once

namespace phasmid {

struct Launch {
    int rank = 0;
    int ranks = 1;
    bool is_open_mpi = false;  ///< Only its ranks can reach each other.
};

/// From the environment.
[[nodiscard]] Launch find_launch();

}  // namespace phasmid
