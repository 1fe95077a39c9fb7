# The same libraries for WebAssembly. scripts/web has put their headers and sources in PHASMID_WEB_SOURCES.
set(PHASMID_WEB_SOURCES "" CACHE PATH "Where scripts/web keeps the libraries' sources")
set(from ${PHASMID_WEB_SOURCES})
set(viewer_found TRUE)

add_compile_options(-msimd128 -fwasm-exceptions $<$<COMPILE_LANGUAGE:CXX>:-fexperimental-library>)
# Linking with -O2 would run Binaryen, and conda-forge's is too old for its Emscripten. Compiling has done most of that work.
add_link_options(-msimd128 -fwasm-exceptions -fexperimental-library -O1 -Wno-version-check)
include_directories(SYSTEM ${from}/include ${PROJECT_SOURCE_DIR}/web/include)
add_compile_definitions(FMT_HEADER_ONLY FMT_CONSTEVAL=)

# These are only headers, or web/ stands in for them.
foreach(name fmt::fmt glm::glm tl::expected tomlplusplus::tomlplusplus nlohmann_json::nlohmann_json cereal::cereal
             Threads::Threads TBB::tbb PkgConfig::Icu PkgConfig::Epoxy glfw)
  add_library(${name} INTERFACE IMPORTED)
endforeach()

function(web_library name alias)
  cmake_parse_arguments(PARSE_ARGV 2 given "" "" "SOURCES;HEADERS")
  list(TRANSFORM given_SOURCES PREPEND ${from}/)
  list(TRANSFORM given_HEADERS PREPEND ${from}/)
  file(GLOB sources ${given_SOURCES})
  list(FILTER sources EXCLUDE REGEX "/(imgui_demo|muParser(DLL|Test|Int)|pngtest|gz[a-z]*)\\.c(pp)?$")
  add_library(${name} STATIC ${sources})
  target_include_directories(${name} SYSTEM PUBLIC ${given_HEADERS})
  target_compile_options(${name} PRIVATE -w)
  set_target_properties(${name} PROPERTIES UNITY_BUILD OFF)
  add_library(${alias} ALIAS ${name})
endfunction()

web_library(bullet PkgConfig::Bullet SOURCES bullet/src/*All.cpp HEADERS bullet/src)
web_library(imgui imgui::imgui HEADERS imgui imgui/misc/cpp
  SOURCES imgui/*.cpp imgui/misc/cpp/*.cpp imgui/backends/imgui_impl_opengl3.cpp)
target_compile_definitions(imgui PRIVATE IMGUI_IMPL_OPENGL_ES3)
web_library(muparser PkgConfig::Muparser SOURCES muparser/src/*.cpp HEADERS muparser/include)
target_compile_definitions(muparser PUBLIC MUPARSER_STATIC)
web_library(png PNG::PNG SOURCES libpng1.6/png*.c zlib/*.c HEADERS libpng1.6 zlib)
target_compile_options(png PRIVATE -sSUPPORT_LONGJMP=wasm)
web_library(sqlite SQLite::SQLite3 SOURCES sqlite3/amalgam/sqlite3.c HEADERS sqlite3/amalgam)
target_compile_definitions(sqlite PRIVATE SQLITE_THREADSAFE=0 SQLITE_OMIT_LOAD_EXTENSION SQLITE_OMIT_WAL)
target_compile_options(sqlite PRIVATE -Os)

add_compile_options(-include ${PROJECT_SOURCE_DIR}/web/include/prelude.h)
