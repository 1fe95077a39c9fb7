#include "engine/store/ecosystem_file.h"

#include "base/file.h"
#include "base/format.h"
#include "base/text.h"
#include "engine/settings/experiment.h"
#include "engine/store/ecosystem_codec.h"

namespace phasmid {
namespace {

constexpr std::string_view world_signature = "Phasmid world ";

struct Unwrapped {
    std::string_view contents;
    int format = 0;
};

/// What follows the first line, if that vouches for it.
Result<Unwrapped> unwrap(std::string_view bytes, const std::string& name) {
    if (!bytes.starts_with(world_signature))
        return fail(fmt::format("{} is not a saved world", name),
                    "the studio saves one, and so does a run of an ecosystem");
    bytes.remove_prefix(world_signature.size());
    const std::string_view line = bytes.substr(0, std::min(bytes.find('\n'), std::size_t{100}));
    const std::vector<std::string_view> words = split(line, ' ');
    const std::int64_t format = words.empty() ? 0 : parse_integer(words[0]).value_or(0);
    if (format > world_format_version) {
        return fail(
            fmt::format("{} has format {}, and this Phasmid reads up to {}", name, format, world_format_version),
            "use a newer Phasmid");
    }
    const auto damaged = [&](const std::string& fault) { return fail(fmt::format("{} is damaged: {}", name, fault)); };
    const std::optional<std::int64_t> size = words.size() == 3 ? parse_integer(words[1]) : std::nullopt;
    if (format < 1 || !size || line.size() == bytes.size()) return damaged("its first line is not whole");
    const std::string_view contents = bytes.substr(line.size() + 1);
    if (std::ssize(contents) != *size)
        return damaged(
            fmt::format("it has {} bytes after its first line, and was saved with {}", contents.size(), *size));
    if (checksum_of(contents) != words[2]) return damaged("its checksum shows that it has changed since it was saved");
    return Unwrapped{contents, static_cast<int>(format)};
}

}  // namespace

EcosystemSetup rules_of(const Settings& settings) {
    return {static_cast<std::uint64_t>(settings.seed), settings.simulation, settings.ecosystem, settings.variation};
}

std::string write_world(const Settings& settings, SavedWorld saved) {
    std::string bytes = encode_world(write_experiment(settings), std::move(saved));
    bytes.insert(0,
                 fmt::format("{}{} {} {}\n", world_signature, world_format_version, bytes.size(), checksum_of(bytes)));
    return bytes;
}

std::string write_world(LivingWorld& world) {
    SavedWorld saved = save_world(world.ecosystem);
    return write_world(world.present_settings(), std::move(saved));
}

Result<LivingWorld> read_world(std::string_view bytes, const std::string& name) {
    const Result<Unwrapped> file = unwrap(bytes, name);
    if (!file) return pass_on(file);
    Settings settings;
    Result<Ecosystem> ecosystem = decode_world(file->contents, file->format, settings).and_then([&](SavedWorld saved) {
        return restore_world(rules_of(settings), std::move(saved));
    });
    if (!ecosystem) return fail(fmt::format("{} is damaged: {}", name, ecosystem.error().message));
    return LivingWorld{std::move(settings), std::move(*ecosystem)};
}

Result<LivingWorld> load_world(const std::filesystem::path& path) {
    return read_bytes(path).and_then([&](const std::string& bytes) { return read_world(bytes, path.string()); });
}

}  // namespace phasmid
