// The renderer's shader programs. Each is compiled when it is first used.
#pragma once

#include <map>

#include "base/diagnostic.h"

namespace phasmid {

enum class Pass { shadows, face_shadows, backdrop, terrain, faces, capsules };

class Programs {
public:
    struct Variant {
        Pass pass = Pass::shadows;
        bool is_plain = false;
        bool is_wet = false;

        auto operator<=>(const Variant&) const = default;
    };

    Programs() = default;
    ~Programs();
    Programs(const Programs&) = delete;
    Programs& operator=(const Programs&) = delete;

    [[nodiscard]] unsigned of(const Variant& variant);
    /// Whether the driver takes one program of each pass.
    [[nodiscard]] Status check();

private:
    std::map<Variant, unsigned> programs_;
};

}  // namespace phasmid
