#include <cmath>

#include "base/text.h"
#include "genotype/segments/text.h"

namespace phasmid::segments {
namespace {

template <class Owner>
void write_fields(const Owner& owner, std::span<const Field<Owner>> fields, std::string& text) {
    static const Owner plain;
    for (const Field<Owner>& field : fields) {
        if (owner.*field.member != plain.*field.member)
            append(text, ' ', field.name, '=', format_real(owner.*field.member));
    }
}

void write_source(const Term& term, std::string& text) {
    text += term.node;
    if (term.is_opposite) text += '\'';
}

void write_terms(std::span<const Term> terms, std::string& text) {
    for (const Term& term : terms) {
        append(text, ' ', term.weight < 0 ? '-' : '+', format_real(std::abs(term.weight)), '*');
        write_source(term, text);
        if (term.scales_stroke) text += "*stroke";
    }
    text += '\n';
}

void write_node(const Node& node, std::string& text) {
    append(text, node.name, ": ", node.type->name);
    for (std::size_t i = 0; i < node.type->parameters.size(); ++i) {
        const Parameter& parameter = node.type->parameters[i];
        if (node.parameters[i] != parameter.initial)
            append(text, ' ', parameter.name, '=', parameter.write(node.parameters[i]));
    }
    write_terms(node.inputs, text);
}

void write_muscle(const Muscle& muscle, std::string& text) {
    text += muscle_words[static_cast<int>(muscle.kind)];
    write_fields(muscle, muscle_fields(), text);
    for (const Term& gate : muscle.gates) write_source(gate, text += " gate=");
    write_terms(muscle.inputs, text);
}

void write_piece(const Piece& piece, std::size_t indent, std::string& text) {
    text.append(indent, ' ') += indent == 0 ? "segment" : "limb";
    if (piece.sides != Piece::Sides::one) append(text, ' ', side_words[static_cast<int>(piece.sides)]);
    if (piece.repeat > 1) append(text, " repeat=", std::to_string(piece.repeat));
    write_fields(piece, piece_fields(), text);
    if (!piece.nodes.empty() || !piece.muscles.empty() || !piece.limbs.empty()) {
        text += " {\n";
        for (const Node& node : piece.nodes) write_node(node, text.append(indent + 2, ' '));
        for (const Muscle& muscle : piece.muscles) write_muscle(muscle, text.append(indent + 2, ' '));
        for (const Piece& limb : piece.limbs) write_piece(limb, indent + 2, text);
        text.append(indent, ' ') += '}';
    }
    text += '\n';
}

}  // namespace

std::string write_plan(const Plan& plan) {
    std::string text = "//segments\n";
    text.reserve(1024);
    append(text, "tempo=", format_real(plan.tempo), '\n');
    for (const Piece& segment : plan.segments) write_piece(segment, 0, text);
    return text;
}

}  // namespace phasmid::segments
