phasmid_layer(base LINKS PUBLIC fmt::fmt glm::glm tl::expected
  PRIVATE Threads::Threads TBB::tbb PkgConfig::Icu nlohmann_json::nlohmann_json)
set_source_files_properties(version.cpp PROPERTIES COMPILE_DEFINITIONS PHASMID_VERSION="${PROJECT_VERSION}")
if(PHASMID_SANITIZE MATCHES thread)
  # oneTBB's library is not instrumented, so the sanitizer would see races in the half of it that is inline.
  set_source_files_properties(thread_pool.cpp PROPERTIES COMPILE_OPTIONS -fno-sanitize=thread)
endif()
