#include "lessons/plots/figures/arithmeticfigure.h"

#include "lessons/base/tr.h"
#include "lessons/plots/drawing/text.h"

namespace plab {

namespace {

struct TextLine
{
    QString name; // empty on the later lines of a step
    QString text;
    int step;
};

double nameWidth(const std::vector<CalculationStep> &steps, const Font &font)
{
    double widest = 0;
    for (const CalculationStep &step : steps)
        widest = std::max(widest, textWidth(step.written.name, font));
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
        lines.push_back({written.name, "= " + written.symbols, index});
        const QString numbers = written.evaluation();
        if (textWidth(lines.back().text + u' ' + numbers, font) <= room) {
            lines.back().text += u' ' + numbers;
            continue;
        }
        for (const QString &part : wrapText(numbers, font, room))
            lines.push_back({{}, part, index});
    }
    return lines;
}

double heightOf(const std::vector<TextLine> &lines, const Font &font)
{
    const int steps = lines.empty() ? 0 : lines.back().step - lines.front().step + 1;
    return font.pixelSize() * (1.4 * double(lines.size()) + 0.45 * steps);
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
           + heightOf(layOut(stepsFor(scene).value_or(std::vector<CalculationStep>()), font, width),
                      font);
}

void ArithmeticFigure::paint(QPainter &painter, const QRectF &rect, const Scene &scene)
{
    const Style &style = scene.style;
    const Snapshot &snapshot = scene.snapshot;
    const int row = snapshot.activeRow().value_or(0);
    const QString heading =
        Tr::tr("Row %1: *x* = %2, target *t* = %3")
            .replace("*x*", scene.names().inputs())
            .arg(scene.format.count(row + 1),
                 scene.format.tuple(snapshot.data().training().inputs.row(row)),
                 scene.format.tuple(snapshot.data().training().targets.row(row)));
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
        return drawText(painter, {body.left(), body.top(), body.width(), style.lineHeight()},
                        Qt::AlignLeft, advice, style.font, style.muted);
    }
    for (const CalculationStep &step : steps)
        scene.say(step.written.name + " = " + step.written.symbols + u' '
                  + step.written.evaluation());

    Font font;
    std::vector<TextLine> lines;
    for (const double scale : {scene.isOnScreen() ? 1.15 : 1.0, 1.0, 0.92}) {
        font = style.scaledFont(scale);
        lines = layOut(steps, font, body.width());
        if (heightOf(lines, font) <= body.height())
            break;
    }
    // If the steps still do not fit, the earliest are left out, because the latest matter most.
    while (heightOf(lines, font) > body.height() && lines.front().step < lines.back().step)
        std::erase_if(lines, [first = lines.front().step](const TextLine &line) {
            return line.step == first;
        });

    const double indent = nameWidth(steps, font);
    const double height = 1.4 * font.pixelSize();
    const double gap = 0.45 * font.pixelSize();
    double top = body.top();
    for (std::size_t index = 0; index < lines.size(); ++index) {
        const TextLine &line = lines[index];
        const CalculationStep &step = steps[line.step];
        const bool isLast = index + 1 == lines.size() || lines[index + 1].step != line.step;
        const double above = line.name.isEmpty() ? 0 : gap / 2;
        const QRectF band(body.left(), top, body.width(), above + height + (isLast ? gap / 2 : 0));
        if (step.isCurrent || step.neuron == scene.focus.neuron)
            painter.fillRect(band, faded(style.accent, 0.1));
        drawText(painter, {body.left(), top + above, indent - 0.3 * font.pixelSize(), height},
                 Qt::AlignRight, line.name, font, style.accent);
        drawText(painter, {body.left() + indent, top + above, body.width() - indent, height},
                 Qt::AlignLeft, line.text, font, style.ink);
        top = band.bottom();
    }
}

} // namespace plab
