#pragma once

// A picture that is stored inside a lesson. A page's text shows it as ![description](picture:ID).

#include <QByteArray>
#include <QImage>
#include <QString>

namespace plab {

struct Picture
{
    QString id;
    QByteArray data; // the bytes of a PNG or JPEG file

    QString address() const { return "picture:" + id; }
    bool operator==(const Picture &) const = default;
};

// Both throw Error if the bytes are no PNG or JPEG picture, or are past a limit. The first reads
// only the picture's header.
QSize pictureSize(const QByteArray &data);
// It is turned upright, and is at most so many pixels wide.
QImage decodePicture(const QByteArray &data, int mostWidth);

// Encodes a file's picture anew, no larger than a page needs. That also drops what a camera has
// noted in the file, such as the place. Throws Error.
QByteArray picturePreparedFrom(const QByteArray &file);

} // namespace plab
