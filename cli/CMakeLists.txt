file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(phasmid ${sources})
target_link_libraries(phasmid PRIVATE phasmid_engine CLI11::CLI11)
