#include "engine/store/record.h"

#include <limits>
#include <set>

#include "base/format.h"
#include "base/json.h"
#include "base/json_reader.h"
#include "base/text.h"

namespace phasmid {
namespace {

constexpr int tries_after_stop = 4;

constexpr std::string_view child_columns =
    "id, genotype, fitness, operator, objectives, features, splits, generation, parent1, parent2, stage, layout, "
    "population, outcome, physics_steps";

/// A JSON array, which SQLite's own functions can read; empty if there are no numbers.
std::string write_numbers(std::span<const double> numbers) {
    std::string text;
    for (const double number : numbers) text += (text.empty() ? "[" : ",") + format_real(number);
    return text.empty() ? text : text + "]";
}

std::vector<double> read_numbers(std::string_view text) {
    std::vector<double> numbers;
    if (text.size() < 2) return numbers;
    for (const std::string_view item : split(text.substr(1, text.size() - 2), ','))
        numbers.push_back(parse_real(item).value_or(0));
    return numbers;
}

Cell text_or_null(const std::string& text) {
    return text.empty() ? Cell{} : Cell{text};
}

std::string write_opponents(const Round& round) {
    std::vector<std::string> ids;
    for (const Individual& opponent : round.opponents()) ids.push_back(std::to_string(opponent.id));
    return ids.empty() ? "" : "[" + join(ids, ",") + "]";
}

/// `pattern` once for each measure, with its name for {0}.
std::string for_each_measure(std::string_view pattern) {
    std::string text;
    for (const MeasureInfo& measure : measure_table()) {
        text += fmt::format(fmt::runtime(pattern), measure.name);
    }
    return text;
}

Status create_tables(Database& database, const Record::Origin& origin) {
    return create_first_tables(database)
        .and_then([&] { return database.run("INSERT INTO run VALUES (?, ?)", {origin.version, origin.experiment}); })
        .and_then([&] { return add_missing_for_good(database); })
        .and_then([&] { return database.run("UPDATE epochs SET revision = ?", {origin.revision}); });
}

Status insert(Database& database, const ScoredChild& child) {
    static const std::string sql =
        fmt::format("INSERT INTO individuals ({}{}) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?{})",
                    child_columns, for_each_measure(", {0}"), for_each_measure(", ?"));
    const auto parent = [&](int i) { return child.parents[i] != 0 ? Cell{child.parents[i]} : Cell{}; };
    const Individual& self = child.individual;
    const std::array lists{write_numbers(self.objectives), write_numbers(self.features), write_numbers(self.splits)};
    std::vector<Cell> values{self.id,
                             self.genotype,
                             cell_or_null(self.fitness),
                             self.operators,
                             text_or_null(lists[0]),
                             text_or_null(lists[1]),
                             text_or_null(lists[2]),
                             child.generation,
                             parent(0),
                             parent(1),
                             child.round.stage,
                             child.round.layout,
                             std::int64_t{child.round.population},
                             name_of(child.trial.outcome),
                             child.trial.physics_steps};
    for (const MeasureInfo& measure : measure_table()) values.emplace_back(measure.in(child.trial.measures));
    return database.run(sql, values);
}

Status insert(Database& database, const Generation& g) {
    const std::string opponents = write_opponents(g.round);
    return database.run("INSERT OR REPLACE INTO generations VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                        {g.number, g.evaluations, cell_or_null(g.best), cell_or_null(g.mean), g.unstable, g.seconds,
                         std::int64_t{g.is_complete ? 1 : 0}, g.cut, g.epoch, g.round.stage, g.round.layout,
                         cell_or_null(g.test), std::int64_t{g.round.population}, text_or_null(opponents)});
}

Status insert_final(Database& database, const ScoredChild& chosen) {
    JsonObject measures;
    for (const MeasureInfo& measure : measure_table()) measures.set(measure.name, measure.in(chosen.trial.measures));
    const std::string text = measures.write();
    const std::string opponents = write_opponents(chosen.round);
    return database.run("INSERT OR REPLACE INTO finals SELECT max(evaluations), ?, ?, ?, ?, ? FROM generations",
                        {chosen.individual.id, cell_or_null(chosen.individual.fitness), name_of(chosen.trial.outcome),
                         text, text_or_null(opponents)});
}

Measures read_measures(const std::string& json) {
    const JsonValue all = read_json(json).value_or(JsonValue{});
    Measures measures;
    for (const MeasureInfo& measure : measure_table()) {
        const JsonValue* value = all.find(measure.name);
        measure.in(measures) = value != nullptr ? value->number : std::numeric_limits<double>::quiet_NaN();
    }
    return measures;
}

ScoredChild read_child(Row& row) {
    ScoredChild child{
        .individual = {row.integer(), row.text(), row.real(), row.text(), read_numbers(row.text()),
                       read_numbers(row.text()), read_numbers(row.text())},
        .generation = row.integer(),
        .parents = {row.integer(), row.integer()},
        .round = {row.integer(), row.integer(), static_cast<int>(row.integer())},
        .trial = {.outcome = outcome_named(row.text()).value_or(Outcome::unstable), .physics_steps = row.integer()}};
    for (const MeasureInfo& measure : measure_table())
        measure.in(child.trial.measures) = row.real().value_or(std::numeric_limits<double>::quiet_NaN());
    return child;
}

}  // namespace

Result<Record> Record::open_or_create(const std::filesystem::path& path, const Origin& origin) {
    Result<Database> database = Database::open(path, Database::Mode::create);
    if (!database) return pass_on(database);
    Result<bool> is_made = read_record_format(*database).map([](std::int64_t format) { return format > 0; });
    while (is_made && !*is_made) is_made = database->try_transaction([&] { return create_tables(*database, origin); });
    return is_made ? open(path) : pass_on(is_made);
}

Result<Record> Record::open(const std::filesystem::path& path) {
    Result<Database> database = Database::open(path, Database::Mode::must_exist);
    if (!database) return pass_on(database);
    const Result<std::int64_t> format = read_record_format(*database);
    if (!format) return pass_on(format);
    if (*format == 0) return fail(fmt::format("{} holds no run yet, or is damaged", path.string()));
    return database->check_whole(false).and_then([&] { return add_missing_as_views(*database); }).map([&] {
        return Record{std::move(*database)};
    });
}

Result<bool> Record::write(const std::function<Status()>& body, const Patience& patience) {
    const auto upgraded = [&] { return (is_current_ ? Status{} : add_missing_for_good(database_)).and_then(body); };
    for (int tries_left = tries_after_stop;;) {
        Result<bool> is_written = database_.try_transaction(upgraded);
        if (!is_written) return is_written;
        is_current_ = is_current_ || *is_written;
        if (!std::exchange(is_held_up_, !*is_written) && is_held_up_ && patience.warn) {
            patience.warn(
                {.message = fmt::format("waiting to save, as another program is reading {}", database_.name()),
                 .hint = "end its query or transaction; the work is saved then"});
        }
        if (*is_written || !patience.waits) return is_written;
        if (patience.pulse) patience.pulse();
        if (patience.stop.stop_requested() && --tries_left == 0) {
            return fail(fmt::format("the latest work is not saved, as another program is reading {}", database_.name()),
                        "going on does it again");
        }
    }
}

Status Record::add_epoch(const Epoch& epoch) {
    return database_.run("INSERT INTO epochs VALUES (?, ?, ?, ?, ?, ?)",
                         {epoch.number, epoch.first_id, epoch.version, epoch.revision, text_or_null(epoch.function),
                          text_or_null(epoch.function_digest)});
}

Result<bool> Record::append(const RecordUpdate& update, const Patience& patience) {
    const auto body = [&] {
        Status status = database_.run("DELETE FROM members");
        const auto write_each = [&](const auto& items, const auto& write) {
            for (const auto& item : items) {
                if (status) status = write(item);
            }
        };
        write_each(update.children, [&](const ScoredChild& child) { return insert(database_, child); });
        write_each(update.generations, [&](const Generation& generation) { return insert(database_, generation); });
        write_each(update.champions,
                   [&](std::int64_t id) { return database_.run("INSERT INTO champions VALUES (?)", {id}); });
        write_each(update.memory.members, [&](const Individual& member) {
            return database_.run("INSERT INTO members VALUES (NULL, ?)", {member.id});
        });
        if (status && update.chosen) status = insert_final(database_, *update.chosen);
        if (status && update.epoch) status = add_epoch(*update.epoch);
        const std::string numbers = write_numbers(update.memory.numbers);
        return status.and_then(
            [&] { return database_.run("UPDATE search_state SET numbers = ?", {text_or_null(numbers)}); });
    };
    return write(body, patience);
}

Result<std::shared_ptr<const std::vector<Individual>>> Record::opponents_named(const std::string& ids) {
    if (ids.empty()) return nullptr;
    if (const auto known = opponents_.find(ids); known != opponents_.end()) return known->second;
    std::vector<Individual> all;
    const auto add = [&](Row row) { all.push_back({row.integer(), row.text()}); };
    return database_
        .run(
            "SELECT one.id, genotype FROM json_each(?) list JOIN individuals one ON one.id = list.value ORDER BY "
            "list.key",
            {ids}, add)
        .map([&] { return opponents_[ids] = std::make_shared<const std::vector<Individual>>(std::move(all)); });
}

template <class Item>
Result<std::vector<Item>> Record::with_opponents(std::vector<Item> items, const std::vector<std::string>& ids) {
    for (std::size_t i = 0; i < items.size(); ++i) {
        const auto opponents = opponents_named(ids[i]);
        if (!opponents) return pass_on(opponents);
        items[i].round.champions = *opponents;
    }
    return items;
}

Result<Record::Origin> Record::origin() {
    Origin origin;
    const auto read = [&](Row row) { origin = {row.text(), row.text(), row.integer()}; };
    return database_.run("SELECT run.version, experiment, revision FROM run, epochs WHERE epoch = 1", {}, read)
        .map([&] { return origin; });
}

Result<std::vector<Generation>> Record::generations() {
    std::vector<Generation> all;
    std::vector<std::string> opponents;
    const auto read = [&](Row row) {
        all.push_back({row.integer(),
                       row.integer(),
                       row.real(),
                       row.real(),
                       row.integer(),
                       row.real().value_or(0),
                       row.integer() != 0,
                       row.integer(),
                       row.integer(),
                       {row.integer(), row.integer()},
                       row.real()});
        all.back().round.population = static_cast<int>(row.integer());
        opponents.push_back(row.text());
    };
    return database_.run("SELECT * FROM generations ORDER BY generation", {}, read).and_then([&] {
        return with_opponents(std::move(all), opponents);
    });
}

Result<std::vector<ScoredChild>> Record::champions(int population) {
    Result<std::vector<ScoredChild>> all = select_children(
        "WHERE id IN (WITH best AS (SELECT id, stage, layout FROM champions JOIN individuals ON id = individual WHERE "
        "id >= (SELECT max(first_id) FROM epochs) AND max(population, 1) = ?), "
        "rounds AS (SELECT max(id) AS id, ntile(50) OVER (ORDER BY max(id)) AS part FROM best GROUP BY stage, layout) "
        "SELECT max(id) FROM rounds GROUP BY part UNION SELECT id FROM best WHERE (stage, layout) = (SELECT stage, "
        "layout FROM best ORDER BY id DESC LIMIT 1)) ORDER BY id DESC",
        {std::int64_t{population}});
    const Result<std::optional<ScoredChild>> last = chosen();
    if (!all) return all;
    if (!last) return pass_on(last);
    if (*last && population == 1) all->insert(all->begin(), **last);
    std::set<std::string> seen;
    std::erase_if(*all, [&](const ScoredChild& child) { return !seen.insert(child.individual.genotype).second; });
    return all;
}

Result<HallOfFame> Record::hall_of_fame() {
    return select_children(
               "WHERE id IN (SELECT max(id) FROM champions JOIN individuals ON id = individual GROUP BY stage, layout) "
               "ORDER BY id")
        .map([](const std::vector<ScoredChild>& champions) {
            HallOfFame hall;
            for (const ScoredChild& champion : champions) hall.admit(champion.individual, champion.round);
            return hall;
        });
}

Result<std::optional<ScoredChild>> Record::leader() {
    return select_children(
               "WHERE id = (SELECT max(individual) FROM champions) AND id >= (SELECT max(first_id) FROM epochs)")
        .map([](const std::vector<ScoredChild>& found) {
            return found.empty() ? std::nullopt : std::optional{found.front()};
        });
}

Result<std::optional<ScoredChild>> Record::chosen() {
    constexpr std::string_view latest = "FROM finals WHERE evaluations = (SELECT max(evaluations) FROM generations)";
    Result<std::vector<ScoredChild>> found = select_children(fmt::format("WHERE id = (SELECT individual {})", latest));
    if (!found) return pass_on(found);
    if (found->empty()) return std::nullopt;
    ScoredChild& child = found->front();
    std::string opponents;
    const auto read = [&](Row row) {
        Individual& self = child.individual;
        self = {self.id, self.genotype, row.real(), self.operators};
        child.round = {.population = child.round.population};
        child.trial = {outcome_named(row.text()).value_or(Outcome::ok), read_measures(row.text())};
        opponents = row.text();
    };
    return database_.run(fmt::format("SELECT fitness, outcome, measures, opponents {}", latest), {}, read)
        .and_then([&] { return with_opponents(std::move(*found), {opponents}); })
        .map([](const std::vector<ScoredChild>& one) { return std::optional{one.front()}; });
}

Result<std::vector<ScoredChild>> Record::earlier_champions() {
    return select_children(
        "WHERE id IN (SELECT individual FROM champions) AND id < (SELECT max(first_id) FROM epochs) ORDER BY id DESC");
}

Result<Epoch> Record::last_epoch() {
    Epoch epoch;
    const auto read = [&](Row row) {
        epoch = {row.integer(), row.integer(), row.text(), row.integer(), row.text(), row.text()};
    };
    return database_.run("SELECT * FROM epochs ORDER BY epoch DESC LIMIT 1", {}, read).map([&] { return epoch; });
}

Result<std::vector<ScoredChild>> Record::members() {
    return select_children("JOIN members ON individual = id ORDER BY position");
}

Result<SearchMemory> Record::memory() {
    Result<std::vector<ScoredChild>> children = members();
    if (!children) return pass_on(children);
    SearchMemory memory;
    for (ScoredChild& child : *children) memory.members.push_back(std::move(child.individual));
    const auto read = [&](Row row) { memory.numbers = read_numbers(row.text()); };
    return database_.run("SELECT numbers FROM search_state", {}, read).map([&] { return std::move(memory); });
}

Result<std::vector<ScoredChild>> Record::children_after(std::int64_t id) {
    return select_children("WHERE id > ? ORDER BY id", {id});
}

Result<std::vector<ScoredChild>> Record::select_children(const std::string& clauses, const std::vector<Cell>& values) {
    std::vector<ScoredChild> children;
    std::vector<std::string> opponents;
    const std::string sql = fmt::format(
        "SELECT {}{}, (SELECT opponents FROM generations g WHERE g.generation = individuals.generation) FROM "
        "individuals {}",
        child_columns, for_each_measure(", {0}"), clauses);
    const auto read = [&](Row row) {
        children.push_back(read_child(row));
        opponents.push_back(row.text());
    };
    return database_.run(sql, values, read).and_then([&] { return with_opponents(std::move(children), opponents); });
}

}  // namespace phasmid
