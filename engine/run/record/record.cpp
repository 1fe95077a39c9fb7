#include "engine/run/record/record.h"

#include "base/format.h"
#include "base/text.h"

namespace phasmid {
namespace {

constexpr std::string_view birth_columns =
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

/// `pattern` once for each measure, with its name for {0} and its column type for {1}.
std::string for_each_measure(std::string_view pattern) {
    std::string text;
    for (const MeasureInfo& measure : measure_table()) {
        text += fmt::format(fmt::runtime(pattern), measure.name, measure.is_count ? "INTEGER" : "REAL");
    }
    return text;
}

Status create_tables(Database& database, const Record::Origin& origin) {
    for (const std::string& sql : std::vector<std::string>{
             "CREATE TABLE run (version TEXT NOT NULL, experiment TEXT NOT NULL)",
             "CREATE TABLE individuals (id INTEGER PRIMARY KEY, generation INTEGER NOT NULL, parent1 INTEGER, "
             "parent2 INTEGER, operator TEXT NOT NULL, genotype TEXT NOT NULL, outcome TEXT NOT NULL, fitness REAL, "
             "objectives TEXT, features TEXT, splits TEXT, physics_steps INTEGER NOT NULL" +
                 for_each_measure(", {0} {1}") + ")",
             ("CREATE TABLE generations (generation INTEGER PRIMARY KEY, evaluations INTEGER NOT NULL, best REAL, "
              "mean REAL, unstable INTEGER NOT NULL, seconds REAL NOT NULL, complete INTEGER NOT NULL)"),
             "CREATE TABLE champions (individual INTEGER PRIMARY KEY REFERENCES individuals)",
             "CREATE TABLE members (position INTEGER PRIMARY KEY, individual INTEGER NOT NULL REFERENCES individuals)",
             "CREATE TABLE search_state (numbers TEXT)",
             "INSERT INTO search_state VALUES (NULL)",
             "CREATE TABLE world (id INTEGER PRIMARY KEY, state BLOB NOT NULL, seconds REAL NOT NULL)",
             ("CREATE TABLE lives (id INTEGER PRIMARY KEY, parent1 INTEGER, parent2 INTEGER, generation INTEGER NOT "
              "NULL, "
              "species INTEGER NOT NULL, sex TEXT NOT NULL, born REAL NOT NULL, died REAL NOT NULL, cause TEXT NOT "
              "NULL, "
              "children INTEGER NOT NULL, eaten REAL NOT NULL, genotype TEXT NOT NULL, mind TEXT, temperament TEXT)"),
             fmt::format("PRAGMA user_version = {}", Record::format_version),
         }) {
        if (Status status = database.run(sql); !status) return status;
    }
    return database.run("INSERT INTO run VALUES (?, ?)", {origin.version, origin.experiment});
}

/// 0 if the tables were never made.
Result<std::int64_t> read_version(Database& database, const std::filesystem::path& path) {
    std::int64_t version = 0;
    const Status status = database.run("PRAGMA user_version", {}, [&](Row row) { version = row.integer(); });
    if (!status) return pass_on(status);
    if (version > Record::format_version) {
        return fail(fmt::format("{} has format {}, and this Phasmid reads up to {}", path.string(), version,
                                Record::format_version),
                    "use a newer Phasmid");
    }
    return version;
}

Status insert(Database& database, const Birth& birth) {
    static const std::string sql =
        fmt::format("INSERT INTO individuals ({}{}) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?{})", birth_columns,
                    for_each_measure(", {0}"), for_each_measure(", ?"));
    const auto parent = [&](int i) { return birth.parents[i] != 0 ? Cell{birth.parents[i]} : Cell{}; };
    const Individual& self = birth.individual;
    const std::array lists{write_numbers(self.objectives), write_numbers(self.features), write_numbers(self.splits)};
    std::vector<Cell> values{self.id,
                             self.genotype,
                             cell_or_null(self.fitness),
                             self.operators,
                             text_or_null(lists[0]),
                             text_or_null(lists[1]),
                             text_or_null(lists[2]),
                             birth.generation,
                             parent(0),
                             parent(1),
                             name_of(birth.trial.outcome),
                             birth.trial.physics_steps};
    for (const MeasureInfo& measure : measure_table()) values.emplace_back(birth.trial.measures.*measure.value);
    return database.run(sql, values);
}

Status insert(Database& database, const Generation& g) {
    return database.run("INSERT OR REPLACE INTO generations VALUES (?, ?, ?, ?, ?, ?, ?)",
                        {g.number, g.evaluations, cell_or_null(g.best), cell_or_null(g.mean), g.unstable, g.seconds,
                         std::int64_t{g.is_complete ? 1 : 0}});
}

Birth read_birth(Row row) {
    Birth birth{
        .individual = {row.integer(), row.text(), row.real(), row.text(), read_numbers(row.text()),
                       read_numbers(row.text()), read_numbers(row.text())},
        .generation = row.integer(),
        .parents = {row.integer(), row.integer()},

        .trial = {.outcome = outcome_named(row.text()).value_or(Outcome::unstable), .physics_steps = row.integer()}};
    for (const MeasureInfo& measure : measure_table()) birth.trial.measures.*measure.value = row.real().value_or(0);
    return birth;
}

}  // namespace

Result<Record> Record::open_or_create(const std::filesystem::path& path, const Origin& origin) {
    Result<Database> database = Database::open(path, Database::Mode::create);
    if (!database) return pass_on(database);
    const Status status = read_version(*database, path).and_then([&](std::int64_t version) {
        return version > 0 ? Status{} : database->transaction([&] { return create_tables(*database, origin); });
    });
    if (!status) return pass_on(status);
    return Record{std::move(*database)};
}

Result<Record> Record::open(const std::filesystem::path& path) {
    Result<Database> database = Database::open(path, Database::Mode::must_exist);
    if (!database) return pass_on(database);
    const Result<std::int64_t> version = read_version(*database, path);
    if (!version) return pass_on(version);
    if (*version == 0) return fail(fmt::format("{} holds no run yet", path.string()));
    return Record{std::move(*database)};
}

Status Record::append(const RecordUpdate& update) {
    return database_.transaction([&] {
        Status status = database_.run("DELETE FROM members");
        const auto write_each = [&](const auto& items, const auto& write) {
            for (const auto& item : items) {
                if (status) status = write(item);
            }
        };
        write_each(update.births, [&](const Birth& birth) { return insert(database_, birth); });
        write_each(update.generations, [&](const Generation& generation) { return insert(database_, generation); });
        write_each(update.champions,
                   [&](std::int64_t id) { return database_.run("INSERT INTO champions VALUES (?)", {id}); });
        write_each(update.memory.members, [&](const Individual& member) {
            return database_.run("INSERT INTO members VALUES (NULL, ?)", {member.id});
        });
        const std::string numbers = write_numbers(update.memory.numbers);
        return status.and_then(
            [&] { return database_.run("UPDATE search_state SET numbers = ?", {text_or_null(numbers)}); });
    });
}

Result<Record::Origin> Record::origin() {
    Origin origin;
    const auto read = [&](Row row) { origin = {row.text(), row.text()}; };
    return database_.run("SELECT version, experiment FROM run", {}, read).map([&] { return origin; });
}

Result<std::vector<Generation>> Record::generations() {
    std::vector<Generation> all;
    const auto read = [&](Row row) {
        all.push_back({row.integer(), row.integer(), row.real(), row.real(), row.integer(), row.real().value_or(0),
                       row.integer() != 0});
    };
    return database_.run("SELECT * FROM generations ORDER BY generation", {}, read).map([&] { return std::move(all); });
}

Result<std::vector<Birth>> Record::champions() {
    return select_births("WHERE id IN (SELECT individual FROM champions) ORDER BY id DESC");
}

Result<std::vector<Birth>> Record::members() {
    return select_births("JOIN members ON individual = id ORDER BY position");
}

Result<SearchMemory> Record::memory() {
    Result<std::vector<Birth>> births = members();
    if (!births) return pass_on(births);
    SearchMemory memory;
    for (Birth& birth : *births) memory.members.push_back(std::move(birth.individual));
    const auto read = [&](Row row) { memory.numbers = read_numbers(row.text()); };
    return database_.run("SELECT numbers FROM search_state", {}, read).map([&] { return std::move(memory); });
}

Result<std::vector<Birth>> Record::births_after(std::int64_t id) {
    return select_births("WHERE id > ? ORDER BY id", {id});
}

Result<std::vector<Birth>> Record::select_births(const std::string& clauses, const std::vector<Cell>& values) {
    std::vector<Birth> births;
    const std::string sql =
        fmt::format("SELECT {}{} FROM individuals {}", birth_columns, for_each_measure(", {0}"), clauses);
    return database_.run(sql, values, [&](Row row) { births.push_back(read_birth(row)); }).map([&] {
        return std::move(births);
    });
}

}  // namespace phasmid
