phasmid_layer(physics LINKS PUBLIC phasmid_genotype PRIVATE PkgConfig::Bullet)
