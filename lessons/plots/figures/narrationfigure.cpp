#include "lessons/plots/figures/narrationfigure.h"

#include "lessons/base/tr.h"

namespace plab {

namespace {

struct PlacedText
{
    QRectF rect;
    QString text;
    bool isLabel = false;
    bool isSmall = false;
};

struct CardLayout
{
    QRectF heading;
    QRectF badge;
    std::vector<PlacedText> texts;
    double height = 0;
};

QString badgeText(bool isRight)
{
    return (isRight ? "✓ " : "✗ ") + verdictWord(isRight);
}

// The heading stands to the left of the lines, or above them where the card is narrow.
CardLayout cardLayout(const Narration &told, double width, const Scene &scene)
{
    const Style &style = scene.style;
    const double unit = style.unit();
    const double line = 20 * unit;
    const Font bold = style.scaledFont(1, true);
    const bool goesRowByRow = scene.snapshot.setup().training.goesRowByRow() && !scene.isRushing;
    const bool isNarrow = width < (goesRowByRow ? 600 : 420) * unit;

    CardLayout card;
    // It widens in steps, so that the lines stay put while the epoch's number changes.
    const double headingWidth =
        told.heading.isEmpty()
            ? 0
            : 20 * unit * std::ceil(textWidth(told.heading, bold) / (20 * unit) + 0.5);
    card.heading = {0, 0, std::min(width, headingWidth), line};
    if (told.isRight) {
        const QSizeF size(textWidth(badgeText(*told.isRight), bold) + 14 * unit, line - 2 * unit);
        card.badge = {isNarrow ? QPointF(headingWidth, unit) : QPointF(0, line + 2 * unit), size};
    }
    const double left =
        isNarrow ? 0
                 : std::max(headingWidth,
                            card.badge.width() + 10 * unit * int(told.isRight.has_value()));
    const double labelWidth = std::max(textWidth(Tr::tr("Guess"), style.smallFont()),
                                       textWidth(Tr::tr("Update"), style.smallFont()))
                              + 10 * unit;
    double top = isNarrow && !told.heading.isEmpty() ? line : 0;
    for (const Narration::Line &each : told.lines) {
        const double indent = left + (each.label.isEmpty() ? 0 : labelWidth);
        const bool isRemark = each.label.isEmpty() && &each != &told.lines.front();
        card.texts.push_back({{left, top, labelWidth, line}, each.label, true, true});
        const Font font = isRemark ? style.smallFont() : style.font;
        QStringList texts = wrapText(each.text, font, width - indent);
        if (!texts.isEmpty()
            && textWidth(texts.last() + u' ' + each.ending, font) <= width - indent)
            texts.last() = (texts.last() + u' ' + each.ending).trimmed();
        else
            texts += wrapText(each.ending, font, width - indent);
        for (const QString &text : std::as_const(texts)) {
            const double height = std::max(line, heightOf(text, font));
            card.texts.push_back({{indent, top, width - indent, height}, text, false, isRemark});
            top += height;
        }
    }
    card.height = std::max({top, card.badge.bottom(), line});
    return card;
}

} // namespace

const Narration &NarrationFigure::narration(const Readout &readout) const
{
    constexpr int kCalmMs = 300;
    if (!readout.isRushing || !m_age.isValid() || m_age.hasExpired(kCalmMs)) {
        if (m_notice.isEmpty())
            m_told = narrate(readout);
        else
            m_told = {.lines = {{{}, m_notice}}};
        readout.isRushing ? m_age.start() : m_age.invalidate();
    }
    return m_told;
}

// It has room for the longest of the page's usual moments, so that the panels stay still.
double NarrationFigure::heightFor(double width, const Scene &scene) const
{
    const Setup &setup = scene.snapshot.setup();
    const bool hasRows = !setup.learns() && scene.snapshot.pace() != Pace::Neuron;
    const int lines = setup.training.goesRowByRow() ? (width < 600 * scene.style.unit() ? 5 : 3)
                      : hasRows                     ? 2
                                                    : 1;
    const bool keepsRoom = scene.isOnScreen() || scene.isAnimated;
    return std::max((keepsRoom ? lines : 1) * 20 * scene.style.unit(),
                    cardLayout(narration(scene), width, scene).height);
}

void NarrationFigure::paint(QPainter &painter, const QRectF &rect, const Scene &scene)
{
    const Style &style = scene.style;
    const Narration &told = narration(scene);
    const CardLayout card = cardLayout(told, rect.width(), scene);
    const Font bold = style.scaledFont(1, true);
    scene.say(told.text());
    drawText(painter, card.heading.translated(rect.topLeft()), Qt::AlignLeft, told.heading, bold,
             style.ink);
    if (told.isRight) {
        const QRectF badge = card.badge.translated(rect.topLeft());
        painter.setPen(Qt::NoPen);
        painter.setBrush(*told.isRight ? style.right : style.wrong);
        painter.drawRoundedRect(badge, badge.height() / 2, badge.height() / 2);
        drawText(painter, badge, Qt::AlignHCenter, badgeText(*told.isRight), bold, style.paper);
    }

    m_terms.update(scene);
    m_terms.forgetPlaces();
    const TermStyle terms = m_terms.styleFor(style, scene.focus);
    for (const PlacedText &placed : card.texts) {
        const Font font = placed.isSmall ? style.smallFont() : style.font;
        const QPointF origin =
            drawText(painter, placed.rect.translated(rect.topLeft()), Qt::AlignLeft, placed.text,
                     font, placed.isLabel ? style.muted : style.ink, terms);
        m_terms.notePlaces(font.typeset(placed.text), origin);
    }
}

} // namespace plab
