#include "cli/console.h"

#include <algorithm>
#include <cstdio>
#include <cstdlib>

#include "base/format.h"
#include "base/text.h"
#include "engine/store/output.h"

namespace phasmid {

void print(std::string_view text) {
    std::fwrite(text.data(), 1, text.size(), stdout);
}

void say(std::string_view text) {
    std::fflush(stdout);
    std::fwrite(text.data(), 1, text.size(), stderr);
}

Exit complain(const Diagnostic& error) {
    say(describe(error));
    return Exit::bad_input;
}

void warn(std::span<const Diagnostic> warnings) {
    for (const Diagnostic& warning : warnings) say(describe(warning, warning.is_note ? "note" : "warning"));
}

Exit write_result(std::string_view text, const Arguments& arguments, Exit status) {
    if (arguments.output.empty() || arguments.output == "-") {
        print(text);
    } else if (const Status written = write_result_to(arguments.output, text, arguments); !written) {
        return complain(written.error());
    }
    return status;
}

Status write_result_to(const std::filesystem::path& path, std::string_view text, const Arguments& arguments) {
    arguments.signals->defer(Signals::Care::tidies);
    return save_output(path, text, arguments.inputs_read->files());
}

std::string command_line(std::string_view command, const std::string& argument) {
    const char* program = std::getenv("PHASMID_COMMAND");
    return fmt::format("{} {} {}", shell_word(program != nullptr ? program : "phasmid"), command, shell_word(argument));
}

std::string tabulate(const std::vector<std::vector<std::string>>& rows, std::string_view indent) {
    std::vector<std::size_t> widths;
    for (const auto& row : rows) {
        widths.resize(std::max(widths.size(), row.size()));
        for (std::size_t i = 0; i < row.size(); ++i) widths[i] = std::max(widths[i], count_characters(row[i]));
    }
    std::string text;
    for (const auto& row : rows) {
        std::string line{indent};
        for (std::size_t i = 0; i < row.size(); ++i)
            line += printable(row[i]).append(widths[i] + 2 - count_characters(row[i]), ' ');
        text += line.substr(0, line.find_last_not_of(' ') + 1) + "\n";
    }
    return text;
}

}  // namespace phasmid
