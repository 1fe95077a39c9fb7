#include "genotype/bibites/saved_brain.h"

#include <algorithm>
#include <cmath>
#include <optional>
#include <utility>

#include "base/format.h"
#include "base/json_reader.h"
#include "base/text.h"
#include "genotype/f0/schema.h"
#include "genotype/limits.h"

namespace phasmid {
namespace {

/// Hand-edited files have type 0 on later nodes too, but only this many are senses.
constexpr std::size_t game_senses = 33;
constexpr std::size_t longest_node_name = 60;

using JsonKind = JsonValue::Kind;

std::optional<double> number_at(const JsonValue& object, std::string_view key) {
    const JsonValue* value = object.find(key);
    return value != nullptr && value->kind == JsonKind::number ? std::optional{value->number} : std::nullopt;
}

Span span_at(const JsonValue& object, std::string_view key) {
    const JsonValue* value = object.find(key);
    return (value != nullptr ? *value : object).span;
}

/// A whole number below `count`. `who` names the object.
Result<int> index_at(const JsonValue& object, std::string_view key, std::size_t count, std::string_view who) {
    const double index = number_at(object, key).value_or(-1);
    if (index >= 0 && index < static_cast<double>(count) && index == std::floor(index)) return static_cast<int>(index);
    return fail(span_at(object, key), fmt::format("{} needs a `{}` from 0 to {}", who, key, count - 1));
}

Status read_saved_node(const JsonValue& json, SavedBrain& brain) {
    const std::size_t position = brain.nodes.size();
    const std::string who = fmt::format("node {}", position);
    const Result<int> number = index_at(json, "Type", bibites_type_count + 1, who);
    if (!number) return pass_on(number);

    const bool is_sense = *number == 0 && position < game_senses;
    const NodeClass* type = *number > 0 ? &bibites_type(*number) : find_node_class(is_sense ? "Input" : "Linear");
    SavedBrain::Cell node{.type = type,
                          .bias = is_sense ? 0 : type->defaults()[0],
                          .value = number_at(json, "Value").value_or(0),
                          .last_output = number_at(json, "LastOutput").value_or(0)};
    if (const JsonValue* name = json.find("Desc")) {
        // The f0 reader makes pasted characters plain, and a dash counts as one once shortening puts a dot after it.
        node.name = without_typography(shortened(printable(trim(without_typography(name->text))), longest_node_name));
    }
    if (const JsonValue* bias = json.find("baseActivation")) {
        if (bias->kind != JsonKind::number)
            return fail(bias->span, fmt::format("the `baseActivation` of {} is not a finite number", who));
        brain.has_biases = true;
        if (!is_sense) {
            node.bias = clamp_with_warning(bias->number, type->parameters[0].range, "baseActivation", bias->span,
                                           brain.warnings);
        }
    }
    brain.nodes.push_back(std::move(node));
    return {};
}

Status read_saved_synapse(const JsonValue& json, std::size_t position, SavedBrain& brain) {
    const std::string who = fmt::format("synapse {}", position);
    const Result<int> source = index_at(json, "NodeIn", brain.nodes.size(), who);
    if (!source) return pass_on(source);
    const Result<int> target = index_at(json, "NodeOut", brain.nodes.size(), who);
    if (!target) return pass_on(target);
    const Span weight_span = span_at(json, "Weight");
    const std::optional<double> weight = number_at(json, "Weight");
    if (!weight) return fail(weight_span, fmt::format("the `Weight` of {} is not a finite number", who));
    const JsonValue* flag = json.find("En");
    if (flag != nullptr && flag->kind != JsonKind::boolean && flag->kind != JsonKind::number)
        return fail(flag->span, fmt::format("the `En` of {} is neither true nor false", who));

    if (brain.nodes[*target].type->name == "Input") {
        add_warning(brain.warnings,
                    {span_at(json, "NodeOut"), fmt::format("{} leads into an input node, so it is dropped", who)});
        return {};
    }
    brain.synapses.push_back({*source, *target,
                              clamp_with_warning(*weight, weight_range, "Weight", weight_span, brain.warnings),
                              flag == nullptr || flag->number != 0});
    return {};
}

/// A template has its lists at the top level, in lower case.
Result<const JsonValue*> find_list(const JsonValue& file, std::string_view key, std::string_view template_key) {
    const JsonValue* brain = file.find("brain");
    const JsonValue* list = brain != nullptr ? brain->find(key) : file.find(template_key);
    if (list != nullptr && list->kind == JsonKind::array) return list;
    return fail((brain != nullptr ? *brain : file).span, fmt::format("this JSON has no list `brain.{}`", key),
                "Phasmid reads a .bb8 file of The Bibites, or JSON whose objects have a `genotype`");
}

}  // namespace

Result<SavedBrain> read_saved_brain(std::string_view json) {
    const Result<JsonValue> file = read_json(json);
    if (!file) return pass_on(file);
    const auto nodes = find_list(*file, "Nodes", "nodes");
    if (!nodes) return pass_on(nodes);
    const auto synapses = find_list(*file, "Synapses", "synapses");
    if (!synapses) return pass_on(synapses);
    if ((*nodes)->items.empty()) return fail((*nodes)->span, "this brain has no nodes");

    SavedBrain brain;
    for (const JsonValue& node : (*nodes)->items) {
        const Status status =
            check_limit(brain.nodes.size() + 1, max_model_neurons, "neurons", node.span).and_then([&] {
                return read_saved_node(node, brain);
            });
        if (!status) return pass_on(status);
    }
    std::size_t position = 0;
    for (const JsonValue& synapse : (*synapses)->items) {
        const Status status =
            check_limit(position + 1, max_model_connections, "connections", synapse.span).and_then([&] {
                return read_saved_synapse(synapse, position++, brain);
            });
        if (!status) return pass_on(status);
    }
    return brain;
}

}  // namespace phasmid
