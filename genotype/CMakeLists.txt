phasmid_layer(genotype LINKS PUBLIC phasmid_neuro)
