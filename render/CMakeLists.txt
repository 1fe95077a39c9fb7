phasmid_layer(render LINKS PUBLIC phasmid_engine PRIVATE glfw PNG::PNG PkgConfig::Epoxy imgui::imgui)

# The studio's Help shows the tutorial.
set(tutorial ${PROJECT_SOURCE_DIR}/docs/tutorial.md)
file(READ ${tutorial} text)
file(CONFIGURE OUTPUT tutorial.inc CONTENT "R\"tutorial(@text@)tutorial\"" @ONLY)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${tutorial})
set_source_files_properties(studio/help_window.cpp PROPERTIES INCLUDE_DIRECTORIES ${CMAKE_CURRENT_BINARY_DIR})
