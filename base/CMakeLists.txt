phasmid_layer(base PUBLIC fmt::fmt glm::glm tl::expected
  PRIVATE Threads::Threads TBB::tbb PkgConfig::Icu nlohmann_json::nlohmann_json)
set_source_files_properties(version.cpp PROPERTIES COMPILE_DEFINITIONS PHASMID_VERSION="${PROJECT_VERSION}")
