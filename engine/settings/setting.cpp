#include "engine/settings/setting.h"

#include <algorithm>
#include <cmath>

#include "base/format.h"
#include "base/text.h"

namespace phasmid {
namespace {

using Kind = Setting::Kind;

SettingValue converted(SettingValue value, Kind kind) {
    const auto* whole = std::get_if<std::int64_t>(&value);
    const auto* real = std::get_if<double>(&value);
    const auto* text = std::get_if<std::string>(&value);
    if (whole != nullptr && (kind == Kind::real || kind == Kind::optional_real)) return static_cast<double>(*whole);
    if (real != nullptr && (kind == Kind::integer || kind == Kind::integers) && std::abs(*real) < 1e15 &&
        *real == std::floor(*real)) {
        return converted(static_cast<std::int64_t>(*real), kind);
    }
    if (whole != nullptr && kind == Kind::integers) return Integers{*whole};
    if (whole != nullptr && kind == Kind::reals) return Reals{static_cast<double>(*whole)};
    if (real != nullptr && kind == Kind::reals) return Reals{*real};
    if (const auto* list = std::get_if<Integers>(&value); list != nullptr && kind == Kind::reals)
        return Reals(list->begin(), list->end());
    if (text != nullptr && kind == Kind::optional_real && *text == "none") return std::monostate{};
    if (text != nullptr && kind == Kind::texts) return Texts{*text};
    if (kind == Kind::points) {
        const SettingValue numbers = converted(value, Kind::reals);
        if (const auto* one = std::get_if<Reals>(&numbers); one != nullptr && one->size() == 3)
            return std::vector{Vec3{(*one)[0], (*one)[1], (*one)[2]}};
    }
    if (kind == Kind::reals && value == SettingValue{Texts{}}) return Reals{};
    if (kind == Kind::points && value == SettingValue{Texts{}}) return std::vector<Vec3>{};
    return value;
}

bool fits(const SettingValue& value, const Setting& setting) {
    const auto in_range = [&](const auto* number) {
        return number != nullptr && *number >= setting.range.low && *number <= setting.range.high;
    };
    switch (setting.kind) {
        case Kind::flag:
            return std::holds_alternative<bool>(value);
        case Kind::integer:
            return in_range(std::get_if<std::int64_t>(&value));
        case Kind::real:
            return in_range(std::get_if<double>(&value));
        case Kind::optional_real:
            return std::holds_alternative<std::monostate>(value) || in_range(std::get_if<double>(&value));
        case Kind::integers: {
            const auto* list = std::get_if<Integers>(&value);
            return list != nullptr && !list->empty() &&
                   std::ranges::all_of(*list, [&](std::int64_t n) { return in_range(&n); });
        }
        case Kind::reals: {
            const auto* list = std::get_if<Reals>(&value);
            return list != nullptr && std::ranges::all_of(*list, [&](double x) { return in_range(&x); });
        }
        case Kind::text:
            return std::holds_alternative<std::string>(value);
        case Kind::texts:
            return std::holds_alternative<Texts>(value);
        case Kind::points:
            break;
    }
    const auto* points = std::get_if<std::vector<Vec3>>(&value);
    return points != nullptr && std::ranges::all_of(*points, [&](const Vec3& p) {
               return in_range(&p.x) && in_range(&p.y) && in_range(&p.z);
           });
}

Status check_choices(const SettingValue& value, const Setting& setting) {
    if (setting.choices.empty()) return {};
    const SettingValue texts = converted(value, Kind::texts);
    for (const std::string& text : std::get<Texts>(texts)) {
        if (std::ranges::count(setting.choices, text) > 0) continue;
        return fail(fmt::format("`{}` cannot be \"{}\"", setting.key, text),
                    suggest(text, setting.choices, "the choices are " + join(setting.choices, ", ")));
    }
    return {};
}

std::string toml_string(std::string_view text) {
    const bool has_lines = text.find('\n') != std::string_view::npos;
    std::string body;
    for (const char c : text) {
        const auto code = static_cast<unsigned char>(c);
        if (c == '"' || c == '\\') body += '\\';
        body += (code < ' ' && c != '\n') || code == 0x7F ? fmt::format("\\u{:04X}", code) : std::string(1, c);
    }
    return has_lines ? "\"\"\"\n" + body + "\"\"\"" : '"' + body + '"';
}

struct Formatter {
    std::string operator()(std::monostate /*absent*/) const { return "\"none\""; }
    std::string operator()(bool flag) const { return flag ? "true" : "false"; }
    std::string operator()(std::int64_t number) const { return std::to_string(number); }
    std::string operator()(const std::string& text) const { return toml_string(text); }
    std::string operator()(double number) const {
        const std::string text = format_real(number);
        return text.find_first_of(".en") == std::string::npos ? text + ".0" : text;
    }
    std::string operator()(const Vec3& p) const { return (*this)(std::vector{p.x, p.y, p.z}); }
    template <class Item>
    std::string operator()(const std::vector<Item>& items) const {
        Texts texts;
        for (const Item& item : items) texts.push_back((*this)(item));
        return "[" + join(texts, ", ") + "]";
    }
};

}  // namespace

Setting& Setting::read(Readers by, Proviso when) {
    readers = by;
    proviso = std::move(when);
    return *this;
}

std::string Setting::when_read() const {
    return fmt::format("{}{}{}", readers.words(), proviso.words.empty() ? "" : ", ", proviso.words);
}

std::string_view Setting::section() const {
    const std::size_t dot = key.rfind('.');
    return std::string_view{key}.substr(0, dot == std::string::npos ? 0 : dot);
}

std::string_view Setting::name() const {
    return std::string_view{key}.substr(key.rfind('.') + 1);
}

std::string Setting::expectation() const {
    const std::string limits = fmt::format("from {:.10g} to {:.10g}", range.low, range.high);
    switch (kind) {
        case Kind::flag:
            return "true or false";
        case Kind::integer:
            return range.high > 1e18 ? fmt::format("a whole number, {} or more", range.low)
                                     : "a whole number " + limits;
        case Kind::real:
            return "a number " + limits;
        case Kind::optional_real:
            return "a number " + limits + ", or \"none\"";
        case Kind::integers:
            return "a whole number " + limits + ", or a list of them";
        case Kind::reals:
            return "a number " + limits + ", or a list of them";
        case Kind::text:
            return choices.empty() ? "text" : join(choices, " or ");
        case Kind::texts:
            return "text, or a list of texts";
        case Kind::points:
            break;
    }
    return "a point [x, y, z] of numbers " + limits + ", or a list of points";
}

Result<const Setting*> find_setting(std::string_view key) {
    const auto table = setting_table();
    if (const auto found = std::ranges::find(table, key, &Setting::key); found != table.end()) return &*found;

    if (key == "physics.muscle" || key.starts_with("muscle.framsticks") || key == "receptors.touch_depth" ||
        key == "receptors.cap_water") {
        return fail(fmt::format("`{}` is gone, as `physics.solver = \"springs\"` gives Framsticks' own physics", key),
                    "only an experiment file that starts with `defaults = 1` may still have it");
    }

    // The right name in the wrong section is as common a slip as a misspelling.
    const std::string_view name = key.substr(key.rfind('.') + 1);
    Texts keys;
    std::string hint;
    for (const Setting& setting : table) {
        keys.push_back(setting.key);
        if (hint.empty() && setting.name() == name) hint = fmt::format("did you mean `{}`?", setting.key);
    }
    return fail(fmt::format("there is no setting `{}`", key),
                hint.empty() ? suggest(key, keys, "`phasmid reference settings` lists them all") : hint);
}

Status assign(Settings& settings, const Setting& setting, const SettingValue& given) {
    const SettingValue value = converted(given, setting.kind);
    if (!fits(value, setting)) {
        return fail(fmt::format("`{}` must be {}, not {}", setting.key, setting.expectation(),
                                format_value(setting.kind == Kind::integers ? given : value)));
    }
    if (Status status = check_choices(value, setting); !status) return status;
    if (Status status = setting.check != nullptr ? setting.check(value) : Status{}; !status) return status;
    setting.put(settings, setting.keeps_form ? given : value);
    return {};
}

std::string find_changed_setting(const Settings& a, const Settings& b) {
    for (const Setting& setting : setting_table()) {
        if (!setting.is_budget && setting.get(a) != setting.get(b)) return setting.key;
    }
    if (a.stages != b.stages) return "stages";
    return a.variants == b.variants ? "" : "worlds";
}

std::vector<const Setting*> changed_rows(const Settings& settings) {
    std::vector<const Setting*> rows;
    Settings so_far;
    for (const Setting& setting : setting_table()) {
        const SettingValue value = setting.get(settings);
        if (value == setting.get(so_far)) continue;
        setting.put(so_far, value);
        rows.push_back(&setting);
    }
    return rows;
}

std::string format_value(const SettingValue& value) {
    return std::visit(Formatter{}, value);
}

}  // namespace phasmid
