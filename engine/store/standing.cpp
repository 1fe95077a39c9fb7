#include "engine/store/standing.h"

#include <algorithm>
#include <array>
#include <limits>

#include "base/file.h"
#include "base/json_reader.h"
#include "engine/store/folder.h"

namespace phasmid {

std::string_view name_of(RunStatus status) {
    constexpr auto names = std::to_array<std::string_view>({"missing", "unfinished", "finished"});
    return names[static_cast<int>(status)];
}

Standing read_standing(const std::filesystem::path& run, std::int64_t evaluations) {
    if (!is_run_folder(run)) return {};
    const Result<JsonValue> summary = read_text(run / run_file::summary).and_then(read_json);
    if (!summary) return {.status = RunStatus::unfinished};
    const auto number = [&](std::string_view key) {
        const JsonValue* value = summary->find(key);
        return value == nullptr || value->kind == JsonValue::Kind::null ? std::nullopt : std::optional{value->number};
    };

    Standing standing{
        .evaluations = static_cast<std::int64_t>(std::clamp(number("evaluations").value_or(0), 0.0, 1e18)),
        .best_fitness = number("best_fitness"),
        .test_fitness = number("test_fitness"),
        .seconds = number("seconds"),
        .audit_retained = number("audit_retained")};
    if (const std::optional<double> passed = number("audit_passed")) standing.audit_passed = *passed != 0;
    if (const JsonValue* verdict = summary->find("audit_verdict")) standing.audit_verdict = verdict->text;
    standing.revision = static_cast<std::int64_t>(std::clamp(number("revision").value_or(1), 0.0, 1e18));
    if (const std::optional<double> time = number("simulated_seconds")) {
        standing.world = {*time, number("generations").value_or(0), number("alive").value_or(0)};
        const JsonValue* census = summary->find("census");
        for (const CensusColumn& column : census_columns()) {
            const JsonValue* value = census != nullptr ? census->find(column.name) : nullptr;
            standing.world->census.*column.value =
                value != nullptr ? value->number : std::numeric_limits<double>::quiet_NaN();
        }
        standing.status = RunStatus::unfinished;
        return standing;
    }
    standing.is_flat = summary->find("all_equal") != nullptr;
    const bool needs_audit = standing.best_fitness && summary->find("fitness_function") == nullptr && !standing.is_flat;
    const bool is_finished = standing.evaluations >= evaluations && (standing.audit_passed || !needs_audit);
    standing.status = is_finished ? RunStatus::finished : RunStatus::unfinished;
    return standing;
}

Standing read_standing(const std::filesystem::path& run, const Settings& wanted) {
    Standing standing = read_standing(run, wanted.search.evaluations);
    if (const auto& world = standing.world; world && (world->alive == 0 || world->time >= wanted.ecosystem.duration ||
                                                      world->generations >= wanted.ecosystem.generations))
        standing.status = RunStatus::finished;
    return standing;
}

}  // namespace phasmid
