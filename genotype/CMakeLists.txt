phasmid_layer(genotype PUBLIC phasmid_neuro)
