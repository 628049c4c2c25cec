#pragma once

// Builds a looping GIF in memory, one frame at a time.

#include <QByteArray>
#include <QImage>

#include <memory>

struct st_gif;

namespace plab {

class GifWriter
{
public:
    // The palette is chosen from these frames, and all later ones must have their size.
    explicit GifWriter(const std::vector<QImage> &samples);

    // Both throw Error if the library fails.
    void add(const QImage &frame, int milliseconds);
    QByteArray finish();

private:
    QList<QRgb> m_palette;
    QByteArray m_bytes;
    std::unique_ptr<st_gif, int (*)(st_gif *)> m_gif;
};

} // namespace plab
