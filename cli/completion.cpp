#include "cli/completion.h"

#include "base/format.h"
#include "base/text.h"
#include "engine/settings/setting.h"

namespace phasmid {

std::string bash_completion(const std::map<std::string, CommandWords>& commands) {
    std::vector<std::string> names;
    std::vector<std::string> keys;
    for (const Setting& setting : setting_table()) keys.push_back(setting.key + "=");
    std::string values =
        fmt::format("        *' --set') words='{}'; compopt -o nospace 2>/dev/null ;;\n", join(keys, " "));
    std::string flags;
    for (const auto& [name, words] : commands) {
        names.push_back(name);
        flags += fmt::format("        {}) words='{}' ;;\n", name, join(words.flags, " "));
        for (const auto& [flag, choices] : words.choices)
            values +=
                fmt::format("        '{} {}') words='{}' ;;\n", name, flag.empty() ? name : flag, join(choices, " "));
    }
    // With no word to offer, Bash falls back on file names.
    return fmt::format(R"bash(_phasmid() {{
    local current=${{COMP_WORDS[COMP_CWORD]}} words=
    if ((COMP_CWORD == 1)); then
        words='{} --help --version'
    elif [[ $current == -* ]]; then
        case ${{COMP_WORDS[1]}} in
{}        esac
    else
        case "${{COMP_WORDS[1]}} ${{COMP_WORDS[COMP_CWORD - 1]}}" in
{}        esac
    fi
    COMPREPLY=($(compgen -W "$words" -- "$current"))
}}
complete -o default -F _phasmid phasmid
)bash",
                       join(names, " "), flags, values);
}

}  // namespace phasmid
