if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 12)
  message(FATAL_ERROR "Phasmid needs GCC 12 or later, or Clang. This is GCC ${CMAKE_CXX_COMPILER_VERSION}; "
    "environment.yml brings a newer one.")
endif()

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
# The libraries also go into the Python module. With hidden symbols that costs no speed.
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_CXX_VISIBILITY_PRESET hidden)
set(CMAKE_VISIBILITY_INLINES_HIDDEN ON)
set(CMAKE_INSTALL_RPATH_USE_LINK_PATH ON)  # For libraries outside the system, such as conda's.
string(REPLACE "-O3" "-O2" CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")

find_program(CCACHE ccache)
if(CCACHE AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
  set(CMAKE_CXX_COMPILER_LAUNCHER ${CMAKE_COMMAND} -E env CCACHE_BASEDIR=${PROJECT_SOURCE_DIR} ${CCACHE})
endif()

# A fused multiply-add rounds differently, so contraction would make results depend on the processor.
add_compile_options(-ffp-contract=off -fno-math-errno)
add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers)
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
  add_compile_options(-Wno-restrict)  # GCC 12 sees an overlap in "text" + std::string that is not there.
endif()
if(PHASMID_WERROR)
  add_compile_options(-Werror)
endif()
if(PHASMID_SANITIZE)
  add_compile_options(-fsanitize=${PHASMID_SANITIZE} -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS)
  add_link_options(-fsanitize=${PHASMID_SANITIZE})
endif()
if(PHASMID_FUZZ)
  add_compile_options(-fsanitize=fuzzer-no-link)
endif()

# The sets of base/instructions.h.
set(instruction_sets scalar baseline)
if(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64")
  list(APPEND instruction_sets avx2 avx512)
endif()
set(options_for_avx2 -mavx2)
set(options_for_avx512 -mavx512f -mavx512dq)

# Compiles the files once for each set of instructions, into the library. They are optimised in every kind of build:
# base/lanes.h says why no function may be left for the linker.
function(phasmid_kernels library)
  foreach(instructions IN LISTS instruction_sets)
    set(kernels ${library}_${instructions})
    add_library(${kernels} OBJECT ${ARGN})
    target_compile_definitions(${kernels} PRIVATE PHASMID_KERNEL=${instructions})
    target_compile_options(${kernels} PRIVATE -O2 ${options_for_${instructions}})
    target_link_libraries(${kernels} PRIVATE phasmid_base)
    target_sources(${library} PRIVATE $<TARGET_OBJECTS:${kernels}>)
  endforeach()
endfunction()

# Makes the calling folder, or those of its FOLDERS, with their subfolders, the library phasmid_<name>.
function(phasmid_layer name)
  cmake_parse_arguments(PARSE_ARGV 1 given "" "" "FOLDERS;LINKS")
  if(NOT given_FOLDERS)
    set(given_FOLDERS ${CMAKE_CURRENT_SOURCE_DIR})
  endif()
  list(TRANSFORM given_FOLDERS APPEND /*.cpp)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${given_FOLDERS})
  set(kernels ${sources})
  list(FILTER kernels INCLUDE REGEX "/kernel\\.cpp$")
  list(FILTER sources EXCLUDE REGEX "/kernel\\.cpp$")
  add_library(phasmid_${name} STATIC ${sources})
  if(kernels)
    phasmid_kernels(phasmid_${name} ${kernels})
  endif()
  target_include_directories(phasmid_${name} PUBLIC ${PROJECT_SOURCE_DIR})
  target_link_libraries(phasmid_${name} ${given_LINKS})
endfunction()
