#include "genotype/f9/reader.h"

#include <algorithm>
#include <array>
#include <map>
#include <set>

#include "base/format.h"
#include "base/text.h"
#include "genotype/assemble.h"
#include "genotype/limits.h"

namespace phasmid {
namespace {

/// Framsticks nudges each part by a few millimetres, so that no pole balances perfectly.
Vec3 nudge_of_part(int i) {
    return (Vec3{(i + 1) % 10, (3 * i + 5) % 10, (7 * i + 2) % 10} - 4.5) / 1000.0;
}

}  // namespace

Result<Model> parse_f9(std::string_view text, std::size_t start) {
    Model model;
    std::map<std::array<int, 3>, int> part_in_cell;
    std::array<int, 3> cell{};
    const auto part_here = [&](Span span) {
        const auto [entry, is_new] = part_in_cell.emplace(cell, static_cast<int>(model.parts.size()));
        if (is_new)
            model.parts.push_back(
                {.position = Vec3{cell[0], cell[1], cell[2]} + nudge_of_part(entry->second), .span = span});
        return entry->second;
    };

    std::set<std::pair<int, int>> joined;
    for (std::size_t at = start; at < text.size(); at = next_character(text, at)) {
        const Span span{at, next_character(text, at)};
        const std::size_t step = turtle_steps.find(text[at]);
        if (step == std::string_view::npos) {
            if (!is_blank(text[at]))
                add_warning(model.warnings, {span, fmt::format("`{}` is no step; it is ignored", span.of(text)),
                                             "f9's steps are L, R, B, F, D and U"});
            continue;
        }
        const int from = part_here(span);
        cell[step / 2] += step % 2 == 0 ? -1 : 1;
        const int to = part_here(span);
        if (joined.emplace(std::minmax(from, to)).second)
            model.joints.push_back({.part1 = from, .part2 = to, .span = span});
        if (const Status size = check_model_size(model, span); !size) return pass_on(size);
    }
    if (model.joints.empty())
        return fail({start, text.size()}, "this genotype takes no step", "f9's steps are L, R, B, F, D and U");
    return assemble(std::move(model));
}

}  // namespace phasmid
