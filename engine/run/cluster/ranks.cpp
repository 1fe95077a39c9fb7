#include "engine/run/cluster/ranks.h"

#include <algorithm>

#include "base/format.h"
#include "base/text.h"
#include "base/version.h"
#include "base/workers.h"
#include "engine/run/cluster/wire.h"
#include "engine/settings/experiment.h"

namespace phasmid {

RemoteRanks::RemoteRanks(Channel& channel, int own_threads) : channel_(channel), ranks_(channel.ranks()) {
    ranks_.front().threads = usable_threads(own_threads);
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
    for (const Rank& rank : std::span{ranks_}.subspan(1)) sum += rank.threads;
    return sum;
}

Status RemoteRanks::brief(const Settings& settings) {
    for (int rank = 1; rank < channel_.ranks(); ++rank) {
        if (ranks_[rank].version == version()) continue;
        return fail(fmt::format("rank {} runs Phasmid {}, and rank 0 runs {}", rank, printable(ranks_[rank].version),
                                version()),
                    "use one build on all machines");
    }
    has_lanes_ = settings.simulation.suits_lanes();
    const std::string experiment = write_experiment(settings);
    for (int rank = 1; rank < channel_.ranks(); ++rank) channel_.send(rank, experiment);
    return {};
}

std::size_t RemoteRanks::share_of_a_thread(const Workload& workload) const {
    // Lanes fill best from a whole share at once. Without them, small pieces at the end keep all from waiting for one.
    const std::size_t share = workload.left() / static_cast<std::size_t>(threads() + ranks_.front().threads);
    return has_lanes_ ? std::clamp<std::size_t>(share, 1, 128) : std::clamp<std::size_t>(share / 3, 1, 16);
}

bool RemoteRanks::send_piece(int rank) {
    const Workload::Piece& piece = ranks_[rank].piece;
    if (!piece.recipes.empty())
        channel_.send(rank, pack_order({piece.first_id, {piece.recipes.begin(), piece.recipes.end()}}));
    return !piece.recipes.empty();
}

void RemoteRanks::work_on(Workload& workload) {
    // All are taken before any is sent, as this process's own threads are taking theirs meanwhile.
    const std::size_t share = share_of_a_thread(workload);
    for (Rank& rank : std::span{ranks_}.subspan(1)) rank.piece = workload.take(share * rank.threads);
    int busy = 0;
    for (int rank = 1; rank < channel_.ranks(); ++rank) busy += send_piece(rank) ? 1 : 0;
    while (busy > 0) {
        const Message answer = channel_.receive();
        const std::span<Workload::Place> places = ranks_[answer.sender].piece.children;
        if (Result<std::vector<ScoredChild>> children = unpack_children(answer.bytes)) {
            std::ranges::move(*children, places.begin());
        } else {
            places.front().emplace(pass_on(children));
        }
        Rank& rank = ranks_[answer.sender];
        rank.piece = workload.take(share_of_a_thread(workload) * rank.threads);
        if (!send_piece(answer.sender)) --busy;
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
