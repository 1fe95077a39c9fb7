// Turns a reference to a field of `Settings` into a row that reads and writes that field in any `Settings`.
#pragma once

#include <algorithm>
#include <optional>
#include <type_traits>

#include "engine/settings/setting.h"

namespace phasmid {

/// In seconds: the longest time that a trial may name.
inline constexpr double day = 86400;

/// One that depends on the world alone.
inline Proviso where(std::string words, bool (*holds)(const SimulationSettings&)) {
    return {std::move(words), [holds](const Settings& s, Job) { return holds(s.simulation); }};
}

inline Status check_food_kinds(const SettingValue& value) {
    if (std::get<Reals>(value).size() == food_kinds) return {};
    return fail("it needs four numbers", "they are for fruit, berry, herb and fungus");
}

/// For a list of any kind.
inline Status check_has_values(const SettingValue& value, std::string hint = {}) {
    if (value != SettingValue{Reals{}} && value != SettingValue{Texts{}} && value != SettingValue{std::vector<Vec3>{}})
        return {};
    return fail("it needs at least one value", std::move(hint));
}

class TableBuilder {
public:
    /// Rows are declared by naming the fields of this.
    Settings sample;
    std::vector<Setting> rows;

    /// Starts a section: the rows that follow get its name before their own, and are read as it is.
    void section(std::string_view name, Readers readers, Proviso proviso = {}) {
        prefix_ = std::string{name} + ".";
        readers_ = readers;
        proviso_ = std::move(proviso);
    }

    template <class Field>
    Setting& add(std::string_view name, Field& field, std::string_view help, Interval range = {},
                 std::string_view unit = {}) {
        using Stored = std::conditional_t<std::is_same_v<Field, int>, std::int64_t, Field>;
        const Accessor<Field> at{sample, field};
        Setting& row = add_row(name, kind_of<Stored>(), help, range, unit);
        if constexpr (std::is_same_v<Field, std::optional<double>>) {
            row.get = [at](const Settings& s) { return at(s) ? SettingValue{*at(s)} : SettingValue{}; };
            row.put = [at](Settings& s, const SettingValue& v) {
                at(s) = std::holds_alternative<double>(v) ? std::optional{std::get<double>(v)} : std::nullopt;
            };
        } else {
            row.get = [at](const Settings& s) { return SettingValue{Stored{at(s)}}; };
            row.put = [at](Settings& s, const SettingValue& v) { at(s) = static_cast<Field>(std::get<Stored>(v)); };
        }
        return row;
    }

    /// `names` are in the order of the enum's values.
    template <class Enum>
    Setting& add_choice(std::string_view name, Enum& field, const std::vector<std::string>& names,
                        std::string_view help) {
        const Accessor<Enum> at{sample, field};
        Setting& row = add_row(name, Setting::Kind::text, help, {}, {});
        row.choices = names;
        row.get = [at, names](const Settings& s) { return SettingValue{names[static_cast<int>(at(s))]}; };
        row.put = [at, names](Settings& s, const SettingValue& v) {
            at(s) = static_cast<Enum>(std::ranges::find(names, std::get<std::string>(v)) - names.begin());
        };
        return row;
    }

    /// For a value that is not itself a field. The caller supplies `get` and `put`.
    Setting& add_row(std::string_view name, Setting::Kind kind, std::string_view help, Interval range,
                     std::string_view unit) {
        rows.push_back({.key = prefix_ + std::string{name},
                        .kind = kind,
                        .unit = unit,
                        .help = std::string{help},
                        .range = range,
                        .readers = readers_,
                        .proviso = proviso_});
        return rows.back();
    }

private:
    /// A pointer to member that can reach into nested structs: the field's distance from the start of `Settings`.
    template <class Field>
    class Accessor {
    public:
        Accessor(const Settings& whole, const Field& field)
            : offset_(reinterpret_cast<const char*>(&field) - reinterpret_cast<const char*>(&whole)) {}
        Field& operator()(Settings& s) const {
            return *reinterpret_cast<Field*>(reinterpret_cast<char*>(&s) + offset_);
        }
        const Field& operator()(const Settings& s) const { return (*this)(const_cast<Settings&>(s)); }

    private:
        std::ptrdiff_t offset_;
    };

    template <class Stored>
    static constexpr Setting::Kind kind_of() {
        if constexpr (std::is_same_v<Stored, bool>) return Setting::Kind::flag;
        if constexpr (std::is_same_v<Stored, std::int64_t>) return Setting::Kind::integer;
        if constexpr (std::is_same_v<Stored, double>) return Setting::Kind::real;
        if constexpr (std::is_same_v<Stored, std::optional<double>>) return Setting::Kind::optional_real;
        if constexpr (std::is_same_v<Stored, std::string>) return Setting::Kind::text;
        if constexpr (std::is_same_v<Stored, std::vector<std::string>>) return Setting::Kind::texts;
        if constexpr (std::is_same_v<Stored, std::vector<std::int64_t>>) return Setting::Kind::integers;
        if constexpr (std::is_same_v<Stored, std::vector<double>>) return Setting::Kind::reals;
        return Setting::Kind::points;
    }

    std::string prefix_;
    Readers readers_ = read_by::all;
    Proviso proviso_;
};

}  // namespace phasmid
