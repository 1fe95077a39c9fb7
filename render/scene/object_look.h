// How balls, boxes and ramps look.
#pragma once

#include "render/scene/scene.h"

namespace phasmid {

void add_object(Scene& scene, const ObjectPose& pose);

}  // namespace phasmid
