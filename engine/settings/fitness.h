// Fitness as a formula over the measures, such as `speed * (airborne < 0.5) - 0.01 * parts`.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "base/diagnostic.h"
#include "engine/trial/measures.h"

namespace phasmid {

struct TrialResult;

/// Threads may share one.
class Fitness {
public:
    [[nodiscard]] static Result<Fitness> compile(const std::vector<std::string>& formulas);

    Fitness(Fitness&&) noexcept;
    Fitness& operator=(Fitness&&) noexcept;
    ~Fitness();

    /// One value for each formula. It is absent if the trial is not scored, or the formula gives no finite number.
    [[nodiscard]] std::vector<std::optional<double>> of(const TrialResult& trial) const;

    [[nodiscard]] bool uses(std::string_view measure) const;

private:
    struct Compiled;
    explicit Fitness(std::unique_ptr<Compiled> compiled);

    std::unique_ptr<Compiled> compiled_;
};

}  // namespace phasmid
