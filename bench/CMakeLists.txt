add_executable(phasmid_bench EXCLUDE_FROM_ALL solvers.cpp)
target_link_libraries(phasmid_bench PRIVATE phasmid_engine benchmark::benchmark)

add_custom_target(benchmarks DEPENDS phasmid_bench)

if(viewer_found)
  add_executable(phasmid_bench_drawing EXCLUDE_FROM_ALL drawing.cpp)
  target_link_libraries(phasmid_bench_drawing PRIVATE phasmid_render benchmark::benchmark)
  add_dependencies(benchmarks phasmid_bench_drawing)
endif()
