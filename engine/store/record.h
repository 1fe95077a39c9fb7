// run.sqlite: every creature of a run, and what is needed to go on with it. docs/runs.md describes the tables.
#pragma once

#include <array>
#include <stop_token>
#include <vector>

#include "engine/score/child.h"
#include "engine/search/hall_of_fame.h"
#include "engine/store/database.h"
#include "engine/store/schema.h"
#include "engine/trial/trial.h"

namespace phasmid {

struct Generation {
    std::int64_t number = 0;       ///< From 0.
    std::int64_t evaluations = 0;  ///< In the whole run, up to the end of this generation.
    std::optional<double> best;    ///< Likewise, within its epoch and its round.
    std::optional<double> mean;    ///< Over this generation's children that have a fitness.
    std::int64_t unstable = 0;     ///< Of those children.
    double seconds = 0;            ///< Spent on the whole run so far.
    bool is_complete = false;      ///< Only the last generation can be cut short.
    std::int64_t cut = 0;          ///< Children that were given up as hopeless, and so are no part of `mean`.
    std::int64_t epoch = 1;
    Round round;
    std::optional<double> test;  ///< If it opens a round: what the last round's best scores in this one.
};

/// A stretch of a run within which scores can be compared. A run has more than one only if it went on after the
/// simulation or its fitness function had changed.
struct Epoch {
    std::int64_t number = 1;
    std::int64_t first_id = 1;
    std::string version;
    std::int64_t revision = 1;  ///< A `score_revision`.
    std::string function;       ///< Unless it is empty, these two take the place of the settings'.
    std::string function_digest;
};

/// What a writer does while another process is in the middle of reading.
struct Patience {
    bool waits = true;                            ///< Or else it gives up for now.
    std::stop_token stop;                         ///< Makes the waiting end in an error.
    std::function<void(const Diagnostic&)> warn;  ///< Told once for each such reader.
    std::function<void()> pulse;                  ///< Called while it waits.
};

/// What has happened since the record was last written to.
struct RecordUpdate {
    std::vector<ScoredChild> children;
    std::vector<std::int64_t> champions;  ///< Ids of those that beat all before them.
    std::vector<Generation> generations;
    std::optional<Epoch> epoch;         ///< One that has begun.
    std::optional<ScoredChild> chosen;  ///< As the run ends: its champion, measured under the run's own settings.
    SearchMemory memory;                ///< After the last complete generation.
};

class Record {
public:
    /// What the run was started with.
    struct Origin {
        std::string version;
        std::string experiment;
        std::int64_t revision = 1;
    };

    /// Opens the record, or makes it if it is missing or its making was cut short.
    [[nodiscard]] static Result<Record> open_or_create(const std::filesystem::path& path, const Origin& origin);
    [[nodiscard]] static Result<Record> open(const std::filesystem::path& path);

    /// These two return whether it is written. The first write brings the record up to the current format.
    [[nodiscard]] Result<bool> append(const RecordUpdate& update, const Patience& patience = {});
    [[nodiscard]] Result<bool> write(const std::function<Status()>& body, const Patience& patience);
    /// Call it within `write`.
    [[nodiscard]] Status add_epoch(const Epoch& epoch);

    [[nodiscard]] Result<Origin> origin();
    [[nodiscard]] Result<std::vector<Generation>> generations();
    /// Of the last epoch, latest first, and so best first within a round. Of earlier rounds it has only some. One that
    /// was chosen as the run ended comes before all. They are of the first population, or the only one,
    /// unless the second is asked for.
    [[nodiscard]] Result<std::vector<ScoredChild>> champions(int population = 1);
    [[nodiscard]] Result<HallOfFame> hall_of_fame();
    /// The best of the latest round.
    [[nodiscard]] Result<std::optional<ScoredChild>> leader();
    [[nodiscard]] Result<std::vector<ScoredChild>> earlier_champions();  ///< Of the others, latest first.
    [[nodiscard]] Result<Epoch> last_epoch();
    [[nodiscard]] Result<std::vector<ScoredChild>> members();
    [[nodiscard]] Result<SearchMemory> memory();
    [[nodiscard]] Result<std::vector<ScoredChild>> children_after(std::int64_t id);

    /// `clauses` follow `SELECT ... FROM individuals`.
    [[nodiscard]] Result<std::vector<ScoredChild>> select_children(const std::string& clauses,
                                                                   const std::vector<Cell>& values = {});
    /// For queries that only read, and for world_record.h.
    [[nodiscard]] Database& database() { return database_; }

private:
    explicit Record(Database database) : database_(std::move(database)) {}

    [[nodiscard]] Result<std::optional<ScoredChild>> chosen();
    /// From a JSON array of ids; null for none.
    [[nodiscard]] Result<std::shared_ptr<const std::vector<Individual>>> opponents_named(const std::string& ids);
    /// Gives each item's round the opponents with those ids.
    template <class Item>
    [[nodiscard]] Result<std::vector<Item>> with_opponents(std::vector<Item> items,
                                                           const std::vector<std::string>& ids);

    Database database_;
    std::map<std::string, std::shared_ptr<const std::vector<Individual>>> opponents_;  ///< As they have been read.
    bool is_current_ = false;                                                          ///< In format.
    bool is_held_up_ = false;
};

}  // namespace phasmid
