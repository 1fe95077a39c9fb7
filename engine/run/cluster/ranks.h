// A run spread over several processes. Rank 0 searches and writes; the others only make and measure children.
//
// Each other rank sends its version and its number of threads. Rank 0 sends it the settings, and then orders, each of
// which it answers with children. An empty message dismisses it. Only a build with MPI has this.
#pragma once

#include "engine/run/cluster/channel.h"
#include "engine/run/workload.h"

namespace phasmid {

/// The other ranks, as rank 0 sees them.
class RemoteRanks final : public RemoteWorkers {
public:
    /// `own_threads` are those of this process (0: all allowed cores), which do their share.
    RemoteRanks(Channel& channel, int own_threads);
    /// Dismisses them.
    ~RemoteRanks() override;

    [[nodiscard]] Status brief(const Settings& settings) override;
    void work_on(Workload& workload) override;

    [[nodiscard]] int count() const { return channel_.ranks() - 1; }
    /// In all of them.
    [[nodiscard]] int threads() const;

private:
    struct Rank {
        std::string version;
        int threads = 0;
        Workload::Piece piece;  ///< What it is working on.
    };

    [[nodiscard]] std::size_t share_of_a_thread(const Workload& workload) const;
    /// False if its piece is empty.
    bool send_piece(int rank);

    Channel& channel_;
    std::vector<Rank> ranks_;  ///< The first is this process.
    bool has_lanes_ = false;
};

/// What each other rank does, on `threads` threads (0: all allowed cores), until it is dismissed.
void serve_rank_zero(Channel& channel, int threads);

}  // namespace phasmid
