// The genes of f1 or of `segments`, and the node classes, at a glance.
#pragma once

namespace phasmid {

void draw_gene_reference(bool is_of_segments);

}  // namespace phasmid
