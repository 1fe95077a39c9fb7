// Writing JSON, with the heavy library header kept to one source file.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/geometry.h"

namespace phasmid {

/// Keys keep the order in which they are set. An absent number is `null`, and numbers read back as the same bits.
class JsonObject {
public:
    JsonObject();
    ~JsonObject();

    void set(std::string_view key, bool value);
    void set_flag(std::string_view key, std::optional<bool> value);
    void set(std::string_view key, std::int64_t value);
    void set(std::string_view key, double value);
    void set(std::string_view key, std::optional<double> value);
    void set(std::string_view key, std::string_view value);
    void set(std::string_view key, const char* value) = delete;  // It would be taken for a bool.
    void set(std::string_view key, const std::vector<std::string>& values);
    void set(std::string_view key, const std::vector<std::optional<double>>& values);
    void set(std::string_view key, const std::vector<std::int64_t>& values);
    void set(std::string_view key, const std::vector<Vec3>& points);

    void set(std::string_view key, const JsonObject& inner);

    /// On one line, unless an indent is given.
    [[nodiscard]] std::string write(int indent = -1) const;

private:
    struct Contents;
    std::unique_ptr<Contents> contents_;
};

}  // namespace phasmid
