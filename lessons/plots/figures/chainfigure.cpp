#include "lessons/plots/figures/chainfigure.h"

#include "lessons/base/markup.h"
#include "lessons/base/tr.h"
#include "lessons/content/setupedits.h"
#include "lessons/plots/drawing/marks.h"

namespace plab {

namespace {

// In units.
constexpr double kBoxHeight = 44;
constexpr double kBarHeight = 30;
constexpr double kSlopeHeight = 18;
constexpr double kFractionHeight = 38;
constexpr double kFootHeight = 86; // for the product and two lines of caption

constexpr double kLargestNudge = 0.5;

int columnsOf(const Chain &chain)
{
    return int(2 + chain.trunk.size() + chain.paths.front().steps.size());
}

QString derivativeOf(const QString &result, const QString &cause)
{
    return markup::formula(R"(\dfrac{∂%1}{∂%2})", {result, cause});
}

QString signedText(double value, const NumberFormat &format)
{
    return (value > 0 ? "+" : "") + format(value);
}

QStringList captionsFor(const Chain &chain, const Scene &scene)
{
    const QString row = scene.format.count(scene.snapshot.activeRow().value_or(0) + 1);
    QStringList remarks;
    if (chain.skipsLayers)
        remarks << Tr::tr("The last links pass through the later layers.");
    if (scene.isOnScreen())
        remarks << Tr::tr("Click a weight or a row in another panel to follow it.");
    return {(scene.isOnScreen()
                 ? Tr::tr("Row %1. Drag the dot: each link multiplies the nudge by its slope.")
                 : Tr::tr("Row %1. Each link multiplies the nudge by its slope."))
                .arg(row),
            remarks.join(u' ')};
}

} // namespace

ChainFigure::Plan ChainFigure::planFor(const Readout &readout) const
{
    const Snapshot &snapshot = readout.snapshot;
    const std::vector<WeightId> &listed = own<WeightsOptions>().weights;
    const WeightId usual = !listed.empty() && snapshot.network().contains(listed.front())
                               ? listed.front()
                               : WeightId{{0, 0}, 1};
    Plan plan{
        chainOf(readout, snapshot.view().weight.value_or(usual), snapshot.activeRow().value_or(0)),
        readout.format};
    plan.slopes.decimals = decimalsFor(plan.chain, readout.format);
    plan.isKnown = !readout.hides(Part::Outputs) && !readout.hides(Part::Weights)
                   && readout.concealment.weights.empty();
    return plan;
}

double ChainFigure::heightFor(double, const Scene &scene) const
{
    const double row = kFractionHeight + kSlopeHeight + kBoxHeight + kBarHeight;
    return (double(planFor(scene).chain.paths.size()) * row + kFootHeight) * scene.style.unit();
}

QRectF ChainFigure::boxAt(const Plan &plan, int column, double row, const Style &style) const
{
    const QSizeF size(std::min(0.62 * plan.pitch, 74 * style.unit()), kBoxHeight * style.unit());
    return {{plan.area.left() + (column + 0.5) * plan.pitch - size.width() / 2,
             plan.area.top() + row * plan.rowHeight + plan.labelHeight},
            size};
}

void ChainFigure::paintNode(QPainter &painter, const Plan &plan, const Chain::Node &node,
                            const QRectF &box, const Scene &scene)
{
    const Style &style = scene.style;
    const double unit = style.unit();
    const bool isWeight = node.focus.weight.has_value();
    const bool isLit = node.focus.neuron && node.focus.neuron == scene.focus.neuron
                       && node.focus.weight == scene.focus.weight;
    const QColor colour = isWeight ? style.accent
                                   : style.neuronColour(scene.snapshot.network(),
                                                        node.focus.neuron.value_or(NeuronId{-1}));
    painter.setPen(style.pen(colour, isLit ? 2.6 : 1.3));
    painter.setBrush(isLit ? QBrush(faded(style.accent, 0.12)) : QBrush());
    painter.drawRoundedRect(box, 7 * unit, 7 * unit);
    const QRectF upper(box.left() + 2, box.top() + 3 * unit, box.width() - 4, 22 * unit);
    const QString value = isWeight ? scene.weight(*node.focus.weight) : scene.computed(node.value);
    drawText(painter, upper, Qt::AlignHCenter, node.name, style.font, colour);
    drawText(painter, upper.translated(0, 20 * unit), Qt::AlignHCenter, value, style.smallFont(),
             style.ink);
    m_boxes.emplace_back(box, node.focus);

    const double change = node.reach * scene.snapshot.view().nudge;
    const bool isShown = isWeight || plan.isKnown;
    const QPointF zero(box.center().x(), box.bottom() + 9 * unit);
    const double reach = 0.46 * plan.pitch;
    const QPointF tip = zero
                        + QPointF(isShown && std::isfinite(change)
                                      ? std::clamp(change * plan.barScale, -reach, reach)
                                      : 0,
                                  0);
    painter.setPen(style.pen(style.rule, 1));
    painter.drawLine(zero - QPointF(reach, 0), zero + QPointF(reach, 0));
    painter.setPen(style.pen(style.muted, 1));
    painter.drawLine(zero - QPointF(0, 5 * unit), zero + QPointF(0, 5 * unit));
    painter.fillRect(QRectF(zero - QPointF(0, 3 * unit), tip + QPointF(0, 3 * unit)).normalized(),
                     style.accent);
    // A small change needs a digit more than the number that it changes.
    const QString text =
        isShown ? signedText(change, {plan.slopes.decimals + 1, plan.slopes.locale}) : "?";
    drawText(painter, {zero.x() - plan.pitch / 2, zero.y() + 5 * unit, plan.pitch, 16 * unit},
             Qt::AlignHCenter, text, style.smallFont(), style.accent);
    scene.say(Tr::tr("%1 is %2, and the nudge moves it by %3.").arg(node.name, value, text));
    if (isWeight && scene.isOnScreen()) {
        drawDot(painter, tip, 6.5, style.accent, style);
        scene.addStop(tip, Tr::tr("The nudge, to drag left or right"));
        m_handle = box | QRectF(zero - QPointF(reach + 8, 9), zero + QPointF(reach + 8, 9));
    }
}

// Its name and slope stand above the level part, clear of the boxes.
void ChainFigure::paintLink(QPainter &painter, const Plan &plan, const QRectF &from,
                            const QRectF &to, const QString &name, double slope,
                            const Scene &scene) const
{
    const Style &style = scene.style;
    const double unit = style.unit();
    const QPointF start(from.right(), from.center().y());
    const QPointF end(to.left(), to.center().y());
    const QPen pen = style.pen(style.muted, 1.4);
    // Between two rows it runs midway between the columns, where no bar reaches.
    const bool joins = start.y() > end.y() + 1;
    const bool forks = start.y() < end.y() - 1;
    const double bend =
        forks ? from.center().x() + plan.pitch / 2 : to.center().x() - plan.pitch / 2;
    painter.setPen(pen);
    painter.setBrush(Qt::NoBrush);
    if (forks || joins)
        painter.drawPolyline(QPolygonF{start, {bend, start.y()}, {bend, end.y()}});
    drawArrow(painter, {forks || joins ? QPointF(bend, end.y()) : start, end}, pen);

    const QString value = plan.isKnown ? plan.slopes(slope) : "?";
    const double top = std::max(from.top(), to.top());
    const double width = (forks || joins ? 0.62 : 0.72) * plan.pitch;
    const double left = forks   ? bend + 4 * unit
                        : joins ? bend - 4 * unit - width
                                : (start.x() + end.x() - width) / 2;
    const Qt::Alignment alignment = forks   ? Qt::AlignLeft
                                    : joins ? Qt::AlignRight
                                            : Qt::AlignHCenter;
    const QRectF place(left, top - kSlopeHeight * unit, width, kSlopeHeight * unit);
    drawText(painter, place, alignment, "×\u2009" + asFactor(value), style.scaledFont(0.92, true),
             style.ink);
    if (plan.labelHeight > place.height() + 1) {
        drawText(painter, {left, top - plan.labelHeight, width, kFractionHeight * unit}, alignment,
                 name, style.scaledFont(0.8), style.muted);
    }
    scene.say(markup::asFormula(name + " = " + value));
}

void ChainFigure::paintPaths(QPainter &painter, const Plan &plan, const Scene &scene)
{
    const Chain &chain = plan.chain;
    struct End
    {
        QString name;
        QRectF box;
        int column = 0;
    };
    const auto follow = [&](End end, const std::vector<Chain::Step> &steps, int row) {
        for (const Chain::Step &step : steps) {
            const End next{step.node.name, boxAt(plan, end.column + 1, row, scene.style),
                           end.column + 1};
            paintLink(painter, plan, end.box, next.box, derivativeOf(next.name, end.name),
                      step.slope, scene);
            paintNode(painter, plan, step.node, next.box, scene);
            end = next;
        }
        return end;
    };

    const End first{chain.weight.name, boxAt(plan, 0, 0, scene.style)};
    paintNode(painter, plan, chain.weight, first.box, scene);
    const End fork = follow(first, chain.trunk, 0);
    const QRectF loss = boxAt(plan, columnsOf(chain) - 1, 0, scene.style);
    for (int row = 0; row < std::ssize(chain.paths); ++row) {
        const Chain::Path &path = chain.paths[row];
        End end = follow(fork, path.steps, row);
        QString name = derivativeOf(chain.loss.name, end.name);
        if (row > 0 && path.steps.empty()) {
            // The paths that are not shown pass by as one link.
            end.box = boxAt(plan, fork.column + 1, row, scene.style);
            const double bend = fork.box.center().x() + plan.pitch / 2;
            const Style &style = scene.style;
            painter.setPen(style.pen(style.muted, 1.4));
            painter.setBrush(Qt::NoBrush);
            painter.drawPolyline(QPolygonF{{bend, fork.box.center().y()},
                                           {bend, end.box.center().y()},
                                           {end.box.left(), end.box.center().y()}});
            painter.setPen(style.pen(style.muted, 1.3, Qt::DashLine));
            painter.drawRoundedRect(end.box, 7 * style.unit(), 7 * style.unit());
            name = Tr::tr("%n other(s)", nullptr, path.others);
            drawText(painter, end.box.adjusted(2, 0, -2, 0), Qt::AlignHCenter, name,
                     style.smallFont(), style.muted);
        }
        paintLink(painter, plan, end.box, loss, name, path.lastSlope, scene);
    }
    if (chain.paths.size() > 1) {
        const QPointF joint(loss.center().x() - plan.pitch / 2, loss.center().y());
        const double radius = 6 * scene.style.unit();
        painter.setPen(scene.style.pen(scene.style.ink, 1.2));
        painter.setBrush(scene.style.paper);
        painter.drawEllipse(joint, radius, radius);
        drawClassShape(painter, joint, 5, 0.5 * radius, scene.style.pen(scene.style.ink, 1.2));
    }
    paintNode(painter, plan, chain.loss, loss, scene);
}

void ChainFigure::paint(QPainter &painter, const QRectF &rect, const Scene &scene)
{
    const Style &style = scene.style;
    const double unit = style.unit();
    Plan plan = planFor(scene);
    const Chain &chain = plan.chain;
    const auto rows = double(chain.paths.size());
    const double below =
        std::clamp(rect.height() - rows * (kSlopeHeight + kBoxHeight + kBarHeight) * unit,
                   28 * unit, kFootHeight * unit);
    plan.pitch = std::min(rect.width() / columnsOf(chain), 170 * unit);
    const double bare = (kBoxHeight + kBarHeight + kSlopeHeight) * unit;
    const bool hasFractions = (rect.height() - below) / rows >= bare + kFractionHeight * unit - 1;
    plan.labelHeight = (kSlopeHeight + (hasFractions ? kFractionHeight : 0)) * unit;
    plan.rowHeight = bare + (hasFractions ? kFractionHeight * unit : 0);
    plan.area = rectAround(rect.center() - QPointF(0, below / 2),
                           {plan.pitch * columnsOf(chain), plan.rowHeight * rows});

    // A nudge of a fifth fills a bar.
    m_barScale = plan.barScale = 0.46 * plan.pitch / 0.2;
    m_boxes.clear();
    paintPaths(painter, plan, scene);

    const QString product =
        productOf(chain, [&plan](double slope) { return plan.isKnown ? plan.slopes(slope) : "?"; });
    const QString result = !plan.isKnown ? "= ?"
                                         : (scene.format.isExact(chain.loss.reach) ? "= " : "≈ ")
                                               + scene.format(chain.loss.reach);
    const QString equation =
        markup::formula(R"(\dfrac{∂L}{∂%1} = %2 %3)", {chain.weight.name, product, result});
    const double height = std::min(below, 48 * unit);
    const QString shown =
        height < 40 * unit ? QString(equation).replace("dfrac", "frac") : equation;
    m_terms.update(scene);
    drawText(painter, {rect.left(), plan.area.bottom(), rect.width(), height}, Qt::AlignHCenter,
             shown, style.font, style.ink, m_terms.styleFor(style, scene.focus));
    scene.say(equation);
    const QStringList captions = plan.isKnown ? captionsFor(chain, scene) : QStringList();
    for (int line = 0; line < captions.size() && height + (line + 1) * kSlopeHeight * unit <= below;
         ++line)
        drawText(painter,
                 {rect.left(), plan.area.bottom() + height + line * kSlopeHeight * unit,
                  rect.width(), kSlopeHeight * unit},
                 Qt::AlignHCenter, captions[line], style.smallFont(), style.muted);
}

Focus ChainFigure::focusAt(QPointF point) const
{
    const auto found = std::ranges::find_if(
        m_boxes, [point](const auto &box) { return box.first.contains(point); });
    return found == m_boxes.end() ? Focus() : found->second;
}

std::optional<Gesture> ChainFigure::gestureAt(QPointF point, const Readout &readout) const
{
    if (!m_handle.contains(point))
        return std::nullopt;
    return Gesture{.look = [point, scale = m_barScale,
                            start = readout.snapshot.view().nudge](View view, QPointF pointer) {
        view.nudge = inHundredths(start + (pointer.x() - point.x()) / scale,
                                  {-kLargestNudge, kLargestNudge});
        return view;
    }};
}

} // namespace plab
