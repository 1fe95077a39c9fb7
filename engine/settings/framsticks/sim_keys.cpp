#include "engine/settings/framsticks/sim_keys.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <set>

#include "base/format.h"
#include "base/text.h"
#include "engine/settings/pasted.h"

namespace phasmid {
namespace {

/// Older names, and what they are called now.
constexpr auto former_names = std::to_array<std::pair<std::string_view, std::string_view>>({
    {"nnsim", "initial_nn_active"},
    {"enableperf", "initial_perf_measuring"},
    {"selfcol", "initial_self_collisions"},
    {"bodysim", "initial_physics_active"},
});

}  // namespace

bool SimKeys::add_layer(const std::vector<FileObject>& objects, std::vector<Diagnostic>& notes) {
    std::set<std::string_view> seen;
    for (const FileObject& object : objects) {
        const bool is_group = object.class_name == "GenePool" || object.class_name == "Population";
        if (!is_group && object.class_name != "sim_params") {
            if (object.class_name == "org") continue;
            add_warning(
                notes,
                locate({.message = fmt::format("`{}` is no group of settings, so it is skipped with its keys",
                                               object.class_name),
                        .hint = "the groups are sim_params, GenePool and Population, and an empty line ends one"},
                       "", {object.file, object.line}));
            continue;
        }
        // The second population is the food.
        if (!seen.insert(object.class_name).second && is_group) continue;
        for (const Field& field : object.fields) {
            const std::string key{trim(with_plain_characters(field.key))};
            const auto* former = std::ranges::find(former_names, key, &decltype(former_names)::value_type::first);
            entries_[former != former_names.end() ? std::string{former->second} : key] = {field, object.file,
                                                                                          next_rank_++};
        }
    }
    return !seen.empty();
}

std::vector<std::string> SimKeys::names(std::string_view prefix) const {
    std::vector<std::string> found;
    for (auto entry = entries_.lower_bound(prefix); entry != entries_.end() && entry->first.starts_with(prefix);
         ++entry)
        found.push_back(entry->first);
    return found;
}

bool SimKeys::is_zero(std::string_view key) const {
    return has(key) && parse_real(trim(entries_.find(key)->second.field.value)) == 0;
}

int SimKeys::rank(std::string_view key) const {
    return has(key) ? entries_.find(key)->second.rank : 0;
}

std::optional<std::string> SimKeys::text(std::string_view key) {
    const auto found = entries_.find(key);
    if (found == entries_.end()) return std::nullopt;
    found->second.is_used = true;
    return std::string{trim(with_plain_characters(found->second.field.value))};
}

std::optional<double> SimKeys::number(std::string_view key) {
    const std::optional<std::string> given = text(key);
    const std::optional<double> value = given ? parse_real(*given) : std::nullopt;
    if (given && !value) {
        reject(key, {.message = fmt::format("`{}` must be a number", key),
                     .hint = given->find(',') != std::string::npos ? "decimals need a point, not a comma" : ""});
    }
    return value;
}

void SimKeys::set(std::string_view key, std::string_view setting, const SettingValue& value) {
    const Setting& row = *find_setting(setting).value();
    SettingValue allowed = value;
    if (double* real = std::get_if<double>(&allowed)) {
        const double clamped = std::clamp(*real, row.range.low, row.range.high);
        // For a count, 0 means as few as can be.
        if (clamped != *real && (*real != 0 || row.kind != Setting::Kind::integer)) {
            clamped_.push_back(
                at(key, {.message = fmt::format("`{}` is out of range, so `{}` is {:g}", key, setting, clamped)}));
        }
        *real = row.kind == Setting::Kind::integer ? std::round(clamped) : clamped;
    }
    if (const Status status = assign(settings, row, allowed); !status)
        reject(key, {.message = status.error().message, .hint = status.error().hint});
}

void SimKeys::reject(std::string_view key, Diagnostic error) {
    if (status_) status_ = tl::unexpected(at(key, std::move(error)));
}

void SimKeys::decline(std::string_view key, std::string_view reason) {
    if (!text(key)) return;
    declined_[std::string{reason}].emplace_back(key);
}

Status SimKeys::finish(std::vector<Diagnostic>& notes) {
    if (!status_) return status_;
    for (const auto& [key, entry] : entries_) {
        if (!entry.is_used) decline(key, "Phasmid has no such setting");
    }
    notes.insert(notes.end(), clamped_.begin(), clamped_.end());
    for (const auto& [reason, keys] : declined_) {
        Diagnostic note =
            at(keys.front(), {.message = fmt::format("not honoured: `{}` ({})", join(keys, "`, `"), reason)});
        note.excerpt.clear();
        notes.push_back(std::move(note));
    }
    return {};
}

Diagnostic SimKeys::at(std::string_view key, Diagnostic diagnostic) const {
    const auto found = entries_.find(key);
    if (found == entries_.end()) return diagnostic;
    const Entry& entry = found->second;
    const std::string value = with_plain_characters(entry.field.value);
    if (diagnostic.span == Span{}) diagnostic.span.end = value.size();
    return locate(std::move(diagnostic), value, {entry.file, entry.field.line, entry.field.column});
}

}  // namespace phasmid
