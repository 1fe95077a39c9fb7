#include "engine/store/layout.h"

namespace phasmid {

bool is_run_folder(const std::filesystem::path& path) {
    std::error_code ignored;
    const auto has = [&](std::string_view name) { return std::filesystem::exists(path / name, ignored); };
    return has(run_file::record) || (has(run_file::experiment) && has(run_file::lock));
}

bool is_sweep_folder(const std::filesystem::path& path) {
    std::error_code ignored;
    return std::filesystem::exists(path / sweep_file::plan, ignored);
}

}  // namespace phasmid
