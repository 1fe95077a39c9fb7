// Which creatures may touch within a step. Unlike the stick collider, it can read bodies that are in lanes.
#pragma once

#include "physics/bullet/body.h"

namespace phasmid::bullet {

/// It keeps only its memory from one use to the next.
class Lookout {
public:
    Lookout(const WorldSettings& world, const PhysicsSettings& physics);

    /// Those of the pairs that have two sticks which are close, or closing fast enough. Good until the next call.
    [[nodiscard]] std::span<const block::IndexPair> find_near(std::span<Body* const> bodies,
                                                              std::span<const block::IndexPair> pairs);

private:
    struct Limb {
        Float3 from;
        Float3 run;
        Float3 velocity;         ///< At `from`.
        Float3 velocity_change;  ///< Along `run`.
        float reach = 0;         ///< From its middle, with its `margin`.
        float margin = 0;        ///< Half the room, and its next move.
    };

    /// Returns where they start in `limbs_`.
    int find_limbs(int member, const Body& body);
    [[nodiscard]] bool may_touch(const Limb& a, const Limb& b, const Float3& lap) const;

    double period_;
    float room_;                    ///< Between two axes, in m.
    float look_ahead_;              ///< In s.
    std::vector<int> first_limbs_;  ///< By body; -1 until they are needed.
    std::vector<Limb> limbs_;
    std::vector<std::pair<Float3, Float3>> parts_;
    std::vector<block::IndexPair> near_;
};

}  // namespace phasmid::bullet
