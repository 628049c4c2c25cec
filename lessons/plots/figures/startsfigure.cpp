#include "lessons/plots/figures/startsfigure.h"

#include "lessons/base/tr.h"
#include "lessons/plots/drawing/marks.h"
#include "lessons/plots/drawing/text.h"

namespace plab {

void StartsFigure::trainNext(const Scene &scene)
{
    const Setup first = startNumber(scene.snapshot.setup(), 0);
    if (!m_setup.data || first != m_setup) {
        m_setup = first;
        m_training.cancel();
        m_results.clear();
        m_shadings.resize(own<StartsOptions>().count);
    }
    const int done = int(m_results.size());
    const int left = own<StartsOptions>().count - done;
    if (left == 0 || m_training.isRunning())
        return;
    // A few at a time, so that the tiles fill in while the student watches.
    const int count = scene.isOnScreen() && scene.isAnimated
                          ? std::min(left, 4 * QThread::idealThreadCount())
                          : left;
    m_training.start(
        [=, epochs = own<StartsOptions>().epochs](const CancelCheck &checkCancelled) {
            return trainStarts(first, done, count, epochs, checkCancelled);
        },
        [this, notify = scene.delivery.notify](const std::vector<StartResult> &results) {
            m_results.append_range(results);
            if (notify)
                notify();
        });
    if (!scene.isOnScreen())
        m_training.finish(scene.delivery.wait);
}

void StartsFigure::paint(QPainter &painter, const QRectF &rect, const Scene &scene)
{
    const Style &style = scene.style;
    const int count = own<StartsOptions>().count;
    const bool isRevealed = !scene.hides(Part::Outputs);
    if (isRevealed)
        trainNext(scene);
    const double caption = 1.5 * style.lineHeight();
    m_tiles = tiles(rect.adjusted(2, 2, -2, -caption), count, 5 * style.unit(), 0);
    const Plane plane = inputPlane(scene.snapshot.data(), {});
    const int done = isRevealed ? int(m_results.size()) : 0;
    for (int index = 0; index < count; ++index) {
        const QRectF &tile = m_tiles[index];
        const bool isReady = index < done;
        const bool isStuck = isReady && !m_results[index].isSolved;
        if (isReady) {
            m_shadings[index].update(m_results[index].network, plane, {plane.box, tile}, scene);
            // Painted twice, because such small tiles need stronger tints.
            for (int coat = 0; coat < 2; ++coat)
                m_shadings[index].paintRegions(painter);
        }
        const bool isChosen = scene.isOnScreen() && isReady
                              && scene.snapshot.run().start() == startNumber(m_setup, index);
        drawTileFrame(painter, tile, isChosen, isStuck, style);
        if (scene.hasKeyboard)
            scene.addStop(
                tile.center(),
                (isStuck ? Tr::tr("Start %1, stuck") : Tr::tr("Start %1")).arg(index + 1));
        if (isStuck || !isReady)
            drawText(painter, tile, Qt::AlignHCenter, isStuck ? "✗" : "?", style.font,
                     isStuck ? style.wrong : style.muted);
    }
    const QString epochs = scene.format.count(own<StartsOptions>().epochs);
    const QString text =
        !isRevealed    ? Tr::tr("%1 random starts, %2 epochs each").arg(count).arg(epochs)
        : done < count ? Tr::tr("Training… %1 of %2").arg(done).arg(count)
                       : Tr::tr("%1 of %2 starts get every row right after %3 epochs")
                             .arg(std::ranges::count(m_results, true, &StartResult::isSolved))
                             .arg(done)
                             .arg(epochs);
    scene.say(text);
    drawText(painter, {rect.left(), m_tiles.back().bottom() + 2, rect.width(), caption},
             Qt::AlignHCenter, text, style.font, style.ink);
}

std::optional<Gesture> StartsFigure::gestureAt(QPointF point, const Readout &) const
{
    const std::optional<int> tile = tileAt(m_tiles, point);
    if (!tile)
        return std::nullopt;
    return Gesture{
        Tr::tr("Choose a start"),
        [index = *tile](const Setup &setup, QPointF) { return startNumber(setup, index); }, true,
        true};
}

} // namespace plab
