#include "lessons/plots/drawing/witnessmarks.h"

#include "lessons/base/tr.h"
#include "lessons/plots/drawing/marks.h"

namespace plab {

QString WitnessMarks::paint(QPainter &painter, const Viewport &viewport, const Plane &plane,
                            const Scene &scene)
{
    const Setup &setup = scene.snapshot.setup();
    if (!scene.snapshot.view().showWitness || !hasTwoClasses(setup))
        return {};
    const Separability *known = m_check.of(setup, scene.delivery);
    if (!known)
        return {};
    const Separability &answer = *known;
    const Style &style = scene.style;
    const QPen pen = stroked(style.right, 2.4 * style.unit());
    painter.setPen(pen);
    if (answer.answer == Separability::Answer::Separable) {
        Plane raw = plane;
        raw.inputMap = {};
        if (const std::optional<Stroke> stroke =
                clip(raw.lineOf(answer.weights).value_or(Line()), viewport.box))
            painter.drawLine(viewport.map(*stroke));
        return plane.held.size() == 2
                   ? Tr::tr("The green line separates the training points.")
                   : Tr::tr("The green line is a slice of a separating hyperplane.");
    }

    const Samples &samples = setup.data->source().training;
    const auto place = [&](int row) {
        return Point{samples.inputs(row, plane.xInput), samples.inputs(row, plane.yInput)};
    };
    for (const int row : answer.blockingRows) {
        for (const int other : answer.blockingRows) {
            const std::optional<Stroke> stroke =
                clip(Stroke{place(row), place(other)}, viewport.box);
            painter.setPen(stroked(style.classColour(samples.targets(row, 0) == 1 ? 1 : 0),
                                   2 * style.unit(), Qt::DotLine));
            if (stroke && other < row && samples.targets(other, 0) == samples.targets(row, 0)
                && answer.blockingRows.size() <= 8)
                painter.drawLine(viewport.map(*stroke));
        }
        if (viewport.box.contains(place(row)))
            drawClassShape(painter, viewport.map(place(row)), 4, 11 * style.unit(), pen);
    }
    return answer.blockingRows.empty()
               ? QString()
               : Tr::tr("No line splits even the points in green diamonds.");
}

} // namespace plab
