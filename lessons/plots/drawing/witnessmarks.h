#pragma once

#include "lessons/explain/witness.h"
#include "lessons/plots/drawing/figure.h"
#include "lessons/plots/drawing/viewport.h"

namespace plab {

// Shows why data is linearly separable, with a line, or why not, with the points that forbid one.
class WitnessMarks
{
public:
    // Returns a note that explains the marks. Draws nothing unless the view asks for it.
    QString paint(QPainter &painter, const Viewport &viewport, const Plane &plane,
                  const Scene &scene);

private:
    SeparabilityCheck m_check;
};

} // namespace plab
