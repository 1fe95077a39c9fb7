phasmid_layer(render LINKS PUBLIC phasmid_engine PRIVATE glfw PNG::PNG PkgConfig::Epoxy imgui::imgui)
