#include "engine/settings/finding.h"

#include <algorithm>

#include "base/file.h"
#include "base/format.h"
#include "base/text.h"
#include "engine/settings/shipped.h"

namespace phasmid {
namespace {

std::string last_name(std::string_view path) {
    return std::string{path.substr(path.rfind('/') + 1)};
}

std::vector<std::string> shipped_names() {
    std::vector<std::string> names;
    for (const ShippedFile& file : shipped_files()) names.push_back(last_name(file.path));
    return names;
}

std::string suggest_file(const std::filesystem::path& missing) {
    constexpr std::size_t most_compared = 2000;
    const std::string name = missing.filename().string();
    std::vector<std::string> names;
    std::error_code error;
    for (std::filesystem::directory_iterator at{missing.has_parent_path() ? missing.parent_path() : ".", error}, end;
         !error && at != end && names.size() < most_compared; at.increment(error))
        names.push_back(at->path().filename().string());
    std::ranges::sort(names);
    for (std::string& shipped : shipped_names()) names.push_back(std::move(shipped));

    if (find_shipped(name)) return fmt::format("for Phasmid's own, write {}{}", shipped_prefix, name);
    const auto whole = std::ranges::find_if(names, [&](const std::string& n) { return n.starts_with(name + "."); });
    return whole != names.end() ? fmt::format("did you mean `{}`?", *whole) : suggest(name, names);
}

}  // namespace

Result<std::string> FoundFile::text() const {
    return is_shipped() ? std::string{shipped} : read_text(path);
}

Result<FoundFile> find_file(const std::string& name, std::vector<Diagnostic>& notes,
                            const std::filesystem::path& folder) {
    if (name.starts_with(shipped_prefix)) return find_shipped(name);
    const std::filesystem::path path = folder / name;
    // What is there but cannot be reached, or is a broken link, is for its reader to complain of.
    if (std::error_code ignored;
        std::filesystem::symlink_status(path, ignored).type() != std::filesystem::file_type::not_found)
        return FoundFile{path.string()};

    Result<FoundFile> shipped = find_shipped(name);
    if (!shipped || name != last_name(name))
        return fail(fmt::format("cannot read {}: there is no such file", path.string()), suggest_file(path));
    notes.push_back({.message = fmt::format("there is no {}, so Phasmid's own {} is used",
                                            ((folder.empty() ? "." : folder) / name).string(), name),
                     .is_note = true});
    return shipped;
}

Result<FoundFile> find_shipped(std::string_view name) {
    if (name.starts_with(shipped_prefix)) name.remove_prefix(shipped_prefix.size());
    const std::string wanted = last_name(name);
    for (const ShippedFile& file : shipped_files()) {
        if (last_name(file.path) == wanted) return FoundFile{std::string{shipped_prefix} + wanted, file.text};
    }
    return fail(fmt::format("Phasmid has no file of its own named {}", wanted), suggest(wanted, shipped_names()));
}

std::string name_of_experiment(std::string_view file) {
    if (file.starts_with(shipped_prefix)) file.remove_prefix(shipped_prefix.size());
    return std::filesystem::path{file}.stem().string();
}

}  // namespace phasmid
