phasmid_layer(physics PUBLIC phasmid_genotype PRIVATE PkgConfig::Bullet)
