// The keys of some layered .sim files while they are turned into settings, with a tally of which have been used.
#pragma once

#include <map>
#include <optional>

#include "engine/settings/setting.h"
#include "genotype/pool/object_file.h"

namespace phasmid {

/// Keys are those of `sim_params`, of the first `GenePool` and of the first `Population`. Reading one counts as using
/// it. After an error the rest goes on with defaults, and `finish` reports the first.
class SimKeys {
public:
    explicit SimKeys(Settings& changed) : settings(changed) {}

    /// Returns whether the file had any object of settings.
    bool add_layer(const std::vector<FileObject>& objects, std::vector<Diagnostic>& notes);

    [[nodiscard]] bool has(std::string_view key) const { return entries_.contains(key); }
    [[nodiscard]] bool is_zero(std::string_view key) const;
    /// Those that start with `prefix`.
    [[nodiscard]] std::vector<std::string> names(std::string_view prefix) const;
    /// Keys that were given later have a higher rank; one that is absent has 0.
    [[nodiscard]] int rank(std::string_view key) const;

    [[nodiscard]] std::optional<std::string> text(std::string_view key);
    [[nodiscard]] std::optional<double> number(std::string_view key);

    /// Any fault in the value is blamed on `key`. A number that is out of range is clamped, with a note.
    void set(std::string_view key, std::string_view setting, const SettingValue& value);
    /// The span of the error, if it has one, is in the key's value.
    void reject(std::string_view key, Diagnostic error);
    /// Notes that the key is not honoured. Keys with the same reason are listed together.
    void decline(std::string_view key, std::string_view reason);

    /// Declines the keys that nothing has read.
    [[nodiscard]] Status finish(std::vector<Diagnostic>& notes);

    Settings& settings;

private:
    struct Entry {
        Field field;
        std::string file;
        int rank = 0;
        bool is_used = false;
    };

    [[nodiscard]] Diagnostic at(std::string_view key, Diagnostic diagnostic) const;

    std::map<std::string, Entry, std::less<>> entries_;
    int next_rank_ = 1;
    std::map<std::string, std::vector<std::string>, std::less<>> declined_;  ///< By reason.
    std::vector<Diagnostic> clamped_;
    Status status_;
};

}  // namespace phasmid
