phasmid_layer(neuro PUBLIC phasmid_base)
