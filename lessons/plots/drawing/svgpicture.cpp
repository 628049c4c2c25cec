#include "lessons/plots/drawing/svgpicture.h"

#include "lessons/plots/drawing/style.h"

#include <QRegularExpression>

namespace plab {

namespace {

// For a viewer that lacks our fonts. These are nearly as narrow.
QString familiesOf(const QFont &font)
{
    return font.family()
           + (font.family() == math::mathFamilies().front()
                  ? ", 'STIX Two Text', 'Times New Roman', 'Liberation Serif', serif"
                  : ", Carlito, Calibri, Helvetica, Arial, sans-serif");
}

} // namespace

SvgPicture::SvgPicture()
{
    m_buffer.open(QIODevice::WriteOnly);
    setOutputDevice(&m_buffer);
    setTitle("Perceptron Lab");
    setDescription("");
}

// The generator takes no markup, so it is given a stand-in, which finish() replaces.
void SvgPicture::take(QPainter &painter, const Line &line, const std::vector<QColor> &runColours)
{
    const math::Box &box = line.box;
    if (box.runs.empty())
        return;
    // Runs must keep their places where they have a fraction's bar or a bracket to line up with.
    const bool flows = box.shapes.isEmpty();
    const double share = flows ? line.anchorShare : 0;
    painter.setPen(runColours.front());
    painter.setFont(box.runs.front().font);
    painter.drawText(line.origin + QPointF(share * box.width, 0),
                     QString("line%1").arg(m_lines.size()));

    const auto attribute = [](const char *name, double value) {
        return std::abs(value) < 0.005 ? QString()
                                       : QString(" %1=\"%2\"").arg(name).arg(value, 0, 'f', 2);
    };
    QString element = QString(" text-anchor=\"%1\">")
                          .arg(share == 0   ? "start"
                               : share == 1 ? "end"
                                            : "middle");
    QPointF pen;
    for (std::size_t index = 0; index < box.runs.size(); ++index) {
        const math::Box::Run &run = box.runs[index];
        element +=
            QString(
                R"(<tspan font-family="%1" font-size="%2" font-style="%3" font-weight="%4" fill="%5")")
                .arg(familiesOf(run.font), QString::number(run.font.pixelSize()),
                     run.font.italic() ? "italic" : "normal", run.font.bold() ? "bold" : "normal",
                     runColours[index].name())
            + (flows ? attribute("dx", run.origin.x() - pen.x())
                     : attribute("x", line.origin.x() + run.origin.x()))
            + attribute("dy", run.origin.y() - pen.y()) + u'>'
            + run.text.toHtmlEscaped().replace(u'\n', u' ') + "</tspan>";
        pen = run.origin + QPointF(run.width, 0);
    }
    m_lines << element;
}

QByteArray SvgPicture::finish() const
{
    static const QRegularExpression standIn(R"(>line(\d+)(?=</text>))");
    const QString drawn = QString::fromUtf8(m_buffer.data());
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
