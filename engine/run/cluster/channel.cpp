#include "engine/run/cluster/channel.h"

#include <algorithm>
#include <chrono>
#include <cstdlib>
#include <thread>

#ifdef PHASMID_MPI
#include <mpi.h>
#endif

#include "base/format.h"

namespace phasmid {
namespace {

#ifdef PHASMID_MPI
/// Any failure ends the whole job, as is MPI's default.
class MpiChannel final : public Channel {
public:
    MpiChannel() {
        int provided = 0;
        MPI_Init_thread(nullptr, nullptr, MPI_THREAD_SERIALIZED, &provided);
        MPI_Comm_rank(MPI_COMM_WORLD, &rank_);
        MPI_Comm_size(MPI_COMM_WORLD, &ranks_);
    }
    ~MpiChannel() override { MPI_Finalize(); }

    [[nodiscard]] int rank() const override { return rank_; }
    [[nodiscard]] int ranks() const override { return ranks_; }

    void send(int to, std::string_view bytes) override {
        MPI_Send(bytes.data(), static_cast<int>(bytes.size()), MPI_CHAR, to, 0, MPI_COMM_WORLD);
    }

    Message receive() override {
        using namespace std::chrono_literals;
        MPI_Status status;
        // MPI's own waiting spins, which would take a core from the simulation.
        for (auto nap = 20us;; nap = std::min(nap * 5 / 4, 500us)) {
            int has_come = 0;
            MPI_Iprobe(MPI_ANY_SOURCE, 0, MPI_COMM_WORLD, &has_come, &status);
            if (has_come != 0) break;
            std::this_thread::sleep_for(nap);
        }
        int size = 0;
        MPI_Get_count(&status, MPI_CHAR, &size);
        Message message{status.MPI_SOURCE, std::string(size, '\0')};
        MPI_Recv(message.bytes.data(), size, MPI_CHAR, message.sender, 0, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
        return message;
    }

private:
    int rank_ = 0;
    int ranks_ = 1;
};
#endif

}  // namespace

Result<std::unique_ptr<Channel>> Channel::open(const Launch& launch) {
    if (launch.ranks == 1) return nullptr;
    if (!launch.is_open_mpi) {
        return fail(
            fmt::format("this is one of {} processes that cannot reach each other, so each would do the whole run",
                        launch.ranks),
            "start them with Open MPI's mpirun; if each has a run of its own, add --alone");
    }
#ifdef PHASMID_MPI
    return std::make_unique<MpiChannel>();
#else
    return fail(
        "mpirun started several processes, but this Phasmid was built without MPI",
        "install Open MPI and cereal (Debian: libopenmpi-dev libcereal-dev), and run CMake and the build again");
#endif
}

}  // namespace phasmid
