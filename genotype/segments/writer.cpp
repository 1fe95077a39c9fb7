#include <cmath>

#include "base/format.h"
#include "base/text.h"
#include "genotype/segments/text.h"

namespace phasmid::segments {
namespace {

template <class Owner>
std::string write_fields(const Owner& owner, std::span<const Field<Owner>> fields) {
    const Owner plain;
    std::string text;
    for (const Field<Owner>& field : fields) {
        if (owner.*field.member != plain.*field.member)
            text += fmt::format(" {}={}", field.name, format_real(owner.*field.member));
    }
    return text;
}

std::string write_source(const Term& term) {
    return term.node + (term.is_opposite ? "'" : "");
}

std::string write_terms(std::span<const Term> terms) {
    std::string text;
    for (const Term& term : terms) {
        text += fmt::format(" {}{}*{}{}", term.weight < 0 ? '-' : '+', format_real(std::abs(term.weight)),
                            write_source(term), term.scales_stroke ? "*stroke" : "");
    }
    return text;
}

std::string write_node(const Node& node) {
    std::string text = fmt::format("{}: {}", node.name, node.type->name);
    for (std::size_t i = 0; i < node.type->parameters.size(); ++i) {
        const Parameter& parameter = node.type->parameters[i];
        if (node.parameters[i] != parameter.initial)
            text += fmt::format(" {}={}", parameter.name, parameter.write(node.parameters[i]));
    }
    return text + write_terms(node.inputs);
}

std::string write_muscle(const Muscle& muscle) {
    std::string text = std::string{muscle_words[static_cast<int>(muscle.kind)]} + write_fields(muscle, muscle_fields());
    for (const Term& gate : muscle.gates) text += " gate=" + write_source(gate);
    return text + write_terms(muscle.inputs);
}

void write_piece(const Piece& piece, std::size_t depth, std::string& text) {
    const std::string indent(2 * depth, ' ');
    text += indent + (depth == 0 ? "segment" : "limb");
    if (piece.sides != Piece::Sides::one) text += fmt::format(" {}", side_words[static_cast<int>(piece.sides)]);
    if (piece.repeat > 1) text += fmt::format(" repeat={}", piece.repeat);
    text += write_fields(piece, piece_fields());
    if (!piece.nodes.empty() || !piece.muscles.empty() || !piece.limbs.empty()) {
        text += " {\n";
        for (const Node& node : piece.nodes) text += fmt::format("{}  {}\n", indent, write_node(node));
        for (const Muscle& muscle : piece.muscles) text += fmt::format("{}  {}\n", indent, write_muscle(muscle));
        for (const Piece& limb : piece.limbs) write_piece(limb, depth + 1, text);
        text += indent + "}";
    }
    text += '\n';
}

}  // namespace

std::string write_plan(const Plan& plan) {
    std::string text = fmt::format("//segments\ntempo={}\n", format_real(plan.tempo));
    for (const Piece& segment : plan.segments) write_piece(segment, 0, text);
    return text;
}

}  // namespace phasmid::segments
