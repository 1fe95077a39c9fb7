phasmid_layer(physics LINKS PUBLIC phasmid_genotype PRIVATE PkgConfig::Bullet)
# Eight-lane vectors are passed differently with and without AVX. wide.h says why that never matters here.
target_compile_options(phasmid_physics PRIVATE -Wno-psabi)
