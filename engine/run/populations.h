// The search of a run, or the two that coevolve in it.
#pragma once

#include "engine/settings/settings.h"

namespace phasmid {

class Populations {
public:
    /// With nothing in them. The settings must outlast it.
    Populations(const Settings& settings, std::int64_t stage);

    /// By a round's `population`.
    [[nodiscard]] Search& operator[](int population) const { return *searches_[Round::index_of(population)]; }

    void start_afresh(int population);
    /// They go on under that stage's settings. False if one cannot.
    [[nodiscard]] bool enter_stage(std::int64_t stage);

    /// These two are as a search's. Of two, the numbers start with how many members and numbers are the first's.
    [[nodiscard]] SearchMemory memory() const;
    [[nodiscard]] bool restore(SearchMemory memory);

private:
    const Settings* settings_;
    std::int64_t stage_;
    std::vector<std::unique_ptr<Search>> searches_;
};

}  // namespace phasmid
