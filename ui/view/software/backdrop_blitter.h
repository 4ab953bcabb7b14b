#pragma once

#include "ui/view/software/patch.h"
#include "ui/view/stamp.h"

namespace ui::software {

/// Fills a patch, which the fragment must cover, from an opaque picture.
void blitBackdrop(const Patch& patch, const Fragment& fragment, const Bitmap& picture);

} // namespace ui::software
