#include "genotype/segments/plan.h"

#include <algorithm>
#include <array>

namespace phasmid::segments {

bool Piece::has(Muscle::Kind kind) const {
    return std::ranges::count(muscles, kind, &Muscle::kind) > 0;
}

std::span<const Field<Plan>> plan_fields() {
    static constexpr auto rows = std::to_array<Field<Plan>>({
        {"tempo", &Plan::tempo, {0, 9}, 0.5, "strokes a second, of every muscle"},
    });
    return rows;
}

std::span<const Field<Piece>> piece_fields() {
    static constexpr auto rows = std::to_array<Field<Piece>>({
        {"length", &Piece::length, {0.1, 1.99}, 0.5, "of the stick, in metres"},
        {"yaw", &Piece::yaw, {-180, 180}, 35, "degrees to the left of the stick before it, or of ahead"},
        {"pitch", &Piece::pitch, {-180, 180}, 25, "degrees upwards"},
        {"roll", &Piece::roll, {-180, 180}, 35, "degrees about itself"},
        {"curl", &Piece::curl, {-180, 180}, 20, "the pitch of each copy after the first"},
        {"taper", &Piece::taper, {0.5, 1.5}, 0.2, "a factor on the length of each further copy"},
        {"delay", &Piece::delay, {0, 1}, 0.25, "by how much of a stroke it is late, with all that it bears", 0, true},
        {"lag", &Piece::lag, {0, 1}, 0.25, "by how much of a stroke each further copy is later", 0, true},
        {"friction", &Piece::friction, {0, 4}, 0.8, "of the part at its end", 'F'},
        {"buoyancy", &Piece::buoyancy, {0.5, 2}, 0.5, "of that part: above 1 it floats", 'W'},
        {"ingestion", &Piece::ingestion, {0, 1}, 0.4, "how fast that part eats", 'I'},
        {"assimilation", &Piece::assimilation, {0, 1}, 0.4, "how much it gains from sunlight", 'A'},
    });
    return rows;
}

std::span<const Field<Muscle>> muscle_fields() {
    static constexpr auto rows = std::to_array<Field<Muscle>>({
        {"size", &Muscle::size, {0, 180}, 25, "of the stroke, in degrees to either side"},
        {"phase", &Muscle::phase, {0, 1}, 0.25, "how far into its stroke it starts", 0, true},
        {"power", &Muscle::power, {0, 1}, 0.3, "limits its speed and force", 'M'},
    });
    return rows;
}

std::string_view explain_word(std::string_view word) {
    using Row = std::pair<std::string_view, std::string_view>;
    static constexpr auto words = std::to_array<Row>({
        {"segment", "a part of the spine, on a stick behind the last; the first is the head"},
        {"limb", "a stick from the end of what holds it"},
        {"mirrored", "it has a twin on the other side, which moves in step"},
        {"alternating", "it has a twin on the other side, half a stroke later"},
        {"repeat", "how many copies there are, end to end"},
        {"swing", "a muscle that moves the stick sideways"},
        {"lift", "a muscle that moves the stick up and down"},
        {"twist", "a muscle that turns the stick about itself"},
        {"stroke", "after a term: it makes the stroke larger or smaller, and does not lean the stick"},
        {"gate", "a node whose signal multiplies the stroke"},
    });
    const auto among = [&](const auto& fields) {
        const auto found = std::ranges::find_if(fields, [&](const auto& field) { return field.name == word; });
        return found == fields.end() ? std::string_view{} : found->help;
    };
    const auto* found = std::ranges::find(words, word, &Row::first);
    return found != words.end() ? found->second
                                : std::max({among(plan_fields()), among(piece_fields()), among(muscle_fields())});
}

}  // namespace phasmid::segments
