// A glTF 2.0 scene in its binary container: plain-coloured meshes, nodes that show them, and one animation.
#pragma once

#include <string>
#include <vector>

#include <glm/vec3.hpp>
#include <glm/vec4.hpp>

namespace phasmid {

struct Glb {
    /// Triangles, anticlockwise as seen from outside.
    struct Shape {
        std::vector<glm::vec3> positions;
        std::vector<glm::vec3> normals;
    };

    /// Each list has one value, or one for each of the animation's times. Rotations are quaternions, x y z w.
    struct Node {
        std::string name;
        int shape = 0;
        glm::vec3 colour{1};  ///< sRGB.
        std::vector<glm::vec3> translations{glm::vec3{0}};
        std::vector<glm::vec4> rotations{glm::vec4{0, 0, 0, 1}};
        std::vector<glm::vec3> scales{glm::vec3{1}};
    };

    std::string name;
    std::vector<float> times;
    std::vector<Shape> shapes;
    std::vector<Node> nodes;  ///< With z up. They become the children of a root, which turns that into glTF's y.

    [[nodiscard]] std::string write() const;
};

}  // namespace phasmid
