#include "genotype/f0/property_list.h"

#include <algorithm>
#include <optional>

#include "base/format.h"
#include "base/text.h"

namespace phasmid {
namespace {

constexpr std::string_view escaped_characters = "\n\r\t";
constexpr std::string_view escape_letters = "nrt";

std::vector<std::string_view> split_outside_quotes(std::string_view list) {
    std::vector<std::string_view> items;
    std::size_t begin = 0;
    bool quoted = false;
    for (std::size_t at = 0; at < list.size(); ++at) {
        if (quoted && list[at] == '\\') {
            ++at;
        } else if (list[at] == '"') {
            quoted = !quoted;
        } else if (!quoted && list[at] == ',') {
            items.push_back(trim(list.substr(begin, at - begin)));
            begin = at + 1;
        }
    }
    items.push_back(trim(list.substr(begin)));
    return items;
}

std::string unquote(std::string_view value) {
    if (!value.starts_with('"')) return std::string{value};
    std::string text;
    for (std::size_t at = 1; at < value.size() && value[at] != '"'; ++at) {
        char c = value[at];
        if (c == '\\' && at + 1 < value.size()) {
            c = value[++at];
            if (const auto k = escape_letters.find(c); k != std::string_view::npos) c = escaped_characters[k];
        }
        text += c;
    }
    return text;
}

std::string quote(std::string_view text) {
    if (text.find_first_of(", \\\"\n\r\t") == std::string_view::npos) return std::string{text};
    std::string quoted = "\"";
    for (const char c : text) {
        const auto k = escaped_characters.find(c);
        if (k != std::string_view::npos || c == '"' || c == '\\') quoted += '\\';
        quoted += k != std::string_view::npos ? escape_letters[k] : c;
    }
    return quoted + '"';
}

Status assign(const Property& property, std::string value, Span span, std::vector<Diagnostic>& warnings) {
    if (const auto* text = std::get_if<std::string*>(&property.value)) {
        **text = std::move(value);
    } else if (property.choice != nullptr) {
        const Result<double> choice = property.choice->read_choice(trim(value), span);
        if (!choice) return pass_on(choice);
        *std::get<double*>(property.value) = *choice;
    } else if (const auto* real = std::get_if<double*>(&property.value)) {
        const auto number = parse_real(trim(value));
        if (!number) {
            return fail(span, fmt::format("`{}` needs a number", property.name), "write it like 0.5, -2 or 1e-3");
        }
        **real = clamp_with_warning(*number, property.range, property.name, span, warnings);
    } else {
        const auto number = parse_integer(trim(value));
        if (!number || *number != static_cast<int>(*number)) {
            return fail(span, fmt::format("`{}` needs a whole number", property.name), "write it like 0 or 12");
        }
        *std::get<int*>(property.value) = static_cast<int>(*number);
    }
    return {};
}

Diagnostic unknown_property(std::string_view name, Span span, std::span<const Property> properties) {
    std::vector<std::string> names;
    for (const Property& property : properties) names.emplace_back(property.name);
    return {span, fmt::format("there is no property `{}` here; it is ignored", name),
            names.empty() ? "" : "the properties are " + join(names, ", ")};
}

std::string value_text(const Property& property) {
    if (const auto* text = std::get_if<std::string*>(&property.value)) return quote(**text);
    if (property.choice != nullptr) return property.choice->write(*std::get<double*>(property.value));
    if (const auto* real = std::get_if<double*>(&property.value)) return format_real(**real);
    return std::to_string(*std::get<int*>(property.value));
}

bool same_value(const Property& a, const Property& b) {
    return std::visit([&](auto* value) { return *value == *std::get<decltype(value)>(b.value); }, a.value);
}

}  // namespace

double clamp_with_warning(double value, Interval range, std::string_view name, Span span,
                          std::vector<Diagnostic>& warnings) {
    const double clamped = std::clamp(value, range.low, range.high);
    if (clamped != value) {
        add_warning(warnings, {span, fmt::format("`{}` runs from {:g} to {:g}, so {:g} is used", name, range.low,
                                                 range.high, clamped)});
    }
    return clamped;
}

Result<PropertySet> read_properties(std::string_view text, std::string_view list, std::span<const Property> properties,
                                    std::vector<Diagnostic>& warnings) {
    PropertySet given;
    std::optional<Diagnostic> first_error;
    std::size_t cursor = 0;
    for (const std::string_view item : split_outside_quotes(list)) {
        const Span span = span_in(text, item);
        const std::size_t equals = item.substr(0, item.find('"')).find('=');
        const bool named = equals != std::string_view::npos;
        const std::string_view name = item.substr(0, equals);
        if (named) cursor = std::ranges::find(properties, name, &Property::name) - properties.begin();
        const std::size_t index = cursor++;
        if (item.empty()) continue;
        if (index >= properties.size()) {
            add_warning(warnings, named ? unknown_property(name, span, properties)
                                        : Diagnostic{span, "this value belongs to no property; it is ignored"});
            continue;
        }

        const Property& property = properties[index];
        const Status status = assign(property, unquote(named ? trim(item.substr(equals + 1)) : item), span, warnings);
        if (!status && !first_error) first_error = status.error();
        if (!named && !property.positional) {
            add_warning(warnings,
                        {span, fmt::format("this value has no name, and is read as `{}`", property.name),
                         fmt::format("write {}={}; decimals need a point, not a comma", property.name, item)});
        }
        given.set(index);
    }
    if (first_error) return tl::unexpected(*first_error);
    return given;
}

std::string write_properties(std::span<const Property> properties, std::span<const Property> defaults,
                             PropertySet always) {
    std::string text;
    bool follows_on = true;
    for (std::size_t i = 0; i < properties.size(); ++i) {
        const bool wanted = always[i] || !same_value(properties[i], defaults[i]);
        if (wanted) {
            if (!text.empty()) text += ", ";
            if (!follows_on || !properties[i].positional) text += fmt::format("{}=", properties[i].name);
            text += value_text(properties[i]);
        }
        follows_on = wanted;
    }
    return text;
}

}  // namespace phasmid
