#include "genotype/gestures/editor.h"

#include <algorithm>

#include "base/math.h"

namespace phasmid::gestures {

std::optional<WrittenWeight> Editor::weight_of(int connection) const {
    const Connection& wire = old_model.brain.connections[connection];
    const double reach = old_model.brain.neurons[wire.target].is(Role::muscle) ? 1 : 5;
    return WrittenWeight{connection, wire.weight, {-reach, reach}};
}

std::string spliced(std::string_view text, std::vector<Splice> splices) {
    std::ranges::stable_sort(splices, {}, [](const Splice& splice) { return splice.span.begin; });
    std::string result;
    std::size_t done = 0;
    for (const Splice& splice : splices) {
        result.append(Span{done, std::max(done, splice.span.begin)}.of(text)).append(splice.text);
        done = std::max(done, splice.span.end);
    }
    return result.append(text.substr(done));
}

Span with_its_room(std::string_view text, Span span) {
    const std::size_t begin = span.begin == 0 ? 0 : text.find_last_not_of(" \t", span.begin - 1) + 1;
    const std::size_t end = std::min(text.find_first_not_of(" \t\r", span.end), text.size());
    const bool is_alone = begin > 0 && text[begin - 1] == '\n' && (end == text.size() || text[end] == '\n');
    if (is_alone) return {begin, std::min(end + 1, text.size())};
    return {begin > 0 && text[begin - 1] == '\n' ? span.begin : begin, span.end};
}

std::string_view line_break_of(std::string_view text) {
    return text.find("\r\n") == std::string_view::npos ? "\n" : "\r\n";
}

Vec3 stick_towards(const Vec3& base, const Aim& aim) {
    const double length = glm::distance(base, aim.point);
    const Vec3 way = length > 1e-9 ? (aim.point - base) / length : Vec3{1, 0, 0};
    return way * math::round_to(std::clamp(length, shortest_stick, longest_stick), 2);
}

}  // namespace phasmid::gestures
