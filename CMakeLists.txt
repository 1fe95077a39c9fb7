cmake_minimum_required(VERSION 3.22)
project(phasmid VERSION 0.2.0 LANGUAGES C CXX
  DESCRIPTION "Evolves the bodies and brains of 3D stick creatures")

option(PHASMID_VIEWER "Build the studio and the render command, if their libraries are there" ON)
option(PHASMID_MPI "Let mpirun spread a run over machines, if Open MPI is there" ON)
option(PHASMID_PYTHON "Build the Python module, if Python and pybind11 are there" ON)
option(PHASMID_WERROR "Treat compiler warnings as errors" OFF)
option(PHASMID_FUZZ "Build the libFuzzer targets, which need Clang" OFF)
set(PHASMID_SANITIZE "" CACHE STRING "Sanitizers to build with, such as address,undefined")

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()

include(cmake/Compiler.cmake)
if(EMSCRIPTEN)
  include(cmake/WebDependencies.cmake)
else()
  include(cmake/Dependencies.cmake)
endif()

# One target a folder, lowest layer first. scripts/check-layers holds the includes to the same order.
add_subdirectory(base)
add_subdirectory(neuro)
add_subdirectory(genotype)
add_subdirectory(physics)
add_subdirectory(engine)
if(viewer_found)
  add_subdirectory(render)
  add_subdirectory(web browser)  # build/web is the site.
endif()
if(EMSCRIPTEN)
  return()
endif()
add_subdirectory(cli)
if(python_found)
  add_subdirectory(python)
endif()

if(GTest_FOUND)
  enable_testing()
  add_subdirectory(tests)
else()
  message(STATUS "GoogleTest is missing: the tests are not built")
endif()

add_subdirectory(fuzz)

add_subdirectory(bench)

include(cmake/Packaging.cmake)
