#include "engine/settings/opponents.h"

#include <algorithm>

#include "base/format.h"
#include "base/math.h"
#include "genotype/f0/writer.h"

namespace phasmid {

std::string as_opponent(const std::string& genotype, const F1Rules& rules) {
    const Result<Format> format = format_of(genotype);
    if (rules == F1Rules{} || (format != Format::f1 && format != Format::f4)) return genotype;
    return parse_genotype(genotype, rules).map([](const Model& model) { return write_f0(model); }).value_or(genotype);
}

void add_opponent(ContestSettings& contest, const std::string& genotype, const F1Rules& rules) {
    std::string text = as_opponent(genotype, rules);
    if (Result<Model> model = parse_genotype(text); model && !model->parts.empty())
        contest.opponents.push_back({std::move(text), std::make_shared<const Model>(std::move(*model))});
}

Status check_opponents(std::span<const std::string> genotypes) {
    if (genotypes.size() > most_opponents)
        return fail(fmt::format("there can be at most {} opponents", most_opponents));
    for (std::size_t i = 0; i < genotypes.size(); ++i) {
        const Result<Model> model = parse_genotype(genotypes[i]);
        if (!model) {
            return fail(fmt::format("opponent {} is no genotype: {}", i + 1, model.error().message),
                        "to take opponents from a file or a run, give it to --against");
        }
        if (model->parts.empty()) return fail(fmt::format("opponent {} has no body", i + 1));
    }
    return {};
}

bool fits_the_fence(const Model& opponent, const Settings& settings) {
    constexpr int headings = 32;
    double widest = 0;
    for (int i = 0; i < headings; ++i) {
        const Vec3 across{math::cos(math::pi * i / headings), math::sin(math::pi * i / headings), 0};
        const auto place = [&](const Part& part) { return glm::dot(part.position, across); };
        const auto [near, far] = std::ranges::minmax_element(opponent.parts, {}, place);
        if (near != far) widest = std::max(widest, (place(*far) - place(*near)) / math::cos(math::pi / 2 / headings));
    }
    return std::ranges::none_of(worlds_of(settings), [&](const SimulationSettings& world) {
        const Landscape& landscape = world.world.landscape;
        return world.contest.is_on() && landscape.border == Border::fence && widest > landscape.size;
    });
}

Status check_given_opponents(const Settings& settings) {
    const auto& opponents = settings.simulation.contest.opponents;
    const std::size_t room = most_opponents - std::max(settings.coevolution.opponents, final_opponents);
    if (coevolves(settings) && opponents.size() > room)
        return fail(fmt::format("beside the hall of fame's, there can be at most {} opponents", room),
                    "give fewer, or set `coevolution.populations` to 0");
    for (std::size_t i = 0; i < opponents.size(); ++i) {
        if (!fits_the_fence(*opponents[i].model, settings))
            return fail(fmt::format("opponent {} does not fit inside the fence", i + 1), "raise `terrain.size`");
    }
    return {};
}

}  // namespace phasmid
