#include "base/json.h"

#include <nlohmann/json.hpp>

namespace phasmid {
namespace {

using Json = nlohmann::ordered_json;

Json number_or_null(std::optional<double> number) {
    return number ? Json(*number) : Json(nullptr);
}

}  // namespace

struct JsonObject::Contents {
    Json json = Json::object();

    Json& at(std::string_view key) { return json[std::string{key}]; }
};

JsonObject::JsonObject() : contents_(std::make_unique<Contents>()) {}
JsonObject::~JsonObject() = default;

void JsonObject::set(std::string_view key, bool value) {
    contents_->at(key) = value;
}

void JsonObject::set(std::string_view key, std::int64_t value) {
    contents_->at(key) = value;
}

void JsonObject::set(std::string_view key, double value) {
    contents_->at(key) = value;
}

void JsonObject::set(std::string_view key, std::optional<double> value) {
    contents_->at(key) = number_or_null(value);
}

void JsonObject::set(std::string_view key, std::string_view value) {
    contents_->at(key) = value;
}

void JsonObject::set(std::string_view key, const std::vector<std::string>& values) {
    contents_->at(key) = values;
}

void JsonObject::set(std::string_view key, const std::vector<std::optional<double>>& values) {
    Json& list = contents_->at(key) = Json::array();
    for (const std::optional<double>& value : values) list.push_back(number_or_null(value));
}

void JsonObject::set(std::string_view key, const std::vector<std::int64_t>& values) {
    contents_->at(key) = values;
}

void JsonObject::set(std::string_view key, const std::vector<Vec3>& points) {
    Json& list = contents_->at(key) = Json::array();
    for (const Vec3& point : points) list.push_back({point.x, point.y, point.z});
}

void JsonObject::set(std::string_view key, const JsonObject& inner) {
    contents_->at(key) = inner.contents_->json;
}

std::string JsonObject::write(int indent) const {
    return contents_->json.dump(indent, ' ', false, Json::error_handler_t::replace);
}

void JsonObject::set_flag(std::string_view key, std::optional<bool> value) {
    if (value) {
        set(key, *value);
    } else {
        set(key, std::nullopt);
    }
}

}  // namespace phasmid
