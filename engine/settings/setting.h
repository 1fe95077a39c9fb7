// A setting is declared once, as a row of `setting_table()`. Experiment files, `--set`, the help and the reference
// page all derive from the row; its default is whatever a fresh `Settings` holds.
#pragma once

#include <filesystem>
#include <functional>
#include <span>
#include <string>
#include <variant>
#include <vector>

#include "engine/settings/job.h"
#include "engine/settings/settings.h"

namespace phasmid {

using Integers = std::vector<std::int64_t>;
using Reals = std::vector<double>;
using Texts = std::vector<std::string>;

/// `std::monostate` is an optional number that is absent.
using SettingValue =
    std::variant<std::monostate, bool, std::int64_t, double, std::string, Integers, Reals, Texts, std::vector<Vec3>>;

struct Setting {
    enum class Kind { flag, integer, real, optional_real, integers, reals, text, texts, points };

    std::string key;  ///< With its section: "world.gravity".
    Kind kind = Kind::real;
    std::string_view unit;
    std::string help;
    Interval range;                    ///< For numbers.
    std::vector<std::string> choices;  ///< For text. If there are any, nothing else is allowed.
    std::function<SettingValue(const Settings&)> get;
    std::function<void(Settings&, const SettingValue&)> put;  ///< Unchecked; use `assign`.
    Status (*check)(const SettingValue& value) = nullptr;     ///< Any further rule.
    /// For a value that a user gives, which may name a file in `folder`: one that needs none.
    Result<SettingValue> (*take_in)(const SettingValue& value, const std::filesystem::path& folder) = nullptr;
    bool keeps_form = false;    ///< One text is not the same to it as a list of one.
    bool is_per_world = false;  ///< A further world may have its own value.
    bool is_budget = false;     ///< It says only when a run ends, and so may change in the middle of one.

    Readers readers = read_by::all;
    Proviso proviso;

    Setting& read(Readers by, Proviso when = {});
    Setting& only(Proviso when) { return read(readers, std::move(when)); }
    /// In words: "in lives, with water".
    [[nodiscard]] std::string when_read() const;

    [[nodiscard]] std::string_view section() const;  ///< Empty at the top level.
    [[nodiscard]] std::string_view name() const;
    /// In words: "a number from 0 to 1".
    [[nodiscard]] std::string expectation() const;
};

[[nodiscard]] std::span<const Setting> setting_table();

/// The error for an unknown key suggests the nearest one.
[[nodiscard]] Result<const Setting*> find_setting(std::string_view key);

/// Checks the value and stores it. A whole number will do for a real one, and one item for a list.
[[nodiscard]] Status assign(Settings& settings, const Setting& setting, const SettingValue& given);

/// The key of a setting that differs, other than a budget; empty if there is none.
[[nodiscard]] std::string find_changed_setting(const Settings& a, const Settings& b);

/// The rows that must be assigned, in this order, to get from the defaults to `settings`.
[[nodiscard]] std::vector<const Setting*> changed_rows(const Settings& settings);

/// As TOML; an absent number is `"none"`.
[[nodiscard]] std::string format_value(const SettingValue& value);

}  // namespace phasmid
