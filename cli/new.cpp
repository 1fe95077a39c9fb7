#include <algorithm>
#include <filesystem>

#include "base/format.h"
#include "base/text.h"
#include "cli/console.h"
#include "engine/settings/shipped.h"

namespace phasmid {
namespace {

/// Its comments say how to run it under its new name.
std::string renamed(std::string text, const std::string& base, const std::string& file) {
    const auto replace_all = [&](const std::string& from, const std::string& to) {
        for (std::size_t at = 0; (at = text.find(from, at)) != std::string::npos; at += to.size())
            text.replace(at, from.size(), to);
    };
    replace_all("scripts/phasmid", "phasmid");
    replace_all(fmt::format("experiments/{}.toml", base), printable(shell_word(file)));
    return text;
}

}  // namespace

Exit new_command(const Arguments& arguments) {
    const std::vector<std::string> names = shipped_experiment_names();
    const std::string file = arguments.name.ends_with(".toml") ? arguments.name : arguments.name + ".toml";
    const std::string stem = std::filesystem::path{file}.stem().string();
    std::string base = std::filesystem::path{arguments.base}.stem().string();
    if (base.empty()) base = std::ranges::count(names, stem) > 0 ? stem : names.front();
    if (std::ranges::count(names, base) == 0) {
        return complain({.message = fmt::format("there is no shipped experiment `{}`", printable(base)),
                         .hint = suggest(base, names, "they are " + join(names, ", "))});
    }
    if (std::error_code ignored; std::filesystem::exists(std::filesystem::symlink_status(file, ignored)))
        return complain({.message = fmt::format("{} exists already", printable(file)), .hint = "choose another name"});
    if (const Status status =
            write_result_to(file, renamed(std::string{shipped_text(base + ".toml")}, base, file), arguments);
        !status)
        return complain(status.error());
    say(fmt::format("Made {} from the {} experiment. Edit it, and then:  {}\n", printable(file), base,
                    command_line("run", file)));
    return Exit::done;
}

}  // namespace phasmid
