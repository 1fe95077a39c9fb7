#include "neuro/node_class.h"

#include <algorithm>

#include "base/format.h"
#include "base/text.h"
#include "neuro/class_rows.h"

namespace phasmid {

std::string Parameter::write(double value) const {
    return names.empty() ? format_real(value) : std::string{names[static_cast<std::size_t>(value)]};
}

Result<double> Parameter::read_choice(std::string_view text, Span span) const {
    if (names.empty()) {
        const auto number = static_cast<double>(parse_integer(text).value_or(-1));
        if (number >= range.low && number <= range.high) return number;
        return fail(span, fmt::format("`{}` needs a whole number from {:g} to {:g}", name, range.low, range.high));
    }
    const auto found = std::ranges::find(names, text);
    if (found != names.end()) return static_cast<double>(found - names.begin());
    const std::vector<std::string> known(names.begin(), names.end());
    return fail(span, fmt::format("`{}` cannot be `{}` in this class", name, shortened(text, 40)),
                suggest(text, known, "it can be " + join(known, ", ")));
}

Parameters NodeClass::defaults() const {
    Parameters values{};
    std::ranges::transform(parameters, values.begin(), &Parameter::initial);
    return values;
}

std::size_t NodeClass::choice_count() const {
    return std::ranges::count(parameters, true, &Parameter::is_whole);
}

Status NodeClass::check_texts(const Parameters& values, const Texts& text_values) const {
    if (configure == nullptr) return {};
    Node node{.parameters = values};
    return configure(node, text_values);
}

int NodeClass::find_parameter(std::string_view parameter_name) const {
    const auto found = std::ranges::find(parameters, parameter_name, &Parameter::name);
    return found == parameters.end() ? -1 : static_cast<int>(found - parameters.begin());
}

std::span<const NodeClass> node_classes() {
    static const std::vector<NodeClass> table = [] {
        std::vector<NodeClass> rows;
        for (const auto& group : {organ_classes(), intent_classes(), bibites_classes(), framsticks_classes(),
                                  channel_classes(), fuzzy_classes()}) {
            rows.insert(rows.end(), group.begin(), group.end());
        }
        return rows;
    }();
    return table;
}

const NodeClass& bibites_type(int number) {
    return std::ranges::find(node_classes(), Family::bibites, &NodeClass::family)[number - 1];
}

const NodeClass* find_node_class(std::string_view name) {
    const auto classes = node_classes();
    const auto found = std::ranges::find(classes, name, &NodeClass::name);
    return found == classes.end() ? nullptr : &*found;
}

}  // namespace phasmid
