#include "engine/report/history.h"

#include <algorithm>
#include <cmath>
#include <iterator>
#include <limits>

#include "base/text.h"
#include "engine/settings/stages.h"

namespace phasmid {
namespace {

constexpr int fitness_moments = 200;
constexpr int census_moments = 40;

/// A query holds up the run's writer, if it has one, so none looks at more creatures than this.
constexpr std::int64_t creatures_per_query = 20'000;

std::vector<std::int64_t> moments_of(std::int64_t budget, std::int64_t made, int count) {
    std::vector<std::int64_t> moments;
    for (int i = 1; i <= count; ++i) {
        const double moment = std::ceil(static_cast<double>(budget) * i / count);
        if (moment > static_cast<double>(made)) break;
        if (moments.empty() || moment > static_cast<double>(moments.back()))
            moments.push_back(static_cast<std::int64_t>(moment));
    }
    return moments;
}

template <class Item>
void make_set(std::vector<Item>& items) {
    std::ranges::sort(items);
    items.erase(std::ranges::unique(items).begin(), items.end());
}

/// Each piece is packed into a word. A shorter text is one piece.
std::vector<std::uint32_t> pieces_of(std::string_view genotype) {
    std::vector<std::uint32_t> pieces;
    std::uint32_t piece = 0;
    for (std::size_t at = 0; at < genotype.size(); ++at) {
        piece = piece << 8U | static_cast<unsigned char>(genotype[at]);
        if (at + 1 >= sizeof piece) pieces.push_back(piece);
    }
    if (pieces.empty()) pieces.push_back(piece);
    make_set(pieces);
    return pieces;
}

Status read_best(Database& database, const std::vector<std::int64_t>& moments, Curve& best) {
    for (const std::int64_t moment : moments) best.push_back({moment, -std::numeric_limits<double>::infinity()});
    return database.run(
        "SELECT id, fitness FROM champions JOIN individuals ON id = individual WHERE id >= (SELECT max(first_id) FROM "
        "epochs) AND population != 2 ORDER BY individual",
        {}, [&](Row row) {
            const auto from = std::ranges::lower_bound(best, row.integer(), {}, &Sample::evaluations);
            const double fitness = row.real().value_or(0);
            std::for_each(from, best.end(), [&](Sample& sample) { sample.value = fitness; });
        });
}

/// Each is the mean since the moment before, as one round's few lives are noisy.
Status read_tests(Database& database, const std::vector<std::int64_t>& moments, Curve& tests) {
    Status status;
    for (std::size_t i = 0; status && i < moments.size(); ++i) {
        const auto add = [&](Row row) {
            if (const std::optional<double> mean = row.real()) tests.push_back({moments[i], *mean});
        };
        status = database.run(
            "SELECT avg(test) FROM generations WHERE evaluations > ? AND evaluations <= ? AND layout > 0 AND "
            "population != 2 AND epoch = "
            "(SELECT max(epoch) FROM epochs)",
            {i > 0 ? moments[i - 1] : 0, moments[i]}, add);
    }
    return status;
}

Status take_census(Record& record, std::int64_t moment, History& history) {
    const auto children =
        record.select_children("WHERE id > ? AND id <= ? ORDER BY id", {moment - census_size, moment});
    if (!children) return pass_on(children);
    double parts = 0;
    double neurons = 0;
    for (const ScoredChild& child : *children) {
        parts += child.trial.measures.parts;
        neurons += child.trial.measures.neurons;
    }
    const std::size_t pairs = children->size() / 2;
    double distance = 0;
    for (std::size_t i = 0; i < pairs; ++i)
        distance += genotype_distance((*children)[i].individual.genotype, (*children)[i + pairs].individual.genotype);
    const auto mean = [&](double sum, std::size_t count) {
        return Sample{moment, sum / static_cast<double>(std::max<std::size_t>(count, 1))};
    };
    history.parts.push_back(mean(parts, children->size()));
    history.neurons.push_back(mean(neurons, children->size()));
    history.diversity.push_back(mean(distance, pairs));
    return {};
}

Status tally_operators(Database& database, std::int64_t after, std::map<std::string, OperatorTally>& tallies) {
    const auto count = [&](Row row) {
        const std::string operators = row.text();
        const OperatorTally child{1, row.integer(), row.integer()};
        std::vector<std::string_view> names = split(operators, '+');
        make_set(names);
        for (const std::string_view name : names) tallies[std::string{name}] += child;
    };
    return database.run(
        "SELECT child.operator, child.fitness > max(parent.fitness, coalesce(mate.fitness, parent.fitness)), "
        "child.id IN (SELECT individual FROM champions) "
        "FROM individuals child JOIN individuals parent ON parent.id = child.parent1 "
        "LEFT JOIN individuals mate ON mate.id = child.parent2 WHERE child.id > ? AND child.id <= ? AND child.operator "
        "!= 'remeasured'",
        {after, after + creatures_per_query}, count);
}

}  // namespace

double genotype_distance(std::string_view a, std::string_view b) {
    const std::vector<std::uint32_t> first = pieces_of(a);
    const std::vector<std::uint32_t> second = pieces_of(b);
    std::vector<std::uint32_t> shared;
    std::ranges::set_intersection(first, second, std::back_inserter(shared));
    return 1 - static_cast<double>(shared.size()) / static_cast<double>(first.size() + second.size() - shared.size());
}

Result<History> read_history(RunFolder& run) {
    Record& record = run.record;
    History history{.has_stages = stage_numbers(run.settings).size() > 1};
    std::int64_t made = 0;
    Status status = record.last_epoch().and_then([&](const Epoch& epoch) {
        history.epoch = epoch;
        return record.database().run("SELECT max(id) FROM individuals", {}, [&](Row row) { made = row.integer(); });
    });
    // A run that is far from its budget would have too few moments to show.
    std::int64_t reach = run.settings.search.evaluations;
    while (made > 0 && made < reach / 4) reach /= 2;

    if (status) status = read_best(record.database(), moments_of(reach, made, fitness_moments), history.best);
    if (status) status = read_tests(record.database(), moments_of(reach, made, census_moments), history.test);
    for (const std::int64_t moment : moments_of(reach, made, census_moments)) {
        if (status) status = take_census(record, moment, history);
    }
    for (std::int64_t after = 0; status && after < made; after += creatures_per_query)
        status = tally_operators(record.database(), after, history.operators);
    return status.and_then([&] { return record.champions(); }).map([&](const std::vector<ScoredChild>& champions) {
        if (!champions.empty()) history.champion = champions.front();
        return std::move(history);
    });
}

Result<std::vector<Ancestor>> read_ancestry(Record& record, std::int64_t id) {
    std::vector<Ancestor> line;
    const auto add = [&](Row row) { line.push_back({row.integer(), row.integer(), row.real(), row.text()}); };
    return record.database()
        .run(
            "WITH RECURSIVE line(id) AS (SELECT ? UNION SELECT parent1 FROM individuals JOIN line USING (id)) "
            "SELECT id, generation, CASE WHEN id >= (SELECT max(first_id) FROM epochs) THEN fitness END, operator FROM "
            "line JOIN individuals USING (id) ORDER BY id",
            {id}, add)
        .map([&] { return std::move(line); });
}

}  // namespace phasmid
