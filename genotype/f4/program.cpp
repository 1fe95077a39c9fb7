#include "genotype/f4/program.h"

#include <algorithm>

#include "base/format.h"
#include "base/text.h"
#include "genotype/f0/property_list.h"
#include "genotype/f0/schema.h"
#include "genotype/f1/modifiers.h"
#include "genotype/limits.h"

namespace phasmid {
namespace {

using Op = Instruction::Kind;

/// The size of the gene such as `:+!:` that starts here, or 0. A pasted minus sign leaves blanks before the sign.
std::size_t parameter_size(std::string_view rest) {
    if (!rest.starts_with(':')) return 0;
    const std::size_t sign = rest.starts_with(":  -") ? 3 : 1;
    const bool fits = rest.size() >= sign + 3 && (rest[sign] == '+' || rest[sign] == '-') &&
                      std::string_view{"!=/"}.find(rest[sign + 1]) != std::string_view::npos && rest[sign + 2] == ':';
    return fits ? sign + 3 : 0;
}

/// Reads items such as `,read:side,n:2` from the start of `rest`, which is at the offset `at`. Returns their size.
Result<std::size_t> read_choices(std::string_view rest, std::size_t at, Instruction& gene) {
    std::size_t size = 0;
    while (gene.type->has_choices() && rest.substr(size).starts_with(',')) {
        const std::string_view item = rest.substr(size + 1);
        const std::string_view name = item.substr(0, item.find(':'));
        const int index = name.size() < item.size() ? gene.type->find_parameter(trim(name)) : -1;
        if (index < 0 || !gene.type->parameters[index].is_whole) break;
        const std::string_view tail = item.substr(name.size() + 1);
        const std::string_view value = tail.substr(0, tail.find_first_of(",:<>[#|@"));
        const std::size_t end = size + name.size() + value.size() + 2;
        const Result<double> choice = gene.type->parameters[index].read_choice(trim(value), {at + size + 1, at + end});
        if (!choice) return pass_on(choice);
        gene.choices[index] = *choice;
        size = end;
    }
    return size;
}

Result<Instruction> read_f4_neuron(std::string_view rest, std::size_t at) {
    if (!rest.starts_with("N:") || parameter_size(rest.substr(1)) > 0) {
        return Instruction{.kind = Op::neuron, .span = {at, at + 1}, .type = find_node_class("N")};
    }
    const NodeClass* longest = nullptr;
    for (const NodeClass& type : node_classes()) {
        if (rest.substr(2).starts_with(type.name) && (longest == nullptr || type.name.size() > longest->name.size()))
            longest = &type;
    }
    // `M` is the muscle of Framsticks' solid shapes. Its own mutations write this, and on sticks it makes no neuron.
    if (longest == nullptr && rest.starts_with("N:M")) return Instruction{Op::modifier, {at, at + 3}, 'M'};
    if (longest == nullptr) return fail(Span{at, at + 2}, "no known class follows this", "write it like N:Sin");
    Instruction gene{.kind = Op::neuron, .span = {at, at + 2 + longest->name.size()}, .type = longest};
    const Result<std::size_t> size = read_choices(rest.substr(gene.span.end - at), gene.span.end, gene);
    if (!size) return pass_on(size);
    gene.span.end += *size;
    return gene;
}

Result<Instruction> read_f4_input(std::string_view rest, std::size_t at) {
    const std::size_t length = rest.find(']');
    if (length == std::string_view::npos) return fail(Span{at, at + 1}, "this input is never closed", "add a ]");
    const Span span{at, at + length + 1};
    const std::string_view source = rest.substr(1, rest.find_first_of(",:]") - 1);
    Instruction gene{.kind = Op::input, .span = span, .type = find_node_class(trim(source))};
    std::string_view tail = rest.substr(0, length).substr(1 + source.size());
    if (gene.type != nullptr) {
        const Result<std::size_t> size = read_choices(tail, at + 1 + source.size(), gene);
        if (!size) return pass_on(size);
        tail.remove_prefix(*size);
    }
    const auto distance = parse_integer(trim(source));
    const auto weight = tail.starts_with(':') ? parse_real(trim(tail.substr(1))) : std::nullopt;
    if (!weight || (gene.type == nullptr && !distance)) {
        return fail(span, "this is not an input", "write it like [-1:0.5] or [G:2]; decimals need a point");
    }
    gene.number = static_cast<int>(std::clamp<std::int64_t>(distance.value_or(0), -1000, 1000));
    gene.weight = *weight;
    return gene;
}

Result<Instruction> read_f4_repeat(std::string_view rest, std::size_t at) {
    const std::string_view digits = rest.substr(1, rest.find_first_not_of("0123456789", 1) - 1);
    const Span span{at, at + 1 + digits.size()};
    const std::int64_t count = digits.empty() ? 1 : parse_integer(digits).value_or(0);
    if (count < 1 || count > max_f4_repeats)
        return fail(span, fmt::format("a gene can be repeated from 1 to {} times", max_f4_repeats));
    return Instruction{.kind = Op::repeat, .span = span, .number = static_cast<int>(count)};
}

Result<Instruction> read_instruction(std::string_view text, std::size_t at) {
    const std::string_view rest = text.substr(at);
    const char c = rest[0];
    const Span span{at, next_character(text, at)};
    if (c == 'N') return read_f4_neuron(rest, at);
    if (c == '[') return read_f4_input(rest, at);
    if (c == '#') return read_f4_repeat(rest, at);
    if (const std::size_t size = parameter_size(rest); size > 0)
        return Instruction{.kind = Op::parameter,
                           .span = {at, at + size},
                           .letter = rest[size - 2],
                           .number = rest[size - 3] == '+' ? 1 : -1};
    if (c == 'X') return Instruction{Op::stick, span};
    if (c == ',') return Instruction{Op::slot, span};
    if (c == '<') return Instruction{Op::divide, span};
    if (c == '>') return Instruction{Op::end, span};
    if (c == '|' || c == '@') return Instruction{Op::muscle, span, c};
    if (find_modifier(c) != nullptr) return Instruction{Op::modifier, span, c};
    return fail(span, fmt::format("`{}` is not a gene of f4", span.of(text)));
}

std::string class_with_choices(const Instruction& gene) {
    std::string text{gene.type->name};
    for (std::size_t i = 0; i < gene.type->choice_count(); ++i) {
        const Parameter& parameter = gene.type->parameters[i];
        if (gene.choices[i] != parameter.initial)
            text += fmt::format(",{}:{}", parameter.name, parameter.write(gene.choices[i]));
    }
    return text;
}

std::string write_instruction(const Instruction& gene) {
    switch (gene.kind) {
        case Op::modifier:
        case Op::muscle:
            return {gene.letter};
        case Op::slot:
            return ",";
        case Op::stick:
            return "X";
        case Op::neuron:
            return gene.type->name == "N" ? "N" : fmt::format("N:{}", class_with_choices(gene));
        case Op::input:
            return fmt::format("[{}:{}]", gene.type != nullptr ? class_with_choices(gene) : std::to_string(gene.number),
                               format_real(gene.weight));
        case Op::parameter:
            return fmt::format(":{}{}:", gene.number > 0 ? '+' : '-', gene.letter);
        case Op::divide:
            return "<";
        case Op::repeat:
            return fmt::format("#{}", gene.number);
        case Op::end:
            break;
    }
    return ">";
}

}  // namespace

Result<std::vector<Instruction>> read_f4_program(std::string_view text, std::size_t start,
                                                 std::vector<Diagnostic>& warnings) {
    std::vector<Instruction> program;
    std::vector<std::size_t> waiting;  // For their second sequence.
    for (std::size_t at = start; (at = text.find_first_not_of(blanks, at)) != std::string_view::npos;) {
        const Result<Instruction> instruction = read_instruction(text, at);
        if (!instruction) return pass_on(instruction);
        at = instruction->span.end;
        if (instruction->kind == Op::divide || instruction->kind == Op::repeat) waiting.push_back(program.size());
        Instruction& gene = program.emplace_back(*instruction);
        gene.weight = clamp_with_warning(gene.weight, weight_range, "a weight", gene.span, warnings);
        if (const Status size = check_limit(program.size(), max_genes, "genes", instruction->span); !size)
            return pass_on(size);
        if (instruction->kind != Op::end) continue;
        if (waiting.empty()) {
            const std::string_view rest = trim(text.substr(at));
            if (!rest.empty())
                add_warning(warnings, {span_in(text, rest), "every cell has ended before this, so it is ignored"});
            return program;
        }
        program[waiting.back()].second = program.size();
        waiting.pop_back();
    }
    if (!waiting.empty())
        return fail(program[waiting.back()].span, "this needs two sequences after it", "end the first with a >");
    program.push_back({Op::end, {text.size(), text.size()}});
    return program;
}

std::string write_f4_program(std::span<const Instruction> program) {
    std::string text;
    for (const Instruction& gene : program) text += write_instruction(gene);
    return text;
}

}  // namespace phasmid
