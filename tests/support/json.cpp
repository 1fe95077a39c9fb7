#include "tests/support/json.h"

#include <nlohmann/json.hpp>

#include "base/text.h"

namespace phasmid::test {
namespace {

Json convert(const nlohmann::json& source) {
    Json json{.is_null = source.is_null()};
    if (source.is_boolean()) json.number = source.get<bool>() ? 1 : 0;
    if (source.is_number()) json.number = source.get<double>();
    if (source.is_string()) json.text = source.get<std::string>();
    if (!source.is_structured()) return json;
    for (const auto& item : source.items()) {
        if (source.is_object()) json.keys.push_back(item.key());
        json.items.push_back(convert(item.value()));
    }
    return json;
}

}  // namespace

bool Json::has(std::string_view key) const {
    return std::ranges::count(keys, key) > 0;
}

const Json& Json::operator[](std::string_view key) const {
    if (!has(key)) throw std::runtime_error{"no key " + std::string{key}};
    return items[std::ranges::find(keys, key) - keys.begin()];
}

Json parse_json(std::string_view text) {
    return convert(nlohmann::json::parse(text));
}

std::vector<Json> parse_json_lines(std::string_view text) {
    std::vector<Json> lines;
    for (const std::string_view line : split(text, '\n')) {
        if (!line.empty()) lines.push_back(parse_json(line));
    }
    return lines;
}

}  // namespace phasmid::test
