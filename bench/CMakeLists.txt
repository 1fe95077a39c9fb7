add_executable(phasmid_bench EXCLUDE_FROM_ALL solvers.cpp mujoco.cpp)
target_link_libraries(phasmid_bench PRIVATE phasmid_engine)

# MuJoCo is only ever a yardstick. scripts/bench installs it here.
set(PHASMID_MUJOCO_PREFIX ${PROJECT_BINARY_DIR}/mujoco CACHE PATH "Where the benchmark looks for MuJoCo")
file(GLOB mujoco_library CONFIGURE_DEPENDS ${PHASMID_MUJOCO_PREFIX}/lib/libmujoco${CMAKE_SHARED_LIBRARY_SUFFIX})
if(mujoco_library)
  target_compile_definitions(phasmid_bench PRIVATE PHASMID_MUJOCO)
  target_include_directories(phasmid_bench SYSTEM PRIVATE ${PHASMID_MUJOCO_PREFIX}/include)
  target_link_libraries(phasmid_bench PRIVATE ${mujoco_library})
  # It needs the newer C++ library that comes with it.
  target_link_options(phasmid_bench PRIVATE LINKER:--allow-shlib-undefined)
endif()

add_executable(phasmid_bench_runs EXCLUDE_FROM_ALL runs.cpp)
target_link_libraries(phasmid_bench_runs PRIVATE phasmid_engine)

add_executable(phasmid_bench_ecosystem EXCLUDE_FROM_ALL ecosystem.cpp)
target_link_libraries(phasmid_bench_ecosystem PRIVATE phasmid_engine)

add_custom_target(benchmarks DEPENDS phasmid_bench phasmid_bench_ecosystem phasmid_bench_runs)

if(TARGET phasmid_pins)
  add_executable(phasmid_bench_scenes EXCLUDE_FROM_ALL scenes.cpp)
  target_link_libraries(phasmid_bench_scenes PRIVATE phasmid_pins)
  add_dependencies(benchmarks phasmid_bench_scenes)
endif()

if(viewer_found AND benchmark_FOUND)
  add_executable(phasmid_bench_drawing EXCLUDE_FROM_ALL drawing.cpp)
  target_link_libraries(phasmid_bench_drawing PRIVATE phasmid_render benchmark::benchmark)
  add_dependencies(benchmarks phasmid_bench_drawing)
endif()
