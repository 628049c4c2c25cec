#include "lessons/plots/drawing/style.h"

#include "lessons/base/markup.h"
#include "lessons/base/math/parser.h"

#include <QStringList>

#include <array>
#include <cmath>

namespace plab {

namespace {

Font figureFont(int pixels)
{
    Font font;
    font.setFamilies(textFamilies());
    font.setPixelSize(pixels);
    // Unhinted text has the same widths at every scale.
    font.setHintingPreference(QFont::PreferNoHinting);
    // Any spacing, even the usual one, turns off ligatures, whose letters a PDF's text would lose.
    font.setLetterSpacing(QFont::PercentageSpacing, 100);
    return font;
}

} // namespace

const math::Box &Font::typeset(const QString &text) const
{
    constexpr int kMostKept = 2000;
    if (m_memory->lines.size() > kMostKept)
        m_memory->lines.clear();
    math::Box &line =
        m_memory->lines[{text, 4 * pixelSize() + (bold() ? 2 : 0) + (italic() ? 1 : 0)}];
    if (!line.runs.empty() || line.width > 0)
        return line;
    for (const markup::Piece &piece : markup::split(text)) {
        const bool isDisplayed = piece.kind == markup::Piece::Kind::DisplayedFormula;
        line.append(piece.isFormula()
                        ? m_memory->typesetter.set(math::parse(piece.text).root, *this, isDisplayed)
                        : m_memory->typesetter.words(piece.text, *this));
    }
    return line;
}

Style Style::light(int fontPixels)
{
    return {figureFont(fontPixels), 0xffffff, 0x1d2330, 0x5c6475, 0xd5d9e2, 0x5a48c8, 0x147038,
            kWrongOnLight};
}

Style Style::dark(int fontPixels)
{
    return {figureFont(fontPixels), 0x22252e, 0xe9ebf1, 0xa6adbd, 0x444a59, 0xb0a4ff, 0x5fd08c,
            kWrongOnDark,           true};
}

Style Style::greyscale()
{
    return {figureFont(kUsualFontPixels),
            0xffffff,
            0x111111,
            0x555555,
            0xd0d0d0,
            0x333333,
            0x222222,
            0x444444,
            false,
            true};
}

QPen Style::pen(const QColor &colour, double width, Qt::PenStyle dash) const
{
    return stroked(colour, width * unit(), dash);
}

QPen Style::hairline() const
{
    return {faded(accent, 0.5), 0.9, Qt::SolidLine, Qt::FlatCap};
}

Font Style::scaledFont(double factor, bool bold) const
{
    Font scaled = font;
    scaled.setPixelSize(std::max(1, int(std::lround(font.pixelSize() * factor))));
    scaled.setBold(bold);
    return scaled;
}

QColor Style::classColour(int index) const
{
    constexpr std::array<QRgb, 20> kLight{0xc25c00, 0x1668d4, 0x1f8a4c, 0x9340bf, 0x8a5a3c,
                                          0xc63b8f, 0x0b7f88, 0x747900, 0x5c6475, 0xa3202c,
                                          0x4b2ea3, 0x4f8a10, 0x12407a, 0x9c7a00, 0x00897b,
                                          0x7a1f5c, 0x3d5a2a, 0xd1495b, 0x2b2f3a, 0x2a86b8};
    constexpr std::array<QRgb, 20> kDark{0xffa23e, 0x62a8ff, 0x5fd08c, 0xcf93f0, 0xcfa184,
                                         0xff8ccb, 0x4fd3dd, 0xcfd454, 0xb4bac8, 0xff8a8a,
                                         0x9d8cff, 0xa3e05a, 0xa9c8ff, 0xf2d16b, 0x6fe0c0,
                                         0xe07ab8, 0x9fbf8a, 0xffb3a7, 0xf0f0f0, 0x3fb4e8};
    if (isGrey)
        return index == 0 ? QColor(0x555555) : ink;
    return (isDark ? kDark : kLight)[index % kLight.size()];
}

QColor Style::neuronColour(const Network &network, NeuronId neuron) const
{
    // None is near the blue and orange of the classes, the red of a mistake or the accent.
    constexpr std::array<QRgb, 6> kLight{0x007a70, 0xb02a8a, 0x6b7000,
                                         0x8a4f2e, 0x3f5f85, 0x2a7a1e};
    constexpr std::array<QRgb, 6> kDark{0x45d3c4, 0xf58fd8, 0xcfd454, 0xd9a888, 0xa3bfe0, 0x8fdc7a};
    if (isGrey || neuron.layer < 0 || neuron.layer >= network.depth() - 1)
        return ink;
    return (isDark ? kDark : kLight)[(neuron.index + 2 * neuron.layer) % kLight.size()];
}

QColor Style::shade(int index, double confidence) const
{
    // Two greys of one depth would look alike, so the low class stays white.
    if (isGrey)
        return faded(ink, confidence * (index == 0 ? 0 : 0.24 / index));
    // The marks' orange is too dark to give an orange tint.
    const QColor colour = index == 0 && !isDark ? QColor(0xe87400) : classColour(index);
    return faded(colour, confidence * (isDark ? 0.3 : 0.24));
}

QPen stroked(const QColor &colour, double width, Qt::PenStyle dash)
{
    QPen pen(colour, width, dash, dash == Qt::SolidLine ? Qt::RoundCap : Qt::FlatCap,
             Qt::RoundJoin);
    if (dash == Qt::DashLine)
        pen.setDashPattern({2 + 4 / width, 1 + 2.5 / width});
    return pen;
}

QColor faded(QColor colour, double opacity)
{
    colour.setAlphaF(float(colour.alphaF() * opacity));
    return colour;
}

QStringList textFamilies()
{
    return {"Lato",
            "Segoe UI",
            "Helvetica Neue",
            "DejaVu Sans",
            "Noto Sans CJK SC",
            "WenQuanYi Micro Hei",
            "Microsoft YaHei",
            "PingFang SC"};
}

} // namespace plab
