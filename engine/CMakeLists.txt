phasmid_layer(engine
  PUBLIC phasmid_physics
  PRIVATE Threads::Threads SQLite::SQLite3 PkgConfig::Muparser tomlplusplus::tomlplusplus)
set_source_files_properties(run/version.cpp PROPERTIES COMPILE_DEFINITIONS PHASMID_VERSION="${PROJECT_VERSION}")
