#include "genotype/f1/brackets.h"

#include <algorithm>

#include "base/format.h"
#include "base/text.h"
#include "genotype/f0/schema.h"
#include "genotype/limits.h"

namespace phasmid {
namespace {

/// `key:value`, trimmed. An item with no colon names the class.
struct Item {
    std::string_view key;
    std::string_view value;
    bool has_colon = false;
    Span span;
};

/// An input whose source is known only as a bracket, which may not have been read yet.
struct IndexedInput {
    Connection connection;
    std::int64_t bracket = 0;
};

bool is_sign_class(char c) {
    return c == '*' || c == '|' || c == '@';
}

bool is_name(std::string_view text) {
    const auto is_name_character = [](char c) { return is_upper(c) || is_lower(c) || is_digit(c) || c == '_'; };
    return !text.empty() && !is_digit(text[0]) && std::ranges::all_of(text, is_name_character);
}

bool is_class_name(std::string_view text) {
    return is_name(text) || (text.size() == 1 && is_sign_class(text[0]));
}

Neuron make_placed(std::string_view class_name, const Bracket& bracket, Span span, bool is_inline) {
    Neuron neuron = make_neuron(class_name);
    neuron.span = span;
    Site site = neuron.type != nullptr ? neuron.type->site : Site::anywhere;
    if (class_name == "LMu" || class_name == "M") site = Site::joint;  // Framsticks' other muscles.
    if (site == Site::joint) {
        neuron.joint = bracket.stick;
    } else if (site == Site::part || !is_inline) {
        neuron.part = bracket.stick + 1;
    }
    if (neuron.is(Role::muscle) && !is_inline) {
        neuron.parameters[0] = bracket.power;
        neuron.implied[0] = true;
        if (neuron.type->organ == Organ::bend) {
            neuron.parameters[1] = bracket.range;
            neuron.implied[1] = bracket.range == bracket.stick_range;
        }
    }
    return neuron;
}

class BrainReader {
public:
    BrainReader(std::string_view text, std::size_t brackets, std::vector<Diagnostic>& warnings)
        : text_(text), warnings_(warnings) {
        brackets = std::min(brackets, max_model_neurons);
        brain_.neurons.reserve(brackets);
        neuron_of_bracket_.reserve(brackets);
        indexed_.reserve(brackets);
    }

    Status read(const Bracket& bracket) {
        std::string_view contents = trim(Span{bracket.span.begin + 1, bracket.span.end - 1}.of(text_));
        const std::string_view old_muscle = contents.substr(0, is_old_style(contents) ? 1 : 0);
        contents.remove_prefix(old_muscle.size());
        const std::span<const Item> items = split_items(contents);
        const Result<std::string_view> class_name = find_class(items);
        if (!class_name) return pass_on(class_name);

        const int self = add(make_placed(*class_name, bracket, bracket.span, false));
        neuron_of_bracket_.push_back(self);
        if (!old_muscle.empty()) {
            const Span span = span_in(text_, old_muscle);
            const int muscle = add(make_placed(old_muscle, bracket, span, false));
            brain_.connections.push_back({.target = muscle, .source = self, .span = span});
        }
        for (const Item& item : items) {
            if (Status read = item.has_colon ? read_item(item, self, bracket) : Status{}; !read) return read;
            if (Status size = check_size(item.span); !size) return size;
        }
        return check_size(bracket.span);
    }

    Brain finish() && {
        brain_.connections.reserve(brain_.connections.size() + indexed_.size());
        for (auto& [connection, bracket] : indexed_) {
            if (bracket >= 0 && bracket < std::ssize(neuron_of_bracket_)) {
                connection.source = neuron_of_bracket_[bracket];
                brain_.connections.push_back(connection);
            } else {
                add_warning(warnings_, {connection.span, "there is no neuron that far away, so this input is dropped",
                                        "the index counts brackets: -1 is the one before, 0 this one, 1 the next"});
            }
        }
        return std::move(brain_);
    }

private:
    [[nodiscard]] Status check_size(Span at) const {
        if (brain_.neurons.size() > max_model_neurons) return over_limit(max_model_neurons, "neurons", at);
        return check_limit(brain_.connections.size() + indexed_.size(), max_model_connections, "connections", at);
    }

    int add(Neuron&& neuron) {
        brain_.neurons.push_back(std::move(neuron));
        return static_cast<int>(brain_.neurons.size()) - 1;
    }

    /// Good until the next call.
    [[nodiscard]] std::span<const Item> split_items(std::string_view contents) {
        items_.clear();
        while (!contents.empty()) {
            const std::size_t end = std::min(contents.find(','), contents.size());
            const std::string_view item = trim(contents.substr(0, end));
            contents.remove_prefix(std::min(end + 1, contents.size()));
            if (item.empty()) continue;
            const std::size_t colon = item.rfind(':');
            items_.push_back({trim(item.substr(0, colon)), trim(item.substr(colon + 1)),
                              colon != std::string_view::npos, span_in(text_, item)});
        }
        return items_;
    }

    Result<std::string_view> find_class(std::span<const Item> items) {
        std::string_view name;
        for (const Item& item : items) {
            if (item.has_colon) continue;
            if (!is_class_name(item.key)) {
                return fail(item.span, fmt::format("`{}` is neither a class nor a key:value pair", item.key),
                            is_digit(item.key[0]) ? "decimals need a point, as in -1:0.5; a comma starts a new item"
                                                  : "a neuron looks like [TanH,-1:2,b:0.3]");
            }
            if (!name.empty())
                add_warning(warnings_, {item.span, "this neuron already has a class; this one is ignored"});
            if (name.empty()) name = item.key;
        }
        return name.empty() ? "N" : name;
    }

    Status read_item(const Item& item, int self, const Bracket& bracket) {
        const auto index = item.key.starts_with('+') ? std::nullopt : parse_integer(item.key);
        if (index) {
            const auto far = static_cast<std::int64_t>(text_.size());
            indexed_.push_back({{.target = self, .weight = read_weight(item), .span = item.span},
                                std::ssize(neuron_of_bracket_) - 1 + std::clamp(*index, -far, far)});
        } else if (is_class_name(item.key) && (is_upper(item.key[0]) || is_sign_class(item.key[0]))) {
            const int source = add(make_placed(item.key, bracket, item.span, true));
            brain_.connections.push_back(
                {.target = self, .source = source, .weight = read_weight(item), .span = item.span});
        } else {
            return set_parameter(item, brain_.neurons[self]);
        }
        return {};
    }

    double read_weight(const Item& item) {
        const auto weight = parse_real(item.value);
        if (!weight)
            add_warning(warnings_, {item.span, "this weight is not a number, so 0 is used", "write it like -1:0.5"});
        return clamp_with_warning(weight.value_or(0), weight_range, "weight", item.span, warnings_);
    }

    Status set_parameter(const Item& item, Neuron& neuron) {
        std::string_view name = item.key;
        if (name == "!") name = "fo";
        if (name == "=") name = "in";
        if (name == "/") name = "si";

        const auto value = parse_real(item.value);
        const int index = neuron.type != nullptr ? neuron.type->find_parameter(name) : -1;
        if (neuron.type == nullptr && is_name(name) && value) {
            neuron.unknown_parameters +=
                fmt::format("{}{}={}", neuron.unknown_parameters.empty() ? "" : ",", name, item.value);
        } else if (index < 0) {
            add_warning(
                warnings_,
                {item.span,
                 fmt::format("`{}` has no parameter `{}`; it is ignored", shortened(neuron.class_name, 40), name),
                 name.starts_with('+') ? "write an index without the + sign" : list_parameters(neuron)});
        } else if (const Parameter& parameter = neuron.type->parameters[index]; parameter.is_whole) {
            const Result<double> choice = parameter.read_choice(item.value, item.span);
            if (!choice) return pass_on(choice);
            neuron.parameters[index] = *choice;
        } else if (!value) {
            add_warning(warnings_, {item.span, fmt::format("`{}` needs a number; this is ignored", name)});
        } else {
            neuron.parameters[index] = clamp_with_warning(*value, parameter.range, name, item.span, warnings_);
            neuron.implied[index] = false;
        }
        return {};
    }

    static std::string list_parameters(const Neuron& neuron) {
        if (neuron.type == nullptr || neuron.type->parameters.empty()) return {};
        if (!neuron.type->texts.empty()) return "only f0 can give this class its text parameters";
        std::vector<std::string> names;
        names.reserve(neuron.type->parameters.size());
        for (const Parameter& parameter : neuron.type->parameters) names.emplace_back(parameter.name);
        return "it has " + join(names, ", ");
    }

    std::string_view text_;
    std::vector<Diagnostic>& warnings_;
    Brain brain_;
    std::vector<int> neuron_of_bracket_;
    std::vector<IndexedInput> indexed_;
    std::vector<Item> items_;
};

}  // namespace

bool is_old_style(std::string_view contents) {
    if (!contents.starts_with('|') && !contents.starts_with('@')) return false;
    const std::string_view rest = trim(contents.substr(1));
    return !rest.empty() && contents[1] != ':' && rest[0] != ',';
}

Result<Brain> read_brackets(std::string_view text, std::span<const Bracket> brackets,
                            std::vector<Diagnostic>& warnings) {
    BrainReader reader{text, brackets.size(), warnings};
    for (const Bracket& bracket : brackets) {
        if (const Status status = reader.read(bracket); !status) return pass_on(status);
    }
    return std::move(reader).finish();
}

}  // namespace phasmid
