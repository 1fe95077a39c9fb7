phasmid_layer(neuro LINKS PUBLIC phasmid_base)
