// The kinds of work that read settings, so that a setting which would have no effect can be refused.
#pragma once

#include <functional>
#include <initializer_list>
#include <string>
#include <string_view>

namespace phasmid {

struct Settings;

enum class Job {
    grow,   ///< A genotype becomes a model.
    vary,   ///< Mutants are made, and not measured.
    model,  ///< A body and its world are written out for another simulator.
    life,   ///< A creature's first life is traced or filmed.
    score,  ///< All its lives give a fitness.
    audit,
    search,
    ecosystem,
};

/// The jobs that read a setting.
class Readers {
public:
    constexpr Readers(std::string_view words, std::initializer_list<Job> jobs) : words_(words) {
        for (const Job job : jobs) bits_ |= bit(job);
    }

    [[nodiscard]] constexpr bool include(Job job) const { return (bits_ & bit(job)) != 0; }
    /// They follow "it is read".
    [[nodiscard]] constexpr std::string_view words() const { return words_; }

private:
    static constexpr unsigned bit(Job job) { return 1U << static_cast<unsigned>(job); }

    std::string_view words_;
    unsigned bits_ = 0;
};

namespace read_by {
using enum Job;
inline constexpr Readers all{"always", {grow, vary, model, life, score, audit, search, ecosystem}};
inline constexpr Readers chance{"in lives and mutations", {vary, life, score, audit, search, ecosystem}};
inline constexpr Readers physics{"in lives and for MJCF", {model, life, score, audit, search, ecosystem}};
inline constexpr Readers networks{"in lives and by `check`", {grow, life, score, audit, search, ecosystem}};
inline constexpr Readers lives{"in lives", {life, score, audit, search, ecosystem}};
inline constexpr Readers psyches{"in lives, but not in a search", {life, score, audit, ecosystem}};
inline constexpr Readers trials{"in trials", {life, score, audit, search}};
inline constexpr Readers scores{"for a fitness", {score, audit, search}};
inline constexpr Readers breeders{"in runs and by `mutate`", {vary, search, ecosystem}};
inline constexpr Readers runs{"in runs", {search, ecosystem}};
inline constexpr Readers searches{"in a search", {search}};
inline constexpr Readers ecosystems{"in an ecosystem", {ecosystem}};
}  // namespace read_by

/// What else must be so for a setting to be read.
struct Proviso {
    std::string words;                                ///< "with water". Empty if there is none.
    std::function<bool(const Settings&, Job)> holds;  ///< It is asked of each world in turn, as `simulation`.
};

}  // namespace phasmid
