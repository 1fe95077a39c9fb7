// run.sqlite: every creature of a run, and what is needed to go on with it. docs/runs.md describes the tables.
#pragma once

#include <array>
#include <vector>

#include "engine/run/record/database.h"
#include "engine/search/search.h"
#include "engine/sim/trial.h"

namespace phasmid {

struct Birth {
    Individual individual;
    std::int64_t generation = 0;
    std::array<std::int64_t, 2> parents{};  ///< 0 for none.

    TrialResult trial;

    bool operator==(const Birth&) const = default;
};

struct Generation {
    std::int64_t number = 0;       ///< From 0.
    std::int64_t evaluations = 0;  ///< In the whole run, up to the end of this generation.
    std::optional<double> best;    ///< Likewise.
    std::optional<double> mean;    ///< Over this generation's children that have a fitness.
    std::int64_t unstable = 0;     ///< Of those children.
    double seconds = 0;            ///< Spent on the whole run so far.
    bool is_complete = false;      ///< Only the last generation can be cut short.
};

/// What has happened since the record was last written to.
struct RecordUpdate {
    std::vector<Birth> births;
    std::vector<std::int64_t> champions;  ///< Ids of those that beat all before them.
    std::vector<Generation> generations;
    SearchMemory memory;  ///< After the last complete generation.
};

class Record {
public:
    static constexpr int format_version = 1;

    /// What the run was started with.
    struct Origin {
        std::string version;
        std::string experiment;
    };

    /// Opens the record, or makes it if it is missing or its making was cut short.
    [[nodiscard]] static Result<Record> open_or_create(const std::filesystem::path& path, const Origin& origin);
    [[nodiscard]] static Result<Record> open(const std::filesystem::path& path);

    [[nodiscard]] Status append(const RecordUpdate& update);

    [[nodiscard]] Result<Origin> origin();
    [[nodiscard]] Result<std::vector<Generation>> generations();
    [[nodiscard]] Result<std::vector<Birth>> champions();  ///< Best, and so latest, first.
    [[nodiscard]] Result<std::vector<Birth>> members();
    [[nodiscard]] Result<SearchMemory> memory();
    [[nodiscard]] Result<std::vector<Birth>> births_after(std::int64_t id);

    /// `clauses` follow `SELECT ... FROM individuals`.
    [[nodiscard]] Result<std::vector<Birth>> select_births(const std::string& clauses,
                                                           const std::vector<Cell>& values = {});
    /// For queries that only read, and for an ecosystem's tables.
    [[nodiscard]] Database& database() { return database_; }

private:
    explicit Record(Database database) : database_(std::move(database)) {}

    Database database_;
};

}  // namespace phasmid
