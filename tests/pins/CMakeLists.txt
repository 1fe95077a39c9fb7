phasmid_layer(pins LINKS PUBLIC phasmid_engine)
