#include "lessons/plots/drawing/verdicttag.h"

#include "lessons/base/tr.h"
#include "lessons/explain/narration.h"
#include "lessons/plots/drawing/legend.h"
#include "lessons/plots/drawing/marks.h"

namespace plab {

namespace {

// In ems.
constexpr double kTagPadding = 0.45;
constexpr double kMarkWidth = 1.1;
constexpr double kPointerLength = 0.35;

} // namespace

VerdictTag::VerdictTag(const Matrix &outputs, bool isRight, const Scene &scene)
    : m_scene(scene),
      m_class(classOf(outputs, 0, scene.snapshot.setup().coding().value_or(Coding::ZeroOne))),
      m_output(outputs.columns() == 1 ? scene.format(outputs(0, 0)) : className(scene, m_class)),
      m_isRight(isRight), m_font(scene.style.scaledFont(1, true))
{}

void VerdictTag::place(const QRectF &mark, LabelPlacer &placer)
{
    const double em = m_font.pixelSize();
    const QString word = verdictWord(m_isRight);
    m_mark = mark;
    for (const auto &[guess, verdict] : {std::pair(Tr::tr("guess %1").arg(m_output), word),
                                         {QString(), word},
                                         {QString(), m_isRight ? "✓" : "✗"}}) {

        m_guess = guess;
        m_verdict = verdict;
        const double lead =
            guess.isEmpty() ? 0 : textWidth(guess, m_font) + (kMarkWidth + 2 * kTagPadding) * em;
        const QSizeF size(lead + textWidth(verdict, m_font) + 2 * kTagPadding * em, 1.5 * em);
        m_rect = placer.placeOutwards(
            size, mark.adjusted(0, -kPointerLength * em, 0, kPointerLength * em));
        if (!m_rect && guess.isEmpty())
            m_rect = placer.placeAround(size, mark);
        if (m_rect)
            return;
    }
}

void VerdictTag::paint(QPainter &painter) const
{
    if (!m_rect)
        return;
    const Style &style = m_scene.style;
    const double em = m_font.pixelSize();
    const QColor colour = m_isRight ? style.right : style.wrong;
    QRectF verdict = *m_rect;
    verdict.setLeft(verdict.right() - textWidth(m_verdict, m_font) - 2 * kTagPadding * em);
    painter.setPen(style.pen(colour, 1.2));
    // A pointer says whose tag it is.
    const QPointF from(std::max(m_rect->left() + 0.6 * em,
                                std::min(m_mark.center().x(), m_rect->right() - 0.6 * em)),
                       m_rect->center().y());
    const QPointF tip(m_mark.center().x(), std::clamp(from.y(), m_mark.top(), m_mark.bottom()));
    painter.setBrush(colour);
    painter.drawPolygon(QPolygonF{from - QPointF(0.7 * em, 0), tip, from + QPointF(0.7 * em, 0)});
    for (const auto &[rect, fill] : {std::pair(*m_rect, style.paper), {verdict, colour}}) {
        painter.setBrush(fill);
        painter.drawRoundedRect(rect, 0.35 * em, 0.35 * em);
    }
    drawText(painter, verdict, Qt::AlignHCenter, m_verdict, m_font, style.paper);
    if (m_guess.isEmpty())
        return;
    drawText(painter, m_rect->adjusted(kTagPadding * em, 0, 0, 0), Qt::AlignLeft, m_guess, m_font,
             style.ink);
    drawClassMark(painter, {verdict.left() - (kTagPadding + 0.35) * em, verdict.center().y()},
                  m_class, 0.3 * em, style);
}

} // namespace plab
