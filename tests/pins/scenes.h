// Every kind of scene, search and encoding, each with the hash that it gives in this version. The tests and the
// benchmarks share them. A change that moves a hash moves users' results, and needs a new `score_revision`.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace phasmid::pins {

struct Scene {
    enum class Kind {
        lives,    ///< All the lives of its one start, with the layers of `ecosystem.mind` and `ecosystem.temperament`.
        world,    ///< An ecosystem, for `ecosystem.duration`.
        resumed,  ///< The same, but saved and loaded at every checkpoint.
        search,
    };

    std::string_view name;
    std::optional<std::uint64_t> hash;  ///< None where Bullet's own code has a say, as its builds may differ.
    Kind kind = Kind::lives;
    std::vector<std::string_view> settings;  ///< As TOML. Each is read over those before it.
    std::vector<std::string_view> controls;  ///< Likewise. Each turns off something that the hash must depend on.
};

[[nodiscard]] std::span<const Scene> scenes();

/// The start of the scene's row in the table, as it would be with this hash.
[[nodiscard]] std::string row_of(const Scene& scene, std::uint64_t hash);

}  // namespace phasmid::pins
