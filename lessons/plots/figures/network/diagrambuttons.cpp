#include "lessons/plots/figures/network/diagrambuttons.h"

#include "lessons/base/tr.h"
#include "lessons/content/sandboxedits.h"
#include "lessons/plots/drawing/text.h"

namespace plab {

namespace {

constexpr double kButtonRow = 26; // in units

} // namespace

double DiagramButtons::heightFor(const NetworkOptions &options, const Scene &scene)
{
    const int rows = options.build && scene.isOnScreen() && !scene.hides(Part::Controls)
                         ? 1 + int(options.buildsLayers)
                         : 0;
    return rows * kButtonRow * scene.style.unit();
}

// A button with no layers cannot be pressed.
void DiagramButtons::add(QPainter &painter, const Button &button, const QString &text,
                         const Scene &scene)
{
    const Style &style = scene.style;
    const bool isUsable = !button.layers.empty();
    const bool isHovered = isUsable && scene.pointer && button.rect.contains(*scene.pointer);
    painter.setPen(style.pen(isUsable ? style.edge() : style.rule, 1));
    painter.setBrush(faded(style.accent, isHovered ? 0.16 : 0));
    painter.drawRoundedRect(button.rect, 5 * style.unit(), 5 * style.unit());
    drawText(painter, button.rect, Qt::AlignHCenter, text,
             text.size() == 1 ? style.scaledFont(1.1, true) : style.smallFont(),
             isUsable ? style.ink : style.edge());
    if (isUsable) {
        scene.addStop(button.rect.center(), button.name);
        m_buttons.push_back(button);
    }
}

void DiagramButtons::paint(QPainter &painter, const QRectF &rect, const DiagramLayout &layout,
                           const NetworkOptions &options, const Scene &scene)
{
    m_buttons.clear();
    if (rect.height() <= 0)
        return;
    const double unit = scene.style.unit();
    const double side = (kButtonRow - 4) * unit;
    const std::vector<Layer> &layers = scene.snapshot.network().layers();
    const int hidden = int(layers.size()) - 1;
    // They narrow where the columns stand close.
    double width = side;
    for (int index = 1; index < hidden; ++index)
        width = std::min(width, (layout.columns[index + 1] - layout.columns[index]) / 2 - 3 * unit);
    for (int index = 0; index < hidden && width >= 11 * unit; ++index) {
        for (const int change : {-1, 1}) {
            Button button{rectAround({layout.columns[index + 1] + change * (width / 2 + unit),
                                      rect.top() + kButtonRow * unit / 2},
                                     {width, side}),
                          (change < 0 ? Tr::tr("Remove a neuron from layer %1")
                                      : Tr::tr("Add a neuron to layer %1"))
                              .arg(index + 1),
                          layers};
            if (const int neurons = button.layers[index].neurons += change;
                neurons < 1 || neurons > bounds::kNeurons)
                button.layers.clear();
            add(painter, button, change < 0 ? "−" : "+", scene);
        }
    }
    if (!options.buildsLayers)
        return;

    const QSizeF size(std::min(rect.width() / 2 - 4 * unit, 124 * unit), side);
    const auto placeOf = [&](int direction) {
        return rectAround({rect.center().x() + direction * (size.width() / 2 + 2 * unit),
                           rect.bottom() - kButtonRow * unit / 2},
                          size);
    };
    const Button fewer{placeOf(-1), Tr::tr("Remove a layer"),
                       hidden > 0 ? withHiddenLayers(layers, hidden - 1) : std::vector<Layer>()};
    const Button more{placeOf(1), Tr::tr("Add a layer"),
                      hidden + 1 < bounds::kLayers ? withHiddenLayers(layers, hidden + 1)
                                                   : std::vector<Layer>()};
    add(painter, fewer, fewer.name, scene);
    add(painter, more, more.name, scene);
}

std::optional<Gesture> DiagramButtons::gestureAt(QPointF point) const
{
    const auto found = std::ranges::find_if(
        m_buttons, [point](const Button &button) { return button.rect.contains(point); });
    if (found == m_buttons.end())
        return std::nullopt;
    return Gesture{
        found->name,
        [layers = found->layers](const Setup &setup, QPointF) { return withLayers(setup, layers); },
        true};
}

} // namespace plab
