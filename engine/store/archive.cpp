#include "engine/store/archive.h"

#include <algorithm>
#include <map>

#include "engine/search/map_elites.h"
#include "engine/search/nsga2.h"
#include "engine/search/population_search.h"

namespace phasmid {
namespace {

/// The first population, as it would be if the generation under way ended now.
Result<std::vector<ScoredChild>> latest_members(RunFolder& run) {
    Result<std::vector<ScoredChild>> members = run.record.members();
    const Result<Epoch> epoch = run.record.last_epoch();
    const Result<std::vector<ScoredChild>> latest = run.record.select_children(
        "WHERE id > (SELECT coalesce(max(evaluations), 0) FROM generations WHERE complete) ORDER BY id");
    if (!members || !latest) return pass_on(!members ? members : latest);
    if (!epoch) return pass_on(epoch);
    std::erase_if(*members, [&](const ScoredChild& member) {
        return !member.individual.fitness || member.round.population == 2 || member.individual.id < epoch->first_id;
    });
    if (latest->empty() || latest->front().round.population == 2 ||
        (!members->empty() && members->front().round != latest->front().round))
        return members;

    std::map<std::int64_t, ScoredChild> children;
    std::vector<Individual> all;
    members->insert(members->end(), latest->begin(), latest->end());
    for (ScoredChild& child : *members) {
        all.push_back(child.individual);
        children[all.back().id] = std::move(child);
    }
    const std::unique_ptr<Search> search = make_search(run.settings.search, {});
    search->tell(all, Rng{0});
    members->clear();
    for (const Individual& member : search->memory().members) members->push_back(children[member.id]);
    return members;
}

}  // namespace

Result<Archive> read_archive(RunFolder& run) {
    const SearchSettings& search = run.settings.search;
    Archive archive{.kind = algorithm_of(search).archive, .objectives = run.settings.maximize, .map = search.map};
    if (archive.kind == ArchiveKind::none) return archive;

    Result<std::vector<ScoredChild>> members = latest_members(run);
    if (!members) return pass_on(members);
    // The population comes front by front, so whatever dominates a member is before it.
    for (ScoredChild& member : *members) {
        const auto outdoes = [&](const Archive::Entry& entry) {
            const Individual& other = entry.child.individual;
            return dominates(other, member.individual) || other.objectives == member.individual.objectives;
        };
        if (archive.kind == ArchiveKind::front && std::ranges::any_of(archive.entries, outdoes)) continue;
        std::vector<int> cell = cell_of(member.individual, archive.map);
        archive.entries.push_back({std::move(member), std::move(cell)});
    }
    std::ranges::sort(archive.entries, is_fitter,
                      [](const Archive::Entry& entry) -> const Individual& { return entry.child.individual; });
    return archive;
}

}  // namespace phasmid
