#include "lessons/plots/figures/arithmeticfigure.h"

#include "lessons/base/markup.h"
#include "lessons/base/tr.h"
#include "lessons/plots/drawing/text.h"

namespace plab {

namespace {

constexpr double kStepGap = 0.35; // in ems

struct TextLine
{
    QString name; // empty on the later lines of a step
    QString text;
    int step;
    double height;
};

double nameWidth(const std::vector<CalculationStep> &steps, const Font &font)
{
    double widest = 0;
    for (const CalculationStep &step : steps)
        widest = std::max(widest, textWidth(markup::asFormula(step.written.name), font));
    return widest + 0.9 * font.pixelSize();
}

// Each step takes as few lines as its parts fit on, broken before a sign of equality.
std::vector<TextLine> layOut(const std::vector<CalculationStep> &steps, const Font &font,
                             double width)
{
    const double room = width - nameWidth(steps, font) - font.pixelSize();
    std::vector<TextLine> lines;
    for (int index = 0; index < int(steps.size()); ++index) {
        const WrittenLine &written = steps[index].written;
        const QString symbols = markup::asFormula("= " + written.symbols);
        const QString whole = markup::asFormula(symbols + written.evaluation());
        // The numbers begin a line of their own, unless all fits on one.
        const QStringList parts =
            textWidth(whole, font) <= room
                ? QStringList(whole)
                : wrapText(symbols, font, room) + wrapText(written.evaluation(), font, room);
        for (const QString &part : parts) {
            const QString name =
                &part == &parts.front() ? markup::asFormula(written.name) : QString();
            const double height =
                std::max({1.4 * font.pixelSize(), heightOf(name, font), heightOf(part, font)});
            lines.push_back({name, part, index, height});
        }
    }
    return lines;
}

double heightOfLines(const std::vector<TextLine> &lines, const Font &font)
{
    const int steps = lines.empty() ? 0 : lines.back().step - lines.front().step + 1;
    double height = kStepGap * font.pixelSize() * steps;
    for (const TextLine &line : lines)
        height += line.height;
    return height;
}

} // namespace

std::optional<std::vector<CalculationStep>> ArithmeticFigure::stepsFor(const Scene &scene) const
{
    const Snapshot &now = scene.snapshot;
    const double cost = costOfCalculation(now, own<WeightsOptions>());
    if (cost <= kCostPerFrame)
        return calculationSteps(scene, own<WeightsOptions>());
    const auto job = [now, format = scene.format, hidden = scene.concealment,
                      notation = scene.notation,
                      options = own<WeightsOptions>()](const CancelCheck &checkCancelled) {
        return calculationSteps({now, format, hidden, notation}, options, checkCancelled);
    };
    Concealment hidden = scene.concealment;
    // Outputs count as hidden until the snapshot's results are known.
    if (scene.hides(Part::Outputs))
        hidden.parts.push_back(Part::Outputs);
    const auto *steps = m_slowSteps.of(now.setup(), {now.view(), scene.format.decimals, hidden},
                                       cost, scene.delivery, job, now.run().position());
    return steps ? std::optional(*steps) : std::nullopt;
}

double ArithmeticFigure::heightFor(double width, const Scene &scene) const
{
    const Font &font = scene.style.font;
    return 2.5 * scene.style.lineHeight()
           + heightOfLines(
               layOut(stepsFor(scene).value_or(std::vector<CalculationStep>()), font, width), font);
}

void ArithmeticFigure::paint(QPainter &painter, const QRectF &rect, const Scene &scene)
{
    const Style &style = scene.style;
    const Snapshot &snapshot = scene.snapshot;
    const QString heading = rowHeading(snapshot.setup(), scene.names(), scene.format,
                                       snapshot.activeRow().value_or(0), true);
    m_terms.forgetPlaces();
    drawText(painter, {rect.left(), rect.top(), rect.width(), style.lineHeight()}, Qt::AlignLeft,
             heading, style.font, style.muted);
    scene.say(heading);
    const QRectF body = rect.adjusted(0, 1.3 * style.lineHeight(), 0, 0);
    const auto known = stepsFor(scene);
    if (!known)
        return drawPending(painter, body, scene);
    const std::vector<CalculationStep> &steps = *known;
    if (steps.empty()) {
        const QString advice = Tr::tr("Step forward to work out the first neuron.");
        scene.say(advice);
        drawText(painter, {body.left(), body.top(), body.width(), style.lineHeight()},
                 Qt::AlignLeft, advice, style.font, style.muted);
        return;
    }
    for (const CalculationStep &step : steps)
        scene.say(step.written.inFull());

    Font font;
    std::vector<TextLine> lines;
    for (const double scale : {scene.isOnScreen() ? 1.1 : 1.0, 1.0, 0.9}) {
        font = style.scaledFont(scale);
        lines = layOut(steps, font, body.width());
        if (heightOfLines(lines, font) <= body.height())
            break;
    }
    // If the steps still do not fit, the earliest are left out, because the latest matter most.
    while (heightOfLines(lines, font) > body.height() && lines.front().step < lines.back().step)
        std::erase_if(lines, [first = lines.front().step](const TextLine &line) {
            return line.step == first;
        });

    const double indent = nameWidth(steps, font);
    const double gap = kStepGap * font.pixelSize();
    m_terms.update(scene);
    const TermStyle terms = m_terms.styleFor(style, scene.focus);
    double top = body.top();
    for (std::size_t index = 0; index < lines.size(); ++index) {
        const TextLine &line = lines[index];
        const CalculationStep &step = steps[line.step];
        const double height = line.height;
        const bool isLast = index + 1 == lines.size() || lines[index + 1].step != line.step;
        const double above = line.name.isEmpty() ? 0 : gap / 2;
        const QRectF band(body.left(), top, body.width(), above + height + (isLast ? gap / 2 : 0));
        if (step.isCurrent)
            painter.fillRect(band, faded(style.accent, 0.1));
        const auto draw = [&](double left, double width, Qt::Alignment alignment,
                              const QString &text) {
            const QPointF origin =
                drawText(painter, {body.left() + left, top + above, width, height}, alignment, text,
                         font, style.ink, terms);
            m_terms.notePlaces(font.typeset(text), origin);
        };
        draw(0, indent - 0.3 * font.pixelSize(), Qt::AlignRight, line.name);
        draw(indent, body.width() - indent, Qt::AlignLeft, line.text);
        top = band.bottom();
    }
}

} // namespace plab
