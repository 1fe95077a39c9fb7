# All that it takes to simulate, search and read settings needs neither SQLite nor MPI.
phasmid_layer(sim FOLDERS sim trial ecosystem search settings
  LINKS PUBLIC phasmid_physics PRIVATE PkgConfig::Muparser PNG::PNG tomlplusplus::tomlplusplus)
phasmid_layer(engine FOLDERS score store run report
  LINKS PUBLIC phasmid_sim PRIVATE Threads::Threads SQLite::SQLite3 nlohmann_json::nlohmann_json tomlplusplus::tomlplusplus)

if(mpi_found)
  target_link_libraries(phasmid_engine PRIVATE PkgConfig::Mpi cereal::cereal)
  target_compile_definitions(phasmid_engine PUBLIC PHASMID_MPI PRIVATE OMPI_SKIP_MPICXX)
else()
  set_source_files_properties(run/cluster/ranks.cpp run/cluster/wire.cpp PROPERTIES HEADER_FILE_ONLY ON)
endif()

# The experiments folder is compiled in, so that the program finds it wherever it runs.
file(GLOB_RECURSE shipped CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}/experiments
  ${PROJECT_SOURCE_DIR}/experiments/*.toml ${PROJECT_SOURCE_DIR}/experiments/*.gen)
set(rows "")
foreach(name IN LISTS shipped)
  file(READ ${PROJECT_SOURCE_DIR}/experiments/${name} text)
  string(APPEND rows "{\"${name}\", R\"shipped(${text})shipped\"},\n")
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/experiments/${name})
endforeach()
file(WRITE ${CMAKE_CURRENT_BINARY_DIR}/shipped.new "${rows}")
file(COPY_FILE ${CMAKE_CURRENT_BINARY_DIR}/shipped.new ${CMAKE_CURRENT_BINARY_DIR}/shipped.inc ONLY_IF_DIFFERENT)

# So is the player of a shared page, with the digest by which a browser knows its script.
set(player ${CMAKE_CURRENT_SOURCE_DIR}/store/player/player)
file(READ ${player}.js script)
file(READ ${player}.css style)
string(SHA256 digest "${script}")
string(REGEX REPLACE "(..)" "\\\\x\\1" digest ${digest})
file(CONFIGURE OUTPUT player.inc @ONLY CONTENT [[
constexpr const char* player_script = R"player(@script@)player";
constexpr const char* player_style = R"player(@style@)player";
constexpr char player_digest[] = "@digest@";
]])
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${player}.js ${player}.css)

# Each file in sim/senses is a row of the table of senses.
file(GLOB senses CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}/sim/senses sim/senses/*.cpp)
list(TRANSFORM senses REPLACE "(.+)\\.cpp" "PHASMID_SENSE(\\1)\n")
string(JOIN "" rows ${senses})
file(CONFIGURE OUTPUT senses.inc CONTENT "${rows}")
set_source_files_properties(settings/shipped.cpp sim/receptor.cpp store/player/page.cpp PROPERTIES INCLUDE_DIRECTORIES ${CMAKE_CURRENT_BINARY_DIR})
