#pragma once

#include "core/geometry/separability.h"
#include "lessons/plots/drawing/figure.h"
#include "lessons/plots/drawing/viewport.h"

#include <QFutureWatcher>

namespace plab {

// Shows why data is linearly separable, with a line, or why not, with the points that forbid one.
class WitnessMarks
{
public:
    // Returns a note that explains the marks. Draws nothing unless the view asks for it.
    QString paint(QPainter &painter, const Viewport &viewport, const Plane &plane,
                  const Scene &scene);

private:
    QFutureWatcher<Separability> m_answer;
};

} // namespace plab
