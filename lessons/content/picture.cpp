#include "lessons/content/picture.h"

#include "lessons/base/bounds.h"
#include "lessons/base/error.h"
#include "lessons/base/tr.h"

#include <QBuffer>
#include <QImageReader>

namespace plab {

namespace {

// Qt has readers for other formats too, and that for SVG would load whatever files it is told to.
struct PictureReader
{
    explicit PictureReader(const QByteArray &data)
    {
        if (data.size() > bounds::kPictureMegabytes << 20)
            throw Error(Tr::tr("The picture is larger than the limit of %1 MB.")
                            .arg(bounds::kPictureMegabytes));
        buffer.setData(data);
        buffer.open(QIODevice::ReadOnly);
        reader.setDevice(&buffer);
        reader.setFormat(data.startsWith("\x89PNG") ? "png" : "jpeg");
        reader.setAutoDetectImageFormat(false);
        reader.setAutoTransform(true);
        size = reader.size();
        if (size.isEmpty())
            throw unreadable();
        if (qint64(size.width()) * size.height() > bounds::kPicturePixels)
            throw Error(Tr::tr("The picture has more than the limit of %L1 pixels.")
                            .arg(bounds::kPicturePixels));
        if (reader.transformation() & QImageIOHandler::TransformationRotate90)
            size.transpose();
    }

    static Error unreadable()
    {
        return Error(Tr::tr("This is not a PNG or JPEG picture, or it is damaged."));
    }

    QBuffer buffer;
    QImageReader reader;
    QSize size;
};

} // namespace

QSize pictureSize(const QByteArray &data)
{
    return PictureReader(data).size;
}

QImage decodePicture(const QByteArray &data, int mostWidth)
{
    PictureReader picture(data);
    if (const double share = 1.0 * mostWidth / picture.size.width(); share < 1)
        picture.reader.setScaledSize((picture.reader.size() * share).expandedTo({1, 1}));
    QImage image = picture.reader.read();
    if (image.isNull())
        throw PictureReader::unreadable();
    return image;
}

QByteArray picturePreparedFrom(const QByteArray &file)
{
    constexpr int kWidest = 1600;
    const QImage decoded = decodePicture(file, kWidest).convertToFormat(QImage::Format_ARGB32);
    const QImage bare(decoded.constBits(), decoded.width(), decoded.height(), decoded.format());
    const bool isPng = file.startsWith("\x89PNG");
    QBuffer buffer;
    bare.save(&buffer, isPng ? "PNG" : "JPEG", isPng ? -1 : 90);
    pictureSize(buffer.data());
    return buffer.data();
}

} // namespace plab
