phasmid_layer(base PUBLIC fmt::fmt glm::glm tl::expected PRIVATE nlohmann_json::nlohmann_json)
