#include "lessons/base/math/box.h"

#include <QTransform>

namespace plab::math {

namespace {

QPainterPath outlineOf(const QPainterPath &path, double thickness)
{
    QPainterPathStroker stroker;
    stroker.setWidth(thickness);
    stroker.setJoinStyle(Qt::MiterJoin);
    stroker.setCapStyle(Qt::FlatCap);
    return stroker.createStroke(path);
}

// The opening form of a bracket, within the rectangle.
QPainterPath openingShape(QChar bracket, const QRectF &rect, double em)
{
    const double thin = 0.055 * em;
    const double x = rect.center().x();
    const double y = rect.center().y();
    QPainterPath path(rect.topRight());
    if (bracket == u'(') {
        const double bulge = rect.left() - rect.width() / 3;
        const double third = rect.height() / 4;
        path.cubicTo({bulge, rect.top() + third}, {bulge, rect.bottom() - third},
                     rect.bottomRight());
        path.lineTo(rect.bottomRight() - QPointF(0, thin));
        path.cubicTo({bulge + 2 * thin, rect.bottom() - third},
                     {bulge + 2 * thin, rect.top() + third}, rect.topRight() + QPointF(0, thin));
        return path;
    }
    if (bracket == u'{') {
        const double bend = std::min(0.3 * em, rect.height() / 4);
        path.quadTo(x, rect.top(), x, rect.top() + bend);
        path.lineTo(x, y - bend);
        path.quadTo(x, y, rect.left(), y);
        path.quadTo(x, y, x, y + bend);
        path.lineTo(x, rect.bottom() - bend);
        path.quadTo(x, rect.bottom(), rect.right(), rect.bottom());
        return outlineOf(path, 1.2 * thin);
    }
    if (bracket == u'[')
        return strokeThrough(
            {rect.topRight(), rect.topLeft(), rect.bottomLeft(), rect.bottomRight()}, thin);
    if (bracket == u'⟨')
        return strokeThrough({rect.topRight(), {rect.left(), y}, rect.bottomRight()}, thin);

    path.clear();
    for (const double at :
         bracket == u'|' ? std::vector{x} : std::vector{x - 1.5 * thin, x + 1.5 * thin})
        path.addRect(at - thin / 2, rect.top(), thin, rect.height());
    return path;
}

} // namespace

void Box::add(const Box &other, QPointF origin)
{
    for (const Run &run : other.runs)
        runs.emplace_back(run).origin += origin;
    if (!other.shapes.isEmpty()) {
        shapes.setFillRule(Qt::WindingFill);
        shapes.addPath(other.shapes.translated(origin));
    }
    width = std::max(width, origin.x() + other.width);
    ascent = std::max(ascent, other.ascent - origin.y());
    descent = std::max(descent, other.descent + origin.y());
}

std::vector<std::pair<QString, QRectF>> Box::terms() const
{
    std::vector<std::pair<QString, QRectF>> found;
    QString before;
    for (const Run &run : runs) {
        const double size = run.font.pixelSize();
        const QRectF rect(run.origin.x(), run.origin.y() - 0.8 * size, run.width, 1.05 * size);
        if (!run.term.isEmpty() && run.term == before)
            found.back().second |= rect;
        else if (!run.term.isEmpty())
            found.emplace_back(run.term, rect);
        before = run.term;
    }
    return found;
}

Box tallBracket(QChar bracket, double top, double bottom, double em)
{
    const qsizetype closing = QStringView(u")]}⟩").indexOf(bracket);
    const QChar opening = closing < 0 ? bracket : QStringView(u"([{⟨")[closing];
    const double inner = (opening == u'{'                      ? 0.4
                          : opening == u'(' || opening == u'⟨' ? 0.3
                                                               : 0.22)
                         * em;
    Box box{inner + 0.2 * em, -top, bottom};
    box.shapes = openingShape(opening, {0.12 * em, top, inner, bottom - top}, em);
    if (closing >= 0)
        box.shapes = QTransform(-1, 0, 0, 1, box.width, 0).map(box.shapes);
    return box;
}

QPainterPath strokeThrough(const QPolygonF &points, double thickness)
{
    QPainterPath path;
    path.addPolygon(points);
    return outlineOf(path, thickness);
}

} // namespace plab::math
