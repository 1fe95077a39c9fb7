phasmid_layer(pins PUBLIC phasmid_engine)
