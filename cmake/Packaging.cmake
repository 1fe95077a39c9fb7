# What `cmake --install` installs, and the Debian package that CPack makes of it.
include(GNUInstallDirs)

install(TARGETS phasmid COMPONENT program)
# Or CMake pads the library path of what it is to install with empty entries, which mean the working folder.
set_target_properties(phasmid PROPERTIES BUILD_WITH_INSTALL_RPATH ON)
if(TARGET phasmid_python)
  set_target_properties(phasmid_python PROPERTIES BUILD_WITH_INSTALL_RPATH ON)
endif()
# The program has these compiled in; the copies are for reading.
install(DIRECTORY experiments DESTINATION ${CMAKE_INSTALL_DATADIR}/phasmid COMPONENT documents)
install(DIRECTORY python/examples DESTINATION ${CMAKE_INSTALL_DATADIR}/phasmid COMPONENT documents
  PATTERN __pycache__ EXCLUDE)
install(DIRECTORY docs DESTINATION ${CMAKE_INSTALL_DOCDIR} COMPONENT documents)
install(FILES README.md CHANGELOG.md CITATION.cff DESTINATION ${CMAKE_INSTALL_DOCDIR} COMPONENT documents)
install(FILES LICENSE DESTINATION ${CMAKE_INSTALL_DOCDIR} RENAME copyright COMPONENT documents)

file(WRITE ${PROJECT_BINARY_DIR}/completion.bash "source <(phasmid completion bash)\n")
install(FILES ${PROJECT_BINARY_DIR}/completion.bash DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions
  RENAME phasmid COMPONENT documents)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The Phasmid developers")
set(CPACK_PACKAGE_DESCRIPTION "It reads Framsticks' genotypes, simulates them, and replays every result exactly.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION science)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "openmpi-bin, python3-deap, python3-scipy")
set(depends "")
if(viewer_found)
  # These are loaded at run time, so the scan for libraries cannot see them.
  list(APPEND depends libegl1 libgl1 fonts-inter fonts-jetbrains-mono)
  set(CPACK_DEBIAN_PACKAGE_RECOMMENDS ffmpeg)
endif()
if(python_found)
  math(EXPR next_minor "${Python_VERSION_MINOR} + 1")
  list(APPEND depends "python3 (>= 3.${Python_VERSION_MINOR})" "python3 (<< 3.${next_minor})" python3-numpy)
endif()
list(JOIN depends ", " CPACK_DEBIAN_PACKAGE_DEPENDS)
include(CPack)
