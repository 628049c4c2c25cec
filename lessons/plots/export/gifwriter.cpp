#include "lessons/plots/export/gifwriter.h"

#include "lessons/base/error.h"
#include "lessons/base/tr.h"

#include <QHash>

#include <cgif.h>
#include <span>

namespace plab {

namespace {

// One entry is left free, for the library to mark the pixels that stay as they were.
constexpr int kPaletteSize = 255;

// Qt's own palette for a picture of many colours is a fixed cube, which turns pale tints grey. This
// takes the commonest colours instead, each some way from all those taken before.
QList<QRgb> paletteFor(const std::vector<QImage> &samples)
{
    QHash<QRgb, int> counts;
    for (const QImage &image : samples) {
        const std::span pixels(reinterpret_cast<const QRgb *>(image.constBits()),
                               image.sizeInBytes() / sizeof(QRgb));
        for (std::size_t at = 0; at < pixels.size(); at += 3)
            ++counts[pixels[at]];
    }
    QList<QRgb> commonest = counts.keys();
    std::ranges::sort(commonest, std::greater(),
                      [&counts](QRgb colour) { return std::pair(counts.value(colour), colour); });

    for (int apart = 3;; apart += 1 + apart / 5) {
        QList<QRgb> palette;
        for (qsizetype index = 0; index < commonest.size() && palette.size() <= kPaletteSize;
             ++index) {
            const QRgb colour = commonest[index];
            // Rare colours, as at the edges of letters, can be further from their nearest entry.
            const int least = index < kPaletteSize ? apart : 3 * apart;
            const auto isNear = [=](QRgb other) {
                return std::abs(qRed(colour) - qRed(other))
                           + std::abs(qGreen(colour) - qGreen(other))
                           + std::abs(qBlue(colour) - qBlue(other))
                       < least;
            };
            if (std::ranges::none_of(palette, isNear))
                palette << colour;
        }
        if (palette.size() <= kPaletteSize)
            return palette;
    }
}

void requireWritten(bool isWritten)
{
    if (!isWritten)
        throw Error(
            Tr::tr("The animation could not be written. Choose a smaller width or fewer steps."));
}

} // namespace

GifWriter::GifWriter(const std::vector<QImage> &samples)
    : m_palette(paletteFor(samples)), m_gif(nullptr, cgif_close)
{
    std::vector<std::uint8_t> channels;
    for (const QRgb colour : std::as_const(m_palette))
        channels.insert(channels.end(), {std::uint8_t(qRed(colour)), std::uint8_t(qGreen(colour)),
                                         std::uint8_t(qBlue(colour))});
    CGIF_Config config{.pGlobalPalette = channels.data(),
                       .attrFlags = CGIF_ATTR_IS_ANIMATED,
                       .width = std::uint16_t(samples.front().width()),
                       .height = std::uint16_t(samples.front().height()),
                       .numGlobalPaletteEntries = std::uint16_t(m_palette.size()),
                       .numLoops = CGIF_INFINITE_LOOP,
                       .pWriteFn =
                           [](void *bytes, const std::uint8_t *data, std::size_t size) {
                               static_cast<QByteArray *>(bytes)->append(
                                   reinterpret_cast<const char *>(data), qsizetype(size));
                               return 0;
                           },
                       .pContext = &m_bytes};
    m_gif.reset(cgif_newgif(&config));
    requireWritten(m_gif != nullptr);
}

void GifWriter::add(const QImage &frame, int milliseconds)
{
    const QImage indexed = frame.convertToFormat(QImage::Format_Indexed8, m_palette);
    // Qt pads each line, and the library does not.
    std::vector<std::uint8_t> pixels;
    for (int y = 0; y < indexed.height(); ++y)
        pixels.insert(pixels.end(), indexed.constScanLine(y),
                      indexed.constScanLine(y) + indexed.width());
    CGIF_FrameConfig config{.pImageData = pixels.data(),
                            .genFlags =
                                CGIF_FRAME_GEN_USE_TRANSPARENCY | CGIF_FRAME_GEN_USE_DIFF_WINDOW,
                            .delay = std::uint16_t(milliseconds / 10)};
    requireWritten(cgif_addframe(m_gif.get(), &config) == CGIF_OK);
}

QByteArray GifWriter::finish()
{
    requireWritten(cgif_close(m_gif.release()) == CGIF_OK);
    return m_bytes;
}

} // namespace plab
