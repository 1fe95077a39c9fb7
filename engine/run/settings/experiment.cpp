#include "engine/run/settings/experiment.h"

#include <algorithm>

#include "base/file.h"
#include "base/format.h"
#include "base/text.h"
#include "engine/run/settings/defaults.h"
#include "engine/run/settings/pasted.h"
#include "engine/run/settings/setting.h"
#include "engine/run/settings/toml_file.h"
#include "genotype/mind/text.h"
#include "genotype/pool/source.h"

namespace phasmid {
namespace {

using Kind = Setting::Kind;

constexpr int longest_lineage = 20;  ///< Of files that extend one another.

/// An experiment's text, and where it is from.
struct ExperimentSource {
    std::string text;
    Origin origin;
    std::optional<FoundFile> file;
    bool is_stored = false;

    [[nodiscard]] bool is_users_file() const { return file && !file->is_shipped(); }
};

Result<ExperimentSource> read_experiment_file(const FoundFile& file) {
    if (std::error_code ignored; std::filesystem::is_directory(file.path, ignored)) {
        return fail(fmt::format("{} is a folder, not an experiment file", file.path),
                    "a run's settings are its experiment.toml, and `phasmid resume` goes on with it");
    }
    return file.text().map([&](const std::string& text) {
        return ExperimentSource{text, {file.path}, file, text.starts_with(run_settings_mark)};
    });
}

Result<FoundFile> find_base(const ExperimentSource& heir, const std::string& name, std::vector<Diagnostic>& notes) {
    if (!heir.is_users_file()) return find_shipped(name);
    const std::filesystem::path own = heir.file->path;
    // A file may build on the shipped one whose name it has.
    if (Result<FoundFile> shipped = find_shipped(name); shipped && name == own.filename()) return shipped;
    return find_file(name, notes, own.parent_path());
}

/// Takes the key `defaults` out of the table.
Status read_edition(Settings& settings, toml::table& table, std::string_view text, bool is_stored) {
    std::int64_t edition = is_stored ? 1 : defaults_edition;
    if (const toml::node* node = table.get("defaults")) {
        edition = node->value_exact<std::int64_t>().value_or(0);
        if (edition < 1 || edition > defaults_edition) {
            return fail(span_of(text, node->source()),
                        fmt::format("`defaults` must be an edition from 1 to {}", defaults_edition),
                        edition > defaults_edition ? "use a newer Phasmid" : "1 gives the defaults of Phasmid 0.1.0");
        }
    }
    use_defaults_of(static_cast<int>(edition), settings);
    table.erase("defaults");
    return {};
}

Status read_lineage(Settings& settings, const ExperimentSource& source, std::vector<Diagnostic>& notes, int depth) {
    const std::string text = plain_toml(source.text);
    const auto located = [&](const Diagnostic& error) { return tl::unexpected(locate(error, text, source.origin)); };
    Result<toml::table> table = parse_toml(text);
    if (!table) return located(table.error());
    if (const Status status = read_edition(settings, *table, text, source.is_stored); !status)
        return located(status.error());

    if (const toml::node* extends = table->get("extends")) {
        const Span span = span_of(text, extends->source());
        if (!extends->is_string())
            return located({span, "`extends` must be the name of one experiment file, in quotes"});
        if (depth >= longest_lineage) return located({span, "these experiments extend one another in a circle"});
        const Result<ExperimentSource> base =
            find_base(source, extends->as_string()->get(), notes).and_then(read_experiment_file);
        if (!base) return located({span, base.error().message, base.error().hint});
        if (Status status = read_lineage(settings, *base, notes, depth + 1); !status) return status;
        table->erase("extends");
    }
    const std::string users_file = source.is_users_file() ? source.file->path : "";
    if (const Status status = read_settings(settings, *table, text, users_file); !status)
        return located(status.error());
    for (const std::string_view key : {"genotype.start", "ecosystem.mind"}) {
        if (source.file && (table->at_path(key) || table->contains(key))) resolve_paths(settings, key, *source.file);
    }
    return {};
}

Status read_whole(Settings& settings, const ExperimentSource& source, std::vector<Diagnostic>& notes) {
    Settings changed = settings;
    return read_lineage(changed, source, notes, 0).map([&] { settings = std::move(changed); });
}

/// A value that is not TOML. A list of names may simply be separated by commas.
SettingValue bare_value(const Setting& setting, std::string_view text) {
    if (setting.kind == Kind::text) return std::string{text};
    if (setting.kind != Kind::texts) return parse_real(text) ? SettingValue{*parse_real(text)} : std::string{text};
    if (setting.choices.empty()) return std::string{text};
    std::vector<std::string> names;
    for (const std::string_view name : split(text, ',')) {
        if (!trim(name).empty()) names.emplace_back(trim(name));
    }
    return names;
}

struct Assignment {
    SettingPlace place;
    std::string_view value;
};

Result<Assignment> parse_assignment(std::string_view text) {
    const std::size_t equals = text.find('=');
    if (equals == std::string_view::npos)
        return fail(fmt::format("`{}` has no value", text), "write KEY=VALUE, such as world.gravity=1.62");
    return find_place(trim(text.substr(0, equals))).map([&](const SettingPlace& place) {
        return Assignment{place, trim(text.substr(equals + 1))};
    });
}

Status carry_out(Settings& settings, const Assignment& assignment) {
    const Setting& setting = *assignment.place.setting;
    const bool takes_text = setting.kind == Kind::text || setting.kind == Kind::texts;
    const Result<toml::table> table = parse_toml("value = " + plain_toml(assignment.value));
    const toml::node* node = table && table->size() == 1 ? table->get("value") : nullptr;
    if (node != nullptr && (!takes_text || node->is_string() || node->is_array()))
        return assign_node(settings, assignment.place, *node);
    return assignment.place.assign_in(settings, bare_value(setting, assignment.value));
}

}  // namespace

bool is_mind_file(std::string_view text) {
    return text.find('\n') == std::string_view::npos && looks_like_path(text) && !looks_like_mind(text);
}

void resolve_paths(Settings& settings, std::string_view key, const FoundFile& file) {
    const std::filesystem::path folder = std::filesystem::path{file.path}.parent_path();
    const std::filesystem::path here = folder.empty() ? "." : folder;
    // One that is missing is left for whoever needs it to complain of.
    const auto resolve = [&](std::string& name) {
        std::vector<Diagnostic> untold;
        const Result<FoundFile> found = file.is_shipped() ? find_shipped(name) : find_file(name, untold, here);
        name = found ? found->path : (here / name).string();
    };
    for (std::string& start : settings.start) {
        if (key == "genotype.start" && names_file(start, here)) resolve(start);
    }
    for (std::string& mind : settings.ecosystem.minds) {
        if (key == "ecosystem.mind" && is_mind_file(mind)) resolve(mind);
    }
}

Status read_experiment(Settings& settings, std::string_view toml, const std::string& file) {
    std::vector<Diagnostic> none;
    return read_whole(settings, {std::string{toml}, {file}}, none);
}

Status read_stored_settings(Settings& settings, std::string_view toml, const Origin& origin) {
    std::vector<Diagnostic> none;
    return read_whole(settings, {.text = std::string{toml}, .origin = origin, .is_stored = true}, none);
}

Status load_experiment(Settings& settings, const std::string& name, std::vector<Diagnostic>& notes,
                       const std::filesystem::path& folder) {
    return find_file(name, notes, folder).and_then(read_experiment_file).and_then([&](const ExperimentSource& source) {
        return read_whole(settings, source, notes);
    });
}

Status apply_assignment(Settings& settings, std::string_view assignment) {
    return parse_assignment(assignment).and_then([&](const Assignment& parsed) { return carry_out(settings, parsed); });
}

Status impose_assignments(Settings& settings, std::span<const std::string> assignments, const std::string& place) {
    const auto placed = [&](Diagnostic error) {
        error.place = place;
        return tl::unexpected(std::move(error));
    };
    std::vector<Assignment> all;
    for (const std::string& text : assignments) {
        const Result<Assignment> parsed = parse_assignment(text);
        if (!parsed) return placed(parsed.error());
        all.push_back(*parsed);
    }
    std::ranges::stable_sort(all, {}, [](const Assignment& assignment) { return assignment.place.turn(); });
    for (const Assignment& assignment : all) {
        if (const Status status = carry_out(settings, assignment); !status) return placed(status.error());
        assignment.place.impose_in(settings, place);
    }
    return {};
}

std::string write_briefly(const Settings& settings, Job job) {
    std::string text = fmt::format("defaults = {}", defaults_edition);
    for (const Setting* row : changed_rows(settings)) {
        if (row->readers.include(job)) text += fmt::format("\n{} = {}", row->key, format_value(row->get(settings)));
    }
    for (const WorldChanges& world : settings.worlds) {
        for (const auto& [key, value] : world.values)
            text += fmt::format("\nworlds.{}.{} = {}", world.name, key, value);
    }
    return text;
}

std::string write_experiment(const Settings& settings, Keys keys) {
    const std::vector<const Setting*> changed = keys == Keys::changed ? changed_rows(settings) : decltype(changed){};
    std::string text;
    if (keys == Keys::all)
        text = fmt::format("# The edition of the defaults, for keys that later versions add.\ndefaults = {}\n",
                           defaults_edition);
    std::string_view section;
    for (const Setting& setting : setting_table()) {
        if (keys == Keys::changed && std::ranges::count(changed, &setting) == 0) continue;
        if (setting.section() != section) text += fmt::format("\n[{}]\n", section = setting.section());

        text += fmt::format("# {}{}\n{} = {}\n", setting.help,
                            setting.unit.empty() ? "" : fmt::format(" ({})", setting.unit), setting.name(),
                            format_value(setting.get(settings)));
    }
    for (const WorldChanges& world : settings.worlds) {
        text += fmt::format("\n[worlds.{}]\n", world.name);
        for (const auto& [key, value] : world.values) text += fmt::format("{} = {}\n", key, value);
    }
    return text;
}

}  // namespace phasmid
