#pragma once

namespace phasmid {

/// f1's genes and the node classes, in the rest of the current panel.
void draw_f1_reference();

}  // namespace phasmid
