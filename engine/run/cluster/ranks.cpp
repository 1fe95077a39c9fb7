#include "engine/run/cluster/ranks.h"

#include <algorithm>

#include "base/format.h"
#include "base/text.h"
#include "base/version.h"
#include "base/workers.h"
#include "engine/run/cluster/wire.h"
#include "engine/settings/experiment.h"

namespace phasmid {

RemoteRanks::RemoteRanks(Channel& channel) : channel_(channel), ranks_(channel.ranks()) {
    for (int i = 1; i < channel.ranks(); ++i) {
        const Message hello = channel.receive();
        const std::vector<std::string_view> words = split(hello.bytes, ' ');
        ranks_[hello.sender] = {std::string{words.front()}, static_cast<int>(parse_integer(words.back()).value_or(1))};
    }
}

RemoteRanks::~RemoteRanks() {
    for (int rank = 1; rank < channel_.ranks(); ++rank) channel_.send(rank, {});
}

int RemoteRanks::threads() const {
    int sum = 0;
    for (const Rank& rank : ranks_) sum += rank.threads;
    return sum;
}

Status RemoteRanks::brief(const Settings& settings) {
    for (int rank = 1; rank < channel_.ranks(); ++rank) {
        if (ranks_[rank].version == version()) continue;
        return fail(fmt::format("rank {} runs Phasmid {}, and rank 0 runs {}", rank, printable(ranks_[rank].version),
                                version()),
                    "use one build on all machines");
    }
    const std::string experiment = write_experiment(settings);
    for (int rank = 1; rank < channel_.ranks(); ++rank) channel_.send(rank, experiment);
    return {};
}

bool RemoteRanks::give_work(int rank, Workload& workload) {
    // Large pieces save messages, and small ones at the end keep all from waiting for one.
    constexpr std::size_t most_per_thread = 16;
    const std::size_t per_thread =
        std::clamp<std::size_t>(workload.left() / (3 * static_cast<std::size_t>(threads())), 1, most_per_thread);
    const Workload::Piece& piece = ranks_[rank].piece = workload.take(per_thread * ranks_[rank].threads);
    if (!piece.recipes.empty())
        channel_.send(rank, pack_order({piece.first_id, {piece.recipes.begin(), piece.recipes.end()}}));
    return !piece.recipes.empty();
}

void RemoteRanks::work_on(Workload& workload) {
    int busy = 0;
    for (int rank = 1; rank < channel_.ranks(); ++rank) busy += give_work(rank, workload) ? 1 : 0;
    while (busy > 0) {
        const Message answer = channel_.receive();
        const std::span<Workload::Place> places = ranks_[answer.sender].piece.children;
        if (Result<std::vector<ScoredChild>> children = unpack_children(answer.bytes)) {
            std::ranges::move(*children, places.begin());
        } else {
            places.front().emplace(pass_on(children));
        }
        if (!give_work(answer.sender, workload)) --busy;
    }
}

void serve_rank_zero(Channel& channel, int threads) {
    channel.send(0, fmt::format("{} {}", version(), usable_threads(threads)));
    const std::string experiment = channel.receive().bytes;
    if (experiment.empty()) return;
    Settings settings;
    const Status understood = read_experiment(settings, experiment, "the settings from rank 0");
    ChildMaker maker{settings};
    for (std::string bytes; !(bytes = channel.receive().bytes).empty();) {
        const Order order = unpack_order(bytes);
        Workload workload{order.recipes, order.first_id};
        workload.work_on(maker, threads);
        channel.send(0, pack_children(understood.and_then([&] { return workload.finish(); })));
    }
}

}  // namespace phasmid
