// The one way to write a file that a user names, for the command line, the studio and Python.
//
// However its path is spelt, it never replaces one of `inputs`, a file of a run or a sweep, or a read-only file.
#pragma once

#include <span>

#include "base/file.h"
#include "base/output.h"

namespace phasmid {

[[nodiscard]] Result<Draft> begin_output(const std::filesystem::path& path, std::span<const FileId> inputs = {});

[[nodiscard]] Status save_output(const std::filesystem::path& path, std::string_view contents,
                                 std::span<const FileId> inputs = {});

}  // namespace phasmid
