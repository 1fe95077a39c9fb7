#include "engine/settings/experiment.h"

#include "base/file.h"
#include "base/format.h"
#include "base/text.h"
#include "engine/settings/defaults.h"
#include "engine/settings/earlier/legacy.h"
#include "engine/settings/pasted.h"
#include "engine/settings/setting.h"
#include "engine/settings/shipped.h"
#include "engine/settings/toml_file.h"
#include "genotype/mind/text.h"
#include "genotype/pool/source.h"

namespace phasmid {
namespace {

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
Result<std::int64_t> read_edition(Settings& settings, toml::table& table, std::string_view text, bool is_stored) {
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
    return edition;
}

Status read_lineage(Settings& settings, const ExperimentSource& source, std::vector<Diagnostic>& notes, int depth) {
    const std::string text = plain_toml(source.text);
    const auto located = [&](const Diagnostic& error) { return tl::unexpected(locate(error, text, source.origin)); };
    Result<toml::table> table = parse_toml(text);
    if (!table) return located(table.error());
    const Result<std::int64_t> edition = read_edition(settings, *table, text, source.is_stored);
    if (!edition) return located(edition.error());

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
    if (const Status status = *edition <= last_legacy_edition ? upgrade_keys(*table, settings.simulation) : Status{};
        !status)
        return located(status.error());
    const std::string users_file = source.is_users_file() ? source.file->path : "";
    if (const Status status = read_settings(settings, *table, text, users_file); !status)
        return located(status.error());
    for (const std::string_view key : {"genotype.start", "coevolution.second_start", "ecosystem.mind"}) {
        if (source.file && (table->at_path(key) || table->contains(key))) resolve_paths(settings, key, *source.file);
    }
    return {};
}

Status read_whole(Settings& settings, const ExperimentSource& source, std::vector<Diagnostic>& notes) {
    Settings changed = settings;
    return read_lineage(changed, source, notes, 0).map([&] { settings = std::move(changed); });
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
    for (std::string& start : settings.coevolution.second_start) {
        if (key == "coevolution.second_start" && names_file(start, here)) resolve(start);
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

Settings shipped_experiment(std::string_view name) {
    Settings settings;
    return read_experiment(settings, shipped_text(fmt::format("{}.toml", name)), "")
        .map([&] { return settings; })
        .value();
}

}  // namespace phasmid
