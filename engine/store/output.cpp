#include "engine/store/output.h"

#include <algorithm>

#include "base/format.h"
#include "base/text.h"
#include "engine/store/layout.h"

namespace phasmid {
namespace {

/// "run" or "sweep" if one of those writes this file, now or later; otherwise empty.
std::string_view owner_of(const std::filesystem::path& file) {
    // Some file systems are blind to case.
    const std::string name = in_lower_case(file.filename().string());
    const std::filesystem::path folder = file.has_parent_path() ? file.parent_path() : ".";
    if (std::ranges::count(run_file::all, name) > 0 && is_run_folder(folder)) return "run";
    return std::ranges::count(sweep_file::all, name) > 0 && is_sweep_folder(folder) ? "sweep" : "";
}

}  // namespace

Result<Draft> begin_output(const std::filesystem::path& path, std::span<const FileId> inputs) {
    for (const std::filesystem::path& file : {path, destination_of(path)}) {
        if (const std::string_view owner = owner_of(file); !owner.empty())
            return fail(fmt::format("{} is part of a {}, and is not replaced", path.string(), owner),
                        "choose another name");
    }
    if (const std::optional<FileId> id = id_of(path); id && std::ranges::count(inputs, *id) > 0)
        return fail(fmt::format("{} is an input, and is not replaced", path.string()), "choose another name");
    return Draft::begin(path);
}

Status save_output(const std::filesystem::path& path, std::string_view contents, std::span<const FileId> inputs) {
    Result<Draft> draft = begin_output(path, inputs);
    if (!draft) return pass_on(draft);
    return draft->write(contents).and_then([&] { return draft->commit(); });
}

}  // namespace phasmid
