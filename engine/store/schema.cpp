#include "engine/store/schema.h"

#include <algorithm>
#include <array>
#include <map>

#include "base/format.h"
#include "engine/trial/measures.h"

namespace phasmid {
namespace {

constexpr auto first_tables = std::to_array<std::string_view>({
    "CREATE TABLE run (version TEXT NOT NULL, experiment TEXT NOT NULL)",
    ("CREATE TABLE individuals (id INTEGER PRIMARY KEY, generation INTEGER NOT NULL, parent1 INTEGER, "
     "parent2 INTEGER, operator TEXT NOT NULL, genotype TEXT NOT NULL, outcome TEXT NOT NULL, fitness REAL, "
     "objectives TEXT, features TEXT, splits TEXT, physics_steps INTEGER NOT NULL)"),
    ("CREATE TABLE generations (generation INTEGER PRIMARY KEY, evaluations INTEGER NOT NULL, best REAL, "
     "mean REAL, unstable INTEGER NOT NULL, seconds REAL NOT NULL, complete INTEGER NOT NULL)"),
    "CREATE TABLE champions (individual INTEGER PRIMARY KEY REFERENCES individuals)",
    "CREATE TABLE members (position INTEGER PRIMARY KEY, individual INTEGER NOT NULL REFERENCES individuals)",
    "CREATE TABLE search_state (numbers TEXT)",
    "INSERT INTO search_state VALUES (NULL)",
    "CREATE TABLE world (id INTEGER PRIMARY KEY, state BLOB NOT NULL, seconds REAL NOT NULL)",
    ("CREATE TABLE lives (id INTEGER PRIMARY KEY, parent1 INTEGER, parent2 INTEGER, generation INTEGER NOT NULL, "
     "species INTEGER NOT NULL, sex TEXT NOT NULL, born REAL NOT NULL, died REAL NOT NULL, cause TEXT NOT NULL, "
     "children INTEGER NOT NULL, eaten REAL NOT NULL, genotype TEXT NOT NULL, mind TEXT, temperament TEXT)"),
});

struct AddedTable {
    std::string_view name;
    std::string_view columns;
    std::string_view former;  ///< A query for the rows that an earlier record implies.
};

constexpr auto added_tables = std::to_array<AddedTable>({
    {"epochs",
     "epoch INTEGER PRIMARY KEY, first_id INTEGER NOT NULL, version TEXT NOT NULL, revision INTEGER NOT NULL, "
     "function TEXT, function_digest TEXT",
     "SELECT 1 AS epoch, 1 AS first_id, version, 1 AS revision, NULL AS function, NULL AS function_digest FROM run"},
    {"finals",
     "evaluations INTEGER PRIMARY KEY, individual INTEGER NOT NULL REFERENCES individuals, fitness REAL NOT NULL, "
     "outcome TEXT NOT NULL, measures TEXT NOT NULL, opponents TEXT",
     "SELECT 0 AS evaluations, 0 AS individual, 0.0 AS fitness, '' AS outcome, '' AS measures, NULL AS opponents WHERE "
     "0"},
});

struct AddedColumn {
    std::string_view table;
    std::string_view name;
    std::string_view type;
    std::string_view former = "NULL";  ///< Its value in the rows that are older than it.
};

std::vector<AddedColumn> added_columns() {
    std::vector<AddedColumn> columns{
        {"generations", "cut", "INTEGER",
         "(SELECT count(*) FROM main.individuals WHERE outcome = 'cut' AND id <= generations.evaluations AND id > "
         "coalesce((SELECT evaluations FROM main.generations g WHERE g.generation = generations.generation - 1), 0))"},
        {"generations", "epoch", "INTEGER", "1"},
        {"generations", "stage", "INTEGER", "0"},
        {"generations", "layout", "INTEGER", "0"},
        {"generations", "test", "REAL"},
        {"generations", "population", "INTEGER", "0"},
        {"generations", "opponents", "TEXT"},
        {"finals", "opponents", "TEXT"},
        {"individuals", "stage", "INTEGER", "0"},
        {"individuals", "layout", "INTEGER", "0"},
        {"individuals", "population", "INTEGER", "0"},
        {"lives", "first_age", "REAL", "0.0"},
    };
    for (const MeasureInfo& measure : measure_table())
        columns.push_back({"individuals", measure.name, measure.is_count ? "INTEGER" : "REAL"});
    return columns;
}

/// None if there is no such table.
Result<std::vector<std::string>> columns_of(Database& database, std::string_view table) {
    std::vector<std::string> names;
    return database
        .run("SELECT name FROM pragma_table_info(?, 'main')", {table}, [&](Row row) { names.push_back(row.text()); })
        .map([&] { return std::move(names); });
}

struct Missing {
    std::vector<AddedTable> tables;
    std::map<std::string_view, std::vector<AddedColumn>> columns;  ///< By table.
};

Result<Missing> find_missing(Database& database) {
    Missing missing;
    for (const AddedTable& table : added_tables) {
        const auto names = columns_of(database, table.name);
        if (!names) return pass_on(names);
        if (names->empty()) missing.tables.push_back(table);
    }
    for (const AddedColumn& column : added_columns()) missing.columns[column.table].push_back(column);
    for (auto& [table, columns] : missing.columns) {
        const auto names = columns_of(database, table);
        if (!names) return pass_on(names);
        // A table that is missing comes with all its columns.
        std::erase_if(columns, [&](const AddedColumn& column) {
            return names->empty() || std::ranges::count(*names, column.name) > 0;
        });
    }
    std::erase_if(missing.columns, [](const auto& table) { return table.second.empty(); });
    return missing;
}

template <class Statements>
Status run_all(Database& database, const Statements& statements) {
    for (const auto& sql : statements) {
        if (Status status = database.run(std::string{sql}); !status) return status;
    }
    return {};
}

}  // namespace

Result<std::int64_t> read_record_format(Database& database) {
    std::int64_t format = 0;
    const Status status = database.run("PRAGMA user_version", {}, [&](Row row) { format = row.integer(); });
    if (!status) return pass_on(status);
    if (format <= record_format_version) return format;
    return fail(fmt::format("{} has format {}, and this Phasmid reads up to {}", database.name(), format,
                            record_format_version),
                "use a newer Phasmid");
}

Status create_first_tables(Database& database) {
    return run_all(database, first_tables);
}

Status add_missing_as_views(Database& database) {
    return find_missing(database).and_then([&](const Missing& missing) {
        std::vector<std::string> statements;
        statements.reserve(missing.tables.size() + missing.columns.size());
        for (const AddedTable& table : missing.tables)
            statements.push_back(fmt::format("CREATE TEMP VIEW {} AS {}", table.name, table.former));
        for (const auto& [table, columns] : missing.columns) {
            std::string added;
            for (const AddedColumn& column : columns) added += fmt::format(", {} AS {}", column.former, column.name);
            statements.push_back(fmt::format("CREATE TEMP VIEW {0} AS SELECT *{1} FROM main.{0}", table, added));
        }
        if (!statements.empty()) statements.insert(statements.begin(), "PRAGMA temp_store = MEMORY");
        return run_all(database, statements);
    });
}

Status add_missing_for_good(Database& database) {
    return find_missing(database).and_then([&](const Missing& missing) {
        std::vector<std::string> statements;
        statements.reserve(missing.tables.size() + missing.columns.size());
        for (const AddedTable& table : missing.tables)
            statements.push_back(fmt::format("DROP VIEW IF EXISTS temp.{}", table.name));
        for (const auto& [table, columns] : missing.columns)
            statements.push_back(fmt::format("DROP VIEW IF EXISTS temp.{}", table));

        for (const AddedTable& table : missing.tables) {
            statements.push_back(fmt::format("CREATE TABLE {} ({})", table.name, table.columns));
            statements.push_back(fmt::format("INSERT INTO {} {}", table.name, table.former));
        }
        for (const auto& [table, columns] : missing.columns) {
            for (const AddedColumn& column : columns) {
                statements.push_back(fmt::format("ALTER TABLE {} ADD COLUMN {} {}", table, column.name, column.type));
                if (column.former != "NULL")
                    statements.push_back(fmt::format("UPDATE {} SET {} = {}", table, column.name, column.former));
            }
        }
        statements.push_back(fmt::format("PRAGMA user_version = {}", record_format_version));
        return run_all(database, statements);
    });
}

}  // namespace phasmid
