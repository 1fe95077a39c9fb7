// Does a result survive other physics than it was measured with, or does it ride a glitch?
#pragma once

#include <map>
#include <optional>
#include <stop_token>
#include <string>

#include "engine/score/evaluation.h"
#include "engine/trial/inspection.h"

namespace phasmid {

/// Each `retained` is a share of its usual fitness, and is absent if that is 0. A life that has no fitness keeps
/// nothing. With several formulas it is the first that is audited.
struct Audit {
    std::optional<double> fitness;
    std::optional<double> retained;  ///< The least of the next three.
    std::optional<double>
        retained_twins;  ///< Only under `springs`: in the mean of lives whose starts differ by a nanometre.
    std::optional<double> retained_finer;      ///< With four times as many physics steps. `springs` has only one size.
    std::optional<double> retained_disturbed;  ///< In the mean of several lives with starts that no run has used.
    std::optional<double> retained_stock;      ///< With Bullet's own solver.
    std::optional<double> retained_unseen;     ///< In layouts that no run has used.
    std::optional<double> retained_long;       ///< Of its pace, in lives ten times as long.
    std::map<std::string, double> reliance;    ///< By class of receptor: the share that is lost when it is silenced.
    std::optional<Inspection> inspection;      ///< Of the lives in Bullet; absent if there are none.
    std::optional<bool> passed;  ///< Absent if it shows no glitch, and its fitness is a Python function's.
    std::string verdict;
};

/// After a stop request the answers mean nothing.
[[nodiscard]] std::vector<Audit> audit_all(std::span<const Candidate> candidates, const Crew& crew,
                                           const std::stop_token& stop = {});
[[nodiscard]] Audit audit(const Model& model, const Settings& settings, const std::stop_token& stop = {});

/// `Audit::reliance` alone.
[[nodiscard]] std::map<std::string, double> reliance_of(const Model& model, const Settings& settings,
                                                        const std::stop_token& stop);

/// "Bearing 96%, T 0%", with the most needed first; "none" if it has no receptors.
[[nodiscard]] std::string describe_reliance(const std::map<std::string, double>& reliance);

}  // namespace phasmid
