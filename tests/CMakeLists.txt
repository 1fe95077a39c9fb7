include(GoogleTest)

add_subdirectory(pins)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
list(FILTER sources EXCLUDE REGEX "/tests/(pins|web)/")
if(NOT viewer_found)
  list(FILTER sources EXCLUDE REGEX "/tests/render/")
endif()
add_executable(phasmid_tests ${sources})
if(viewer_found)
  target_link_libraries(phasmid_tests PRIVATE phasmid_render)
endif()
target_link_libraries(phasmid_tests PRIVATE phasmid_engine phasmid_pins PNG::PNG nlohmann_json::nlohmann_json GTest::gtest_main)
# The time goes into the libraries, so the tests themselves need not be optimised, and build much faster.
target_compile_options(phasmid_tests PRIVATE -O0)
set_source_files_properties(support/files.cpp PROPERTIES COMPILE_DEFINITIONS
  "PHASMID_SOURCE_DIR=\"${PROJECT_SOURCE_DIR}\";PHASMID_PROGRAM=\"${PROJECT_BINARY_DIR}/phasmid\"")
add_dependencies(phasmid_tests phasmid)
gtest_discover_tests(phasmid_tests DISCOVERY_MODE PRE_TEST NO_PRETTY_VALUES PROPERTIES TIMEOUT 900)

add_test(NAME layers COMMAND ${PROJECT_SOURCE_DIR}/scripts/check-layers)
if(TARGET phasmid_neuro_avx2 AND NOT PHASMID_SANITIZE)
  add_test(NAME kernels COMMAND_EXPAND_LISTS COMMAND ${PROJECT_SOURCE_DIR}/scripts/check-kernels
    $<TARGET_OBJECTS:phasmid_neuro_avx2> $<TARGET_OBJECTS:phasmid_neuro_avx512>
    $<TARGET_OBJECTS:phasmid_physics_avx2> $<TARGET_OBJECTS:phasmid_physics_avx512>)
endif()

if(python_found)
  add_dependencies(phasmid_tests phasmid_python)
  add_test(NAME python COMMAND Python::Interpreter -m pytest -q -p no:cacheprovider ${PROJECT_SOURCE_DIR}/python/tests)
  set_tests_properties(python PROPERTIES TIMEOUT 900 COST 100
    ENVIRONMENT "PYTHONPATH=${PROJECT_BINARY_DIR}/python:${PROJECT_BINARY_DIR}/gymnasium/modules;PHASMID_PROGRAM=${PROJECT_BINARY_DIR}/phasmid;HAS_VIEWER=${viewer_found}")
endif()
