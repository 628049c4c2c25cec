#include "lessons/plots/drawing/svgpicture.h"

#include "lessons/base/markup.h"
#include "lessons/plots/drawing/style.h"

#include <QRegularExpression>

namespace plab {

SvgPicture::SvgPicture()
{
    m_buffer.open(QIODevice::WriteOnly);
    setOutputDevice(&m_buffer);
    setTitle("Perceptron Lab");
    setDescription("");
}

// The generator takes no markup, so it is given a stand-in, which finish() replaces.
void SvgPicture::drawLine(QPainter &painter, QPointF anchor, Qt::Alignment alignment,
                          const QString &text)
{
    painter.drawText(anchor, QString("line%1").arg(m_lines.size()));
    const QString side = alignment & Qt::AlignHCenter ? "middle"
                         : alignment & Qt::AlignRight ? "end"
                                                      : "start";
    m_lines << " text-anchor=\"" + side + "\">"
                   + markup::toHtml(QString(text).replace(u'\n', u' '))
                         .replace("<i>", R"(<tspan font-style="italic">)")
                         .replace("</i>", "</tspan>");
}

QByteArray SvgPicture::finish() const
{
    static const QRegularExpression standIn(R"(>line(\d+)(?=</text>))");
    // The generator names one family only. Those added are nearly as narrow as ours.
    const QString family = "font-family=\"" + textFamilies().front();
    const QString drawn =
        QString::fromUtf8(m_buffer.data())
            .replace(family + '"', family + ", Carlito, Calibri, Helvetica, Arial, sans-serif\"");
    QString svg;
    qsizetype copied = 0;
    for (const QRegularExpressionMatch &match : standIn.globalMatch(drawn)) {
        svg += drawn.sliced(copied, match.capturedStart() - copied)
               + m_lines[match.captured(1).toInt()];
        copied = match.capturedEnd();
    }
    return (svg + drawn.sliced(copied)).toUtf8();
}

} // namespace plab
