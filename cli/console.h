// Printing, for all commands.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "cli/commands.h"

namespace phasmid {

/// A result, to standard output.
void print(std::string_view text);

/// A message, to standard error.
void say(std::string_view text);

/// Reports an error. Returns `Exit::bad_input`.
Exit complain(const Diagnostic& error);
void warn(std::span<const Diagnostic> warnings);

/// To the file that `-o` names, or to standard output if that is none or `-`. Returns `status`, unless the writing
/// fails.
Exit write_result(std::string_view text, const Arguments& arguments, Exit status);

/// To any other file.
[[nodiscard]] Status write_result_to(const std::filesystem::path& path, std::string_view text,
                                     const Arguments& arguments);

/// One that the user can paste. scripts/phasmid passes on the name by which it was called.
[[nodiscard]] std::string command_line(std::string_view command, const std::string& argument);

/// Rows as columns of even width, two blanks apart, each line starting with `indent`.
[[nodiscard]] std::string tabulate(const std::vector<std::vector<std::string>>& rows, std::string_view indent = {});

}  // namespace phasmid
