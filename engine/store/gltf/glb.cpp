#include "engine/store/gltf/glb.h"

#include <bit>
#include <map>
#include <numbers>
#include <tuple>

#include <glm/common.hpp>
#include <glm/ext/vector_float1.hpp>
#include <nlohmann/json.hpp>

#include "base/math.h"
#include "base/version.h"

namespace phasmid {
namespace {

using Document = nlohmann::ordered_json;

constexpr int float_components = 5126;
constexpr int vertex_target = 34962;

void put_word(std::string& bytes, std::size_t word) {
    for (unsigned shift = 0; shift < 32; shift += 8) bytes += static_cast<char>(word >> shift);
}

template <int Size>
Document numbers_of(const glm::vec<Size, float>& value) {
    Document list = Document::array();
    for (int i = 0; i < Size; ++i) list.push_back(value[i]);
    return list;
}

float linear_light(float srgb) {
    return static_cast<float>(math::pow(glm::clamp(srgb, 0.0F, 1.0F), 2.2));
}

class GlbWriter {
public:
    explicit GlbWriter(const Glb& glb) : glb_(glb) {}

    std::string write() {
        constexpr float half_root = std::numbers::sqrt2_v<float> / 2;
        document_["asset"] = {{"version", "2.0"}, {"generator", "Phasmid " + std::string{version()}}};
        document_["scene"] = 0;
        document_["scenes"].push_back({{"nodes", {0}}});
        document_["nodes"].push_back({{"name", glb_.name}, {"rotation", {-half_root, 0, 0, half_root}}});
        for (const Glb::Node& node : glb_.nodes) add_node(node);
        if (!animation_.empty()) {
            animation_["name"] = "life";
            document_["animations"].push_back(std::move(animation_));
        }
        document_["buffers"].push_back({{"byteLength", binary_.size()}});
        return pack();
    }

private:
    /// Returns its index.
    std::size_t append(const char* list, Document item) {
        document_[list].push_back(std::move(item));
        return document_[list].size() - 1;
    }

    template <int Size>
    std::size_t add_accessor(const std::vector<glm::vec<Size, float>>& values, bool is_vertices) {
        Document view{{"buffer", 0}, {"byteOffset", binary_.size()}, {"byteLength", 4 * Size * values.size()}};
        if (is_vertices) view["target"] = vertex_target;
        glm::vec<Size, float> low = values.front();
        glm::vec<Size, float> high = low;
        for (const auto& value : values) {
            low = glm::min(low, value);
            high = glm::max(high, value);
            for (int i = 0; i < Size; ++i) put_word(binary_, std::bit_cast<std::uint32_t>(value[i]));
        }
        const std::size_t view_index = append("bufferViews", std::move(view));
        return append("accessors", {{"bufferView", view_index},
                                    {"componentType", float_components},
                                    {"count", values.size()},
                                    {"type", Size == 1 ? "SCALAR" : "VEC" + std::to_string(Size)},
                                    {"min", numbers_of(low)},
                                    {"max", numbers_of(high)}});
    }

    std::size_t mesh_for(const Glb::Node& node) {
        const glm::vec3& c = node.colour;
        const auto [mesh, is_new] = meshes_.try_emplace({node.shape, c.r, c.g, c.b});
        if (!is_new) return mesh->second;
        Document& attributes = attributes_[node.shape];
        if (attributes.is_null()) {
            attributes["POSITION"] = add_accessor(glb_.shapes[node.shape].positions, true);
            attributes["NORMAL"] = add_accessor(glb_.shapes[node.shape].normals, true);
        }
        const Document surface{{"baseColorFactor", {linear_light(c.r), linear_light(c.g), linear_light(c.b), 1}},
                               {"metallicFactor", 0},
                               {"roughnessFactor", 0.6}};
        const Document primitive{{"attributes", attributes},
                                 {"material", append("materials", {{"pbrMetallicRoughness", surface}})}};
        return mesh->second = append("meshes", {{"primitives", Document::array({primitive})}});
    }

    template <int Size>
    void add_property(std::size_t node, const char* path, const std::vector<glm::vec<Size, float>>& values) {
        document_["nodes"][node][path] = numbers_of(values.front());
        if (values.size() == 1) return;
        if (animation_.empty())
            times_ = add_accessor(std::vector<glm::vec<1, float>>(glb_.times.begin(), glb_.times.end()), false);
        const Document target{{"node", node}, {"path", path}};
        const std::size_t sampler = animation_["samplers"].size();
        animation_["samplers"].push_back({{"input", times_}, {"output", add_accessor(values, false)}});
        animation_["channels"].push_back({{"sampler", sampler}, {"target", target}});
    }

    void add_node(const Glb::Node& node) {
        const std::size_t index = append("nodes", {{"name", node.name}, {"mesh", mesh_for(node)}});
        document_["nodes"][0]["children"].push_back(index);
        add_property(index, "translation", node.translations);
        add_property(index, "rotation", node.rotations);
        add_property(index, "scale", node.scales);
    }

    [[nodiscard]] std::string pack() const {
        std::string text = document_.dump(-1, ' ', false, Document::error_handler_t::replace);
        text.resize((text.size() + 3) / 4 * 4, ' ');
        std::string bytes = "glTF";
        put_word(bytes, 2);
        put_word(bytes, 28 + text.size() + binary_.size());
        put_word(bytes, text.size());
        bytes += "JSON" + text;
        put_word(bytes, binary_.size());
        return bytes + std::string{"BIN\0", 4} + binary_;
    }

    const Glb& glb_;
    Document document_;
    Document animation_;
    std::string binary_;
    std::size_t times_ = 0;
    std::map<int, Document> attributes_;                                  ///< By shape.
    std::map<std::tuple<int, float, float, float>, std::size_t> meshes_;  ///< By shape and colour.
};

}  // namespace

std::string Glb::write() const {
    return GlbWriter{*this}.write();
}

}  // namespace phasmid
