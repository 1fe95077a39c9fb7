#include "tests/support/models.h"

#include "engine/settings/experiment.h"
#include "tests/support/expect.h"

namespace phasmid::test {

const std::string_view quadruped =
    "(RMX[Sin,f0:0.12][TanH,-1:2,G:0.3][|,-1:0.6]CX[T][@,-3:0.2],"
    "X(rMX[Sin,f0:0.12,t:3][Sine,-1:1.5,-3:0.4][|,-1:-0.7][@,-2:0.3]X,,RMX[N,-3:2][|,-1:0.8]cX),"
    "rMX[Gpart][Linear,-11:-0.5,-1:0.5][|,-1:1]FX)";

Model grow(std::string_view genotype) {
    return must(parse_genotype(genotype));
}

Settings settings_with(std::initializer_list<std::string> assignments) {
    Settings settings;
    settings.simulation.trial.further_substeps.clear();
    settings.simulation.trial.combine = TrialSettings::Combine::mean;
    for (const std::string& assignment : assignments) must(apply_assignment(settings, assignment));
    return settings;
}

Status load_file(Settings& settings, const std::string& name) {
    std::vector<Diagnostic> notes;
    return load_experiment(settings, name, notes);
}

}  // namespace phasmid::test
