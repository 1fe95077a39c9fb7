#include "render/studio/state/editing/syntax.h"

#include <algorithm>

#include "base/format.h"
#include "base/text.h"
#include "genotype/f1/modifiers.h"
#include "genotype/f9/reader.h"
#include "genotype/genotype.h"
#include "genotype/segments/plan.h"
#include "genotype/segments/tokens.h"

namespace phasmid {
namespace {

constexpr std::string_view separators = "[](),:=\" \t\r\n";

bool is_f0(std::string_view text) {
    return read_prefix(text).format == "0";
}

/// The run of characters between separators around the offset.
Span word_at(std::string_view text, std::size_t offset) {
    return {text.substr(0, offset).find_last_of(separators) + 1,
            std::min(text.find_first_of(separators, offset), text.size())};
}

Ink ink_of_word(std::string_view word, bool is_key) {
    if (const NodeClass* type = find_node_class(word)) {
        if (type->role == Role::muscle) return Ink::muscle;
        return type->role == Role::receptor ? Ink::receptor : Ink::node;
    }
    if (is_key) return Ink::key;
    return parse_real(word) ? Ink::number : Ink::plain;
}

/// Colours a neuron's items, or an f0 line's properties.
void colour_list(std::string_view text, Span list, char assignment, std::vector<Ink>& inks) {
    for (std::size_t at = list.begin; at < list.end;) {
        // An old-style muscle's sign has no separator after it.
        const bool is_sign = text[at] == '|' || text[at] == '@';
        const std::size_t end = is_sign ? at + 1 : std::min(text.find_first_of(separators, at), list.end);
        if (end == at) {
            inks[at++] = Ink::bracket;
            continue;
        }
        std::fill(inks.begin() + at, inks.begin() + end,
                  ink_of_word(Span{at, end}.of(text), end < text.size() && text[end] == assignment));
        at = end;
    }
}

void colour_f1(std::string_view text, std::size_t at, std::vector<Ink>& inks) {
    while (at < text.size()) {
        const char c = text[at];
        if (c == '[') {
            const std::size_t end = std::min(text.find(']', at), text.size() - 1) + 1;
            colour_list(text, {at, end}, ':', inks);
            at = end;
            continue;
        }
        if (c == 'X') inks[at] = Ink::stick;
        if (c == '(' || c == ')' || c == ',') inks[at] = Ink::branch;
        if (find_modifier(c) != nullptr) inks[at] = Ink::modifier;
        ++at;
    }
}

void colour_f4(std::string_view text, std::size_t start, std::vector<Ink>& inks) {
    colour_f1(text, start, inks);
    for (std::size_t at = start; at < text.size(); ++at) {
        if (inks[at] != Ink::plain) continue;
        if (text[at] == '<' || text[at] == '>' || text[at] == '#') inks[at] = Ink::branch;
        if (text[at] == '|' || text[at] == '@') inks[at] = Ink::muscle;
        if (text[at] != 'N') continue;
        // A class name's letters would otherwise pass for modifiers.
        const bool has_class = text.substr(at).starts_with("N:") && at + 2 < text.size() && is_upper(text[at + 2]);
        const std::size_t end = has_class ? std::min(text.find_first_of("<>[:#, \n", at + 2), text.size()) : at + 1;
        std::fill(inks.begin() + at, inks.begin() + end, Ink::node);
        if (has_class && (text.substr(end).starts_with(",read:") || text.substr(end).starts_with(",n:")))
            colour_list(text, {end, std::min(text.find_first_of("<>[# \n", end), text.size())}, ':', inks);
    }
}

void colour_f9(std::string_view text, std::size_t start, std::vector<Ink>& inks) {
    for (std::size_t at = start; at < text.size(); ++at) {
        if (turtle_steps.find(text[at]) != std::string_view::npos) inks[at] = Ink::stick;
    }
}

void colour_f0(std::string_view text, std::size_t start, std::vector<Ink>& inks) {
    for (const std::string_view line : split(text.substr(start), '\n')) {
        const Span span = span_in(text, trim(line));
        if (span.begin == span.end) continue;
        if (text[span.begin] == '#') {
            std::fill(inks.begin() + span.begin, inks.begin() + span.end, Ink::comment);
        } else {
            colour_list(text, span, '=', inks);
            inks[span.begin] = Ink::stick;
        }
    }
}

Ink ink_of_token(std::string_view text, const segments::Token& token) {
    using enum segments::Token::Kind;
    const std::string_view own = token.span.of(text);
    const std::string_view next = segments::scan_token(text, token.span.end).span.of(text);
    if (token.kind == comment) return Ink::comment;
    if (token.kind == number) return Ink::number;
    if (token.kind == sign) return own == "{" || own == "}" ? Ink::branch : Ink::bracket;
    if (next == "=") return Ink::key;
    if (own == "segment" || own == "limb") return Ink::stick;
    if (std::ranges::count(segments::muscle_words, own) > 0 || own == "stroke") return Ink::muscle;
    return std::ranges::count(segments::side_words, own) > 0 ? Ink::modifier : ink_of_word(own, false);
}

void colour_segments(std::string_view text, std::size_t start, std::vector<Ink>& inks) {
    for (auto token = segments::scan_token(text, start); token.kind != segments::Token::Kind::end;
         token = segments::scan_token(text, token.span.end))
        std::fill(inks.begin() + token.span.begin, inks.begin() + token.span.end, ink_of_token(text, token));
}

/// Empty unless the offset is in one of the encoding's own words.
std::string explain_segments_word(std::string_view text, std::size_t offset) {
    const std::size_t begin = text.substr(0, offset).find_last_not_of("abcdefghijklmnopqrstuvwxyz") + 1;
    const Span span = segments::scan_token(text, begin).span;
    const std::string_view help = span.contains(offset) ? segments::explain_word(span.of(text)) : "";
    return help.empty() ? "" : fmt::format("{}: {}.", span.of(text), help);
}

/// The last that holds the offset, since an inline receptor's text lies within that of its reader.
template <class Item>
int index_at(const std::vector<Item>& items, std::size_t offset) {
    const auto found =
        std::find_if(items.rbegin(), items.rend(), [&](const Item& item) { return item.span.contains(offset); });
    return static_cast<int>(items.rend() - found) - 1;
}

std::string explain_brain(std::string_view text, std::size_t offset, const Brain& brain) {
    const auto name = [&](int i) { return fmt::format("n{} ({})", i, brain.neurons[i].class_name); };
    const int neuron = index_at(brain.neurons, offset);
    const int connection = index_at(brain.connections, offset);
    std::string words;
    if (connection >= 0) {
        const Connection& c = brain.connections[connection];
        words = fmt::format("{} feeds {} with weight {:g}.", name(c.source), name(c.target), c.weight);
        if (neuron < 0 || brain.neurons[neuron].span != c.span) return words;
        words += "\n";
    }
    if (neuron < 0) return {};
    const NodeClass* type = brain.neurons[neuron].type;
    if (type == nullptr) return words + name(neuron) + " has an unknown class, and does nothing.";

    Span word = word_at(text, offset);
    if (word.begin > 0 && parse_real(word.of(text))) word = word_at(text, word.begin - 1);
    if (const int index = type->find_parameter(word.of(text));
        index >= 0 && !(is_f0(text) && word.begin == brain.neurons[neuron].span.begin + 2)) {
        const Parameter& parameter = type->parameters[index];
        const std::vector<std::string> names(parameter.names.begin(), parameter.names.end());
        return fmt::format("{} of {}: {}{}.", parameter.name, name(neuron), parameter.help,
                           names.empty() ? "" : ", one of " + join(names, ", "));
    }
    return words + fmt::format("{}: {}.", name(neuron), type->help);
}

std::string explain_body(std::size_t offset, const Model& model) {
    if (const int i = index_at(model.joints, offset); i >= 0) {
        const Joint& joint = model.joints[i];
        return fmt::format("Stick {}: {:.2f} m long, from part {} to part {}.", i,
                           glm::distance(model.parts[joint.part1].position, model.parts[joint.part2].position),
                           joint.part1, joint.part2);
    }
    if (const int i = index_at(model.parts, offset); i >= 0) {
        const Part& part = model.parts[i];
        return fmt::format("Part {} at {:.2f}, {:.2f}, {:.2f}, with friction {:g}.", i, part.position.x,
                           part.position.y, part.position.z, part.friction);
    }
    return {};
}

std::string explain_f1_letter(char c) {
    if (c == 'X') return "A stick.";
    if (c == '(' || c == ')') return "A fork. Its branches and its stem divide the circle into equal angles.";
    if (c == ',') return "Starts the next branch. Empty branches count too, and so set the angles of the others.";
    const Modifier* modifier = find_modifier(c);
    if (modifier == nullptr) return {};
    const bool is_delayed = modifier->letter == 'C' || modifier->letter == 'Q';
    const std::string_view scope =
        is_delayed ? " It acts from the second stick on, and fades." : " It acts on the sticks that follow.";
    return fmt::format("{}: {}.{}", c, (is_upper(c) ? modifier->upper : modifier->lower).help,
                       modifier->letter == 'R' ? "" : scope);
}

}  // namespace

std::vector<Ink> colour_text(std::string_view text) {
    std::vector<Ink> inks(text.size(), Ink::plain);
    const std::size_t start = read_prefix(text).length;
    std::fill_n(inks.begin(), start, Ink::comment);
    // With no default, the compiler asks for a case for each new format. Until it has one, its text stays plain.
    switch (format_of(text).value_or(Format::f1)) {
        case Format::f1:
            colour_f1(text, start, inks);
            break;
        case Format::f0:
            colour_f0(text, start, inks);
            break;
        case Format::f4:
            colour_f4(text, start, inks);
            break;
        case Format::f9:
            colour_f9(text, start, inks);
            break;
        case Format::segments:
            colour_segments(text, start, inks);
            break;
    }
    return inks;
}

std::optional<std::pair<std::size_t, std::size_t>> match_brackets(std::string_view text, std::size_t cursor) {
    constexpr std::string_view brackets = "()[]{}";
    // Offsets before the text wrap around to huge ones, so one comparison guards both ends.
    for (const std::size_t from : {cursor - 1, cursor}) {
        const std::size_t kind = from < text.size() ? brackets.find(text[from]) : std::string_view::npos;
        if (kind == std::string_view::npos) continue;
        int depth = 0;
        for (std::size_t at = from; at < text.size(); at += kind % 2 == 0 ? 1 : -1) {
            depth += int{text[at] == brackets[kind]} - int{text[at] == brackets[kind ^ 1U]};
            if (depth == 0) return std::pair{from, at};
        }
    }
    return std::nullopt;
}

std::string explain_gene(std::string_view text, std::size_t offset, const Model* model) {
    if (offset >= text.size()) return {};
    if (offset < read_prefix(text).length) return "Says which format follows.";
    if (std::string words = format_of(text) == Format::segments ? explain_segments_word(text, offset) : "";
        !words.empty())
        return words;
    if (std::string words = model != nullptr ? explain_brain(text, offset, model->brain) : ""; !words.empty())
        return words;
    const bool is_f1 = read_prefix(text).format == "1";
    if (model != nullptr && (!is_f1 || text[offset] == 'X')) return explain_body(offset, *model);

    const std::size_t bracket = text.find_last_of("[]", offset);
    if (is_f1 && (bracket == std::string_view::npos || text[bracket] == ']')) return explain_f1_letter(text[offset]);
    const NodeClass* type = find_node_class(word_at(text, offset).of(text));
    return type != nullptr ? fmt::format("{}: {}.", type->name, type->help) : "";
}

Piece piece_at(const Model& model, std::size_t cursor) {
    for (const std::size_t offset : {cursor, cursor - 1}) {
        if (const int i = index_at(model.brain.neurons, offset); i >= 0) return {Piece::Kind::neuron, i};
        if (const int i = index_at(model.brain.connections, offset); i >= 0)
            return {Piece::Kind::neuron, model.brain.connections[i].target};
        if (const int i = index_at(model.joints, offset); i >= 0) return {Piece::Kind::joint, i};
        if (const int i = index_at(model.parts, offset); i >= 0) return {Piece::Kind::part, i};
    }
    return {};
}

Span span_of(const Model& model, Piece piece) {
    if (piece.kind == Piece::Kind::part) return model.parts[piece.index].span;
    if (piece.kind == Piece::Kind::joint) return model.joints[piece.index].span;
    return piece.kind == Piece::Kind::neuron ? model.brain.neurons[piece.index].span : Span{};
}

}  // namespace phasmid
