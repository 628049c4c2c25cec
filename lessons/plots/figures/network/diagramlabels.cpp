#include "lessons/plots/figures/network/diagramlabels.h"

#include "core/learning/backprop.h"
#include "lessons/base/markup.h"
#include "lessons/plots/drawing/text.h"

namespace plab {

namespace {

using LabelKind = DiagramLabel::Kind;

constexpr std::size_t kMostLabelledLinks = 16; // between two columns

// One way to write the labels. They are tried in turn, from the fullest.
struct Wording
{
    double scale = 1;
    bool hasNames = false;   // of the weights
    bool hasChanges = false; // "2 → 1" for a weight that has just changed
    bool hasBiasWord = false;
};

class DiagramLabeller
{
public:
    DiagramLabeller(const DiagramLayout &layout, const Wording &wording, const Scene &scene)
        : m_layout(layout), m_wording(wording), m_scene(scene),
          m_font(scene.style.scaledFont(wording.scale)), m_placer(layout.area)
    {
        for (const DiagramLayout::Node &node : layout.nodes)
            m_placer.block(node.shape.adjusted(-1, -1, 1, 1));
        if (layout.loss)
            m_placer.block(*layout.loss);
    }

    // Returns whether every neuron has its label.
    bool placeBiases(bool haveLinks)
    {
        bool areAllPlaced = true;
        for (const DiagramLayout::Node &node : m_layout.nodes) {
            const WeightId bias{node.id, 0};
            const bool hasBias =
                !haveLinks && node.isNeuron() && m_scene.snapshot.network().contains(bias);
            // A node that holds a map has no room for its name.
            const QString name =
                m_layout.hasMaps && node.isNeuron() ? m_scene.names().neuron(node.id) : QString();
            if (!hasBias && name.isEmpty())
                continue;
            const QString word = m_wording.hasNames || m_scene.notation.threshold
                                     ? m_scene.names().weight(bias) + " = "
                                     : m_scene.names().bias() + u' ';
            // A bare number after a name would pass for the neuron's output.
            const QString lead = m_wording.hasBiasWord ? (name.isEmpty() ? "" : name + "  ") + word
                                 : m_layout.hasMaps ? m_scene.notation.threshold ? "$θ$ " : "$b$ "
                                                    : "";
            const QSizeF size = hasBias ? sizeOf(lead, numberOf(bias)) : sizeOf(name, {});
            const QPointF below(node.shape.center().x(),
                                node.shape.bottom() + size.height() / 2 + 1.5);
            const QPointF above(below.x(), node.shape.top() - size.height() / 2 - 1.5);
            const auto inside = [&](QPointF centre) {
                return QPointF(
                    movedInside(rectAround(centre, size), m_layout.area.adjusted(0.5, 0, -0.5, 0))
                        .center()
                        .x(),
                    centre.y());
            };
            const std::optional<QRectF> rect =
                m_placer.place(size, std::array{inside(below), inside(above)});
            if (rect)
                m_labels.push_back(
                    {LabelKind::Bias, bias, hasBias ? lead + numberOf(bias) : name, *rect, m_font});
            areAllPlaced = areAllPlaced && rect;
        }
        return areAllPlaced;
    }

    // Labels all the links into a layer, or none. They line up if they can.
    bool placeWeights(int layer)
    {
        std::vector<DiagramLayout::Link> links = m_layout.links;
        std::erase_if(links, [layer](const DiagramLayout::Link &link) {
            return link.weight.neuron.layer != layer;
        });
        if (links.size() > kMostLabelledLinks)
            return false;

        std::vector<std::pair<QString, QSizeF>> texts;
        for (const DiagramLayout::Link &link : links) {
            const QString lead =
                m_wording.hasNames ? m_scene.names().weight(link.weight) + " = " : "";
            texts.emplace_back(lead + numberOf(link.weight), sizeOf(lead, numberOf(link.weight)));
        }
        std::optional<std::pair<LabelPlacer, std::vector<DiagramLabel>>> best;
        for (const double wanted : {0.5, 0.3, 0.7, 0.2, 0.8}) {
            LabelPlacer placer = m_placer;
            for (const DiagramLayout::Link &link : links)
                placer.avoid(link.line);
            std::vector<DiagramLabel> labels;
            for (std::size_t index = 0; index < links.size(); ++index) {
                std::vector<QPointF> centres;
                for (const double shift :
                     {0.0, -0.06, 0.06, -0.12, 0.12, -0.2, 0.2, -0.3, 0.3, -0.4, 0.4, -0.5, 0.5})
                    centres.push_back(
                        links[index].line.pointAt(std::clamp(wanted + shift, 0.08, 0.92)));
                if (const std::optional<QRectF> rect = placer.place(texts[index].second, centres))
                    labels.push_back({LabelKind::Weight, links[index].weight, texts[index].first,
                                      *rect, m_font});
            }
            if (labels.size() == links.size()
                && (!best || placer.cost() < best->first.cost() - 0.01))
                best.emplace(placer, labels);
        }
        if (best) {
            m_placer = best->first;
            m_labels.append_range(best->second);
        }
        return best.has_value();
    }

    // They come last, so that the other labels stay put as these come and go.
    void placeNumbers(const DiagramNumbers &numbers)
    {
        Font bold = m_font;
        bold.setBold(true);
        for (const LabelKind kind : {LabelKind::Value, LabelKind::Delta}) {
            for (const DiagramLayout::Node &node : m_layout.nodes) {
                const QString text =
                    kind == LabelKind::Value ? numbers.value(node.id) : numbers.delta(node.id);
                if (text.isEmpty())
                    continue;
                const Font &font = kind == LabelKind::Value ? bold : m_font;
                const QSizeF size = tagSize(text, font);
                const double x = movedInside(rectAround(node.shape.center(), size),
                                             m_layout.area.adjusted(0.5, 0, -0.5, 0))
                                     .center()
                                     .x();
                const QPointF above(x, node.shape.top() - size.height() / 2 - 1.5);
                const QPointF below(x, node.shape.bottom() + size.height() / 2 + 1.5);
                const QPointF line(0, size.height() + 1.5);
                std::optional<QRectF> rect = m_placer.place(size, std::array{above});
                rect = rect ? rect
                       : kind == LabelKind::Delta
                           ? m_placer.place(size, std::array{above - line, below + line})
                           : rect;
                // Between crowded columns, it would be unclear whose number it is.
                if (!rect && !m_layout.hasMaps)
                    rect = m_placer.placeAround(size, node.shape.adjusted(-1, -1, 1, 1));
                if (rect)
                    m_labels.push_back({kind, {node.id}, text, *rect, font});
            }
        }
    }

    std::vector<DiagramLabel> take() { return std::move(m_labels); }

private:
    QString numberOf(WeightId id) const
    {
        return m_wording.hasChanges ? m_scene.changingWeight(id)
                                    : m_scene.weight(m_scene.shownNetwork(), id);
    }

    static QSizeF tagSize(const QString &text, const Font &font)
    {
        return {textWidth(text, font) + 0.4 * font.pixelSize(), 1.2 * font.pixelSize()};
    }

    // While a network learns, a label has room for any usual number, or it would jump about.
    QSizeF sizeOf(const QString &lead, const QString &number) const
    {
        const bool isLearning = m_scene.snapshot.setup().training.rule == Rule::Backprop
                                && m_scene.snapshot.pace() == Pace::Update && !number.isEmpty();
        const QString widest =
            isLearning ? "−0." + QString(m_scene.format.decimals, u'0') : QString();
        QSizeF size = tagSize(lead, m_font);
        size.rwidth() += std::max(textWidth(number, m_font), textWidth(widest, m_font));
        if (m_wording.hasBiasWord && lead.isEmpty())
            size.rwidth() +=
                (DiagramLabel::marginFor(widest + number) - DiagramLabel::marginFor({}))
                * m_font.pixelSize();
        return size;
    }

    const DiagramLayout &m_layout;
    Wording m_wording;
    const Scene &m_scene;
    Font m_font;
    LabelPlacer m_placer;
    std::vector<DiagramLabel> m_labels;
};

} // namespace

std::vector<DiagramLabel> diagramLabels(const DiagramLayout &layout, const NetworkOptions &options,
                                        const Scene &scene)
{
    const bool hasChanges = scene.snapshot.before() && !scene.isRushing;
    std::vector<Wording> wordings;
    const auto addWordings = [&](std::initializer_list<double> scales, bool hasNames,
                                 bool withChanges, bool hasBiasWord) {
        for (const double scale : scales)
            wordings.push_back({scale, hasNames, withChanges, hasBiasWord});
    };
    for (const bool withChanges : hasChanges ? std::vector{true, false} : std::vector{false}) {
        if (options.names)
            addWordings({1, 0.88, 0.78}, true, withChanges, true);
        addWordings({1, 0.88}, false, withChanges, true);
        addWordings({0.88, 0.78}, false, withChanges, false);
    }

    // Of the wordings that label the most, the fullest wins. A map leaves the weights to their
    // links.
    std::optional<DiagramLabeller> best;
    int mostPlaced = -1;
    const int layers = layout.hasMaps && layout.links.size() > 6 && !options.names
                           ? 0
                           : scene.snapshot.network().depth();
    for (const Wording &wording : wordings) {
        DiagramLabeller labeller(layout, wording, scene);
        const bool hasBiases = labeller.placeBiases(options.biasNode);
        int placed = hasBiases ? layers + 1 : 0;
        for (int layer = 0; layer < layers; ++layer)
            placed += int(labeller.placeWeights(layer));
        if (placed > mostPlaced || mostPlaced <= layers) {
            mostPlaced = placed;
            best.emplace(std::move(labeller));
        }
        if (placed == 2 * layers + 1)
            break;
    }
    // Among maps, a few stray labels would only confuse. Pointing at a neuron names it.
    if (layout.hasMaps && mostPlaced <= layers)
        return {};
    best->placeNumbers(DiagramNumbers(scene));
    return best->take();
}

std::optional<int> diagramRow(const Scene &scene)
{
    const std::optional<int> row = scene.focus.row ? scene.focus.row : scene.activeRow();
    return row < scene.snapshot.data().rows() ? row : std::nullopt;
}

DiagramNumbers::DiagramNumbers(const Scene &scene) : m_scene(scene), m_row(diagramRow(scene))
{
    const Snapshot &snapshot = scene.snapshot;
    if (m_row)
        m_values = snapshot.valuesAt(*m_row, scene.shownNetwork());
    if (m_row && snapshot.isWalkingBack())
        m_deltas = backward(snapshot.network(), snapshot.setup().training.objective(),
                            snapshot.data().training(), *m_row)
                       .deltas;
}

QString DiagramNumbers::value(NeuronId id) const
{
    const Snapshot &snapshot = m_scene.snapshot;
    if (!m_row || id.index < 0)
        return {};
    if (id.layer < 0)
        return m_scene.format(snapshot.data().training().inputs(*m_row, id.index));
    return m_scene.computed(
        m_values[id.layer].outputs(0, id.index),
        snapshot.hasComputed(id)
            && (snapshot.pace() == Pace::Neuron || snapshot.hasReached(*m_row)));
}

QString DiagramNumbers::delta(NeuronId id) const
{
    if (m_deltas.empty() || id.layer < 0 || id.index < 0 || !m_scene.snapshot.hasDelta(id))
        return {};
    return markup::asFormula(
        m_scene.names().delta(id) + " = "
        + m_scene.computed(m_scene.notation.shownDelta(m_deltas[id.layer][id.index])));
}

} // namespace plab
