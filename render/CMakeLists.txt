phasmid_layer(render PUBLIC phasmid_engine PRIVATE glfw PNG::PNG PkgConfig::Epoxy imgui::imgui)
