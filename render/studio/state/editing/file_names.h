// The names of the files that the studio makes and finds.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace phasmid {

/// For a file name that no other has, and that sorts by age.
[[nodiscard]] std::string time_stamp();

/// The first of phasmid-1.ENDING, phasmid-2.ENDING, ... that is not in the working folder.
[[nodiscard]] std::string free_name(std::string_view ending);

/// It ends in `.gen`, in either case.
[[nodiscard]] bool is_pool_file(const std::filesystem::path& path);

/// The `.gen` and `.txt` files and the runs that are in a folder, in order of name.
[[nodiscard]] std::vector<std::string> entries_in(const std::filesystem::path& folder);

}  // namespace phasmid
