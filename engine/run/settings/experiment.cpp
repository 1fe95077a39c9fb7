#include "engine/run/settings/experiment.h"

#include <algorithm>

#include "base/file.h"
#include "base/format.h"
#include "base/text.h"
#include "engine/run/settings/pasted.h"
#include "engine/run/settings/setting.h"
#include "engine/run/settings/toml_file.h"
#include "engine/run/shipped.h"
#include "genotype/mind/text.h"
#include "genotype/pool/source.h"

namespace phasmid {
namespace {

using Kind = Setting::Kind;

constexpr int longest_lineage = 20;  ///< Of files that extend one another.

/// An experiment's text, and where it is from.
struct ExperimentSource {
    std::string text;
    std::string name;                             ///< For messages.
    std::optional<std::filesystem::path> folder;  ///< That its paths are relative to; none if it is not from a file.
};

Result<ExperimentSource> read_experiment_file(const std::filesystem::path& path) {
    if (const std::string_view shipped = shipped_in_place_of(path.string()); !shipped.empty())
        return ExperimentSource{std::string{shipped}, path.string()};
    if (std::error_code ignored; std::filesystem::is_directory(path, ignored)) {
        return fail(fmt::format("{} is a folder, not an experiment file", path.string()),
                    "a run's settings are its experiment.toml, and `phasmid resume` goes on with it");
    }
    return read_text(path).map([&](const std::string& text) {
        return ExperimentSource{text, path.string(), path.has_parent_path() ? path.parent_path() : "."};
    });
}

/// A file beside the one that extends it or, failing that, a shipped experiment.
Result<ExperimentSource> find_base(const ExperimentSource& heir, const std::string& name) {
    const std::filesystem::path path = heir.folder.value_or(".") / name;
    std::error_code ignored;
    const bool is_other_file =
        heir.folder && std::filesystem::exists(path, ignored) && !std::filesystem::equivalent(path, heir.name, ignored);
    // A shipped file in a subfolder reaches the others by way of "..".
    const std::string_view shipped = shipped_text(!heir.folder && name.starts_with("../") ? name.substr(3) : name);
    if (!is_other_file && !shipped.empty()) return ExperimentSource{std::string{shipped}, name};
    return read_experiment_file(path);
}

Status read_lineage(Settings& settings, const ExperimentSource& source, int depth) {
    const std::string text = plain_toml(source.text);
    const auto located = [&](const Diagnostic& error) { return tl::unexpected(locate(error, text, {source.name})); };
    Result<toml::table> table = parse_toml(text);
    if (!table) return located(table.error());

    if (const toml::node* extends = table->get("extends")) {
        const Span span = span_of(text, extends->source());
        if (!extends->is_string())
            return located({span, "`extends` must be the name of one experiment file, in quotes"});
        if (depth >= longest_lineage) return located({span, "these experiments extend one another in a circle"});
        const Result<ExperimentSource> base = find_base(source, extends->as_string()->get());
        if (!base) return located({span, base.error().message, base.error().hint});
        if (Status status = read_lineage(settings, *base, depth + 1); !status) return status;
        table->erase("extends");
    }
    if (const Status status = read_settings(settings, *table, text); !status) return located(status.error());
    for (const std::string_view key : {"genotype.start", "ecosystem.mind"}) {
        if (source.folder && (table->at_path(key) || table->contains(key)))
            resolve_paths(settings, key, *source.folder);
    }
    return {};
}

Status read_whole(Settings& settings, const ExperimentSource& source) {
    Settings changed = settings;
    return read_lineage(changed, source, 0).map([&] { settings = std::move(changed); });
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

}  // namespace

bool is_mind_file(std::string_view text) {
    return text.find('\n') == std::string_view::npos && looks_like_path(text) && !looks_like_mind(text);
}

void resolve_paths(Settings& settings, std::string_view key, const std::filesystem::path& folder) {
    if (key == "genotype.start") {
        for (std::string& start : settings.start) {
            std::error_code ignored;
            if (looks_like_path(start) || (!parse_genotype(start) && std::filesystem::exists(folder / start, ignored)))
                start = (folder / start).string();
        }
    } else if (key == "ecosystem.mind") {
        for (std::string& mind : settings.ecosystem.minds) {
            if (is_mind_file(mind)) mind = (folder / mind).string();
        }
    }
}

Status read_experiment(Settings& settings, std::string_view toml, const std::string& file) {
    return read_whole(settings, {std::string{toml}, file});
}

Status load_experiment(Settings& settings, const std::filesystem::path& path) {
    return read_experiment_file(path).and_then(
        [&](const ExperimentSource& source) { return read_whole(settings, source); });
}

Status apply_assignment(Settings& settings, std::string_view assignment) {
    const std::size_t equals = assignment.find('=');
    if (equals == std::string_view::npos) {
        return fail(fmt::format("`{}` has no value", assignment), "write KEY=VALUE, such as world.gravity=1.62");
    }
    const Result<SettingPlace> found = find_place(trim(assignment.substr(0, equals)));
    if (!found) return pass_on(found);
    const Setting& setting = *found->setting;

    const std::string_view text = trim(assignment.substr(equals + 1));
    const bool takes_text = setting.kind == Kind::text || setting.kind == Kind::texts;
    const Result<toml::table> table = parse_toml("value = " + plain_toml(text));
    const toml::node* node = table && table->size() == 1 ? table->get("value") : nullptr;
    if (node != nullptr && (!takes_text || node->is_string() || node->is_array()))
        return assign_node(settings, *found, *node);
    return found->assign_in(settings, bare_value(setting, text));
}

std::string write_experiment(const Settings& settings, Keys keys) {
    const Settings defaults;
    std::string text;
    std::string_view section;
    for (const Setting& setting : setting_table()) {
        if (keys == Keys::changed && setting.get(settings) == setting.get(defaults)) continue;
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
