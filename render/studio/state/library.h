// The creatures of the gallery.
#pragma once

#include <future>
#include <stop_token>
#include <vector>

#include "engine/run/inputs.h"
#include "engine/score/evaluation.h"

namespace phasmid {

class Library {
public:
    enum class Column { name, fitness, speed, parts };

    struct Score {
        std::optional<Diagnostic> error;  ///< If the genotype is invalid.
        TrialResult trial;
        std::optional<double> fitness;
    };

    struct Item {
        Input input;
        std::optional<Score> score;  ///< Absent until it has been measured.
        bool is_chosen = false;      ///< For a race.
    };

    Library() = default;
    Library(const Library&) = delete;
    Library& operator=(const Library&) = delete;
    ~Library() { stop_.request_stop(); }

    /// Items keep their index until `clear`, which starts a new `edition`.
    void add(Input input, std::optional<Score> score = std::nullopt);
    void clear();
    /// Changes the settings of those that are foreign, which are then measured again.
    void revise_foreign(void (*change)(Settings&));

    /// Measures a few more on another thread, and takes in those that are done.
    void poll();

    /// With no column, the order is that in which they were added. Those without a value come last.
    void sort_by(std::optional<Column> column, bool descending);
    [[nodiscard]] const std::vector<int>& order();

    [[nodiscard]] std::vector<Item>& items() { return items_; }
    [[nodiscard]] int edition() const { return edition_; }

private:
    std::vector<Item> items_;
    std::vector<int> order_;
    std::optional<Column> column_;
    bool descending_ = false;
    int edition_ = 0;
    std::size_t next_to_measure_ = 0;
    std::stop_source stop_;
    std::future<std::vector<Evaluation>> measuring_;
};

}  // namespace phasmid
