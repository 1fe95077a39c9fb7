# The package is put together in python/phasmid of the build folder, so PYTHONPATH=build/python finds it.
set(package ${CMAKE_CURRENT_BINARY_DIR}/phasmid)
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
Python_add_library(phasmid_python MODULE WITH_SOABI ${sources})
target_link_libraries(phasmid_python PRIVATE phasmid_engine pybind11::headers)
target_compile_options(phasmid_python PRIVATE -Os)
set_target_properties(phasmid_python PROPERTIES OUTPUT_NAME _core LIBRARY_OUTPUT_DIRECTORY ${package})

file(GLOB modules CONFIGURE_DEPENDS phasmid/*.py phasmid/*.pyi phasmid/py.typed)
add_custom_target(phasmid_python_modules
  COMMAND ${CMAKE_COMMAND} -E make_directory ${package}
  COMMAND ${CMAKE_COMMAND} -E copy_if_different ${modules} ${package})
add_dependencies(phasmid_python phasmid_python_modules)

set(PHASMID_PYTHON_DESTINATION lib/python${Python_VERSION_MAJOR}.${Python_VERSION_MINOR}/site-packages
  CACHE STRING "Where the Python package is installed, within the prefix")
install(TARGETS phasmid_python DESTINATION ${PHASMID_PYTHON_DESTINATION}/phasmid COMPONENT python)
install(FILES ${modules} DESTINATION ${PHASMID_PYTHON_DESTINATION}/phasmid COMPONENT python)
