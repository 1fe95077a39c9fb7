// A creature or an object as links and hinges, where it is born. All is in the world's axes.
#pragma once

#include "physics/layout.h"
#include "physics/object.h"

namespace phasmid::block {

struct Plan {
    struct Link {
        double mass = 0;  ///< 0 if it is fixed.
        Vec3 centre{0};
        Frame inertia{0};
    };
    struct Part {
        int link = 0;
        Vec3 position{0};
        Frame frame{1};
        double friction = 0;  ///< Its own.
    };
    struct Hinge {
        std::array<int, 2> links{};  ///< The parent and the child.
        Vec3 pivot{0};
        std::array<Vec3, 2> axes{};
        const BodyLayout::Hinge* genes = nullptr;
    };
    /// These two are what water acts on, and are there only if the world has some.
    struct Paddle {
        int link = 0;
        Vec3 from{0};
        Vec3 to{0};
    };
    struct Buoy {
        int link = 0;
        Vec3 position{0};
        double displacement = 0;  ///< kg of water
    };

    std::vector<Link> links;
    std::vector<Part> parts;
    std::vector<Hinge> hinges;
    std::vector<Paddle> paddles;
    std::vector<Buoy> buoys;
    std::size_t joints = 0;  ///< With the welded ones.
};

/// `placed` are the model's parts, where they are born. The layout must outlast it.
[[nodiscard]] Plan plan_of(const Model& model, const BodyLayout& layout, std::span<const Part> placed,
                           const WorldSettings& world);

/// Unturned, with its centre of mass and its one part at the origin.
[[nodiscard]] Plan plan_of(const Object& object, const WorldSettings& world);

}  // namespace phasmid::block
