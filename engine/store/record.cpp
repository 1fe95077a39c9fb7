#include "engine/store/record.h"

#include <limits>

#include "base/format.h"
#include "base/text.h"

namespace phasmid {
namespace {

constexpr int tries_after_stop = 4;

constexpr std::string_view child_columns =
    "id, genotype, fitness, operator, objectives, features, splits, generation, parent1, parent2, outcome, "
    "physics_steps";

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
        fmt::format("INSERT INTO individuals ({}{}) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?{})", child_columns,
                    for_each_measure(", {0}"), for_each_measure(", ?"));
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
                             name_of(child.trial.outcome),
                             child.trial.physics_steps};
    for (const MeasureInfo& measure : measure_table()) values.emplace_back(measure.in(child.trial.measures));
    return database.run(sql, values);
}

Status insert(Database& database, const Generation& g) {
    return database.run("INSERT OR REPLACE INTO generations VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
                        {g.number, g.evaluations, cell_or_null(g.best), cell_or_null(g.mean), g.unstable, g.seconds,
                         std::int64_t{g.is_complete ? 1 : 0}, g.cut, g.epoch});
}

ScoredChild read_child(Row row) {
    ScoredChild child{
        .individual = {row.integer(), row.text(), row.real(), row.text(), read_numbers(row.text()),
                       read_numbers(row.text()), read_numbers(row.text())},
        .generation = row.integer(),
        .parents = {row.integer(), row.integer()},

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
        if (status && update.epoch) status = add_epoch(*update.epoch);
        const std::string numbers = write_numbers(update.memory.numbers);
        return status.and_then(
            [&] { return database_.run("UPDATE search_state SET numbers = ?", {text_or_null(numbers)}); });
    };
    return write(body, patience);
}

Result<Record::Origin> Record::origin() {
    Origin origin;
    const auto read = [&](Row row) { origin = {row.text(), row.text(), row.integer()}; };
    return database_.run("SELECT run.version, experiment, revision FROM run, epochs WHERE epoch = 1", {}, read)
        .map([&] { return origin; });
}

Result<std::vector<Generation>> Record::generations() {
    std::vector<Generation> all;
    const auto read = [&](Row row) {
        all.push_back({row.integer(), row.integer(), row.real(), row.real(), row.integer(), row.real().value_or(0),
                       row.integer() != 0, row.integer(), row.integer()});
    };
    return database_.run("SELECT * FROM generations ORDER BY generation", {}, read).map([&] { return std::move(all); });
}

Result<std::vector<ScoredChild>> Record::champions() {
    return select_children(
        "WHERE id IN (SELECT individual FROM champions) AND id >= (SELECT max(first_id) FROM epochs) ORDER BY id DESC");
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
    const std::string sql =
        fmt::format("SELECT {}{} FROM individuals {}", child_columns, for_each_measure(", {0}"), clauses);
    return database_.run(sql, values, [&](Row row) { children.push_back(read_child(row)); }).map([&] {
        return std::move(children);
    });
}

}  // namespace phasmid
