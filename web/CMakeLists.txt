file(GLOB sources CONFIGURE_DEPENDS *.cpp)
if(NOT EMSCRIPTEN)
  # It is never built. It only tells clang-tidy how to read these files.
  add_library(phasmid_web_lint OBJECT EXCLUDE_FROM_ALL ${sources} ${PROJECT_SOURCE_DIR}/tests/web/pins.cpp)
  target_link_libraries(phasmid_web_lint PRIVATE phasmid_render imgui::imgui)
  return()
endif()

# What needs an operating system is left out of the layers, and this folder has its counterparts.
set(top ${PROJECT_SOURCE_DIR})
file(GLOB desktop ${top}/render/studio/desktop/*.cpp)
set_source_files_properties(${top}/base/thread_pool.cpp ${top}/base/unicode.cpp ${desktop}
  ${top}/render/play/film.cpp ${top}/render/scene/offscreen_renderer.cpp
  DIRECTORY ${top}/base ${top}/render PROPERTIES HEADER_FILE_ONLY ON)

set(bridge ${CMAKE_CURRENT_SOURCE_DIR}/imports.js)
add_link_options(--js-library=${bridge} -sMODULARIZE -sEXPORT_ES6 -sENVIRONMENT=web,worker -sALLOW_MEMORY_GROWTH
  -sSTACK_SIZE=8MB -sINITIAL_MEMORY=48MB -sSUPPORT_LONGJMP=wasm)

set(site ${PHASMID_WEB_SITE})
add_executable(phasmid_web ${sources} ${top}/engine/run/cluster/wire.cpp)
target_link_libraries(phasmid_web PRIVATE phasmid_render imgui::imgui)
target_link_options(phasmid_web PRIVATE --no-entry -sMIN_WEBGL_VERSION=2 -sMAX_WEBGL_VERSION=2
  -sEXPORTED_FUNCTIONS=_phasmid_receive,_malloc,_free -sEXPORTED_RUNTIME_METHODS=FS,GL,HEAPU8
  --embed-file=${PHASMID_WEB_SOURCES}/fonts@/usr/share/fonts)
set_target_properties(phasmid_web PROPERTIES OUTPUT_NAME phasmid RUNTIME_OUTPUT_DIRECTORY ${site} LINK_DEPENDS ${bridge})

file(GLOB page CONFIGURE_DEPENDS page/*)
list(FILTER page EXCLUDE REGEX "\\.ts$")
add_custom_target(phasmid_site COMMAND ${CMAKE_COMMAND} -E copy_if_different ${page} ${site} DEPENDS phasmid_web)

add_subdirectory(${top}/tests/pins pins)
add_executable(phasmid_web_pins ${top}/tests/web/pins.cpp system.cpp)
target_link_libraries(phasmid_web_pins PRIVATE phasmid_pins)
