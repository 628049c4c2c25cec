#include "lessons/widgets/theme.h"

#include "lessons/widgets/widgetstyle.h"

#include <QApplication>
#include <QFile>
#include <QIconEngine>
#include <QPainter>
#include <QSvgRenderer>
#include <QToolButton>
#include <QToolTip>

namespace plab {

namespace {

class TintedIcon : public QIconEngine
{
public:
    explicit TintedIcon(QString name) : m_name(std::move(name)) {}

    QIconEngine *clone() const override { return new TintedIcon(m_name); }

    void paint(QPainter *painter, const QRect &rect, QIcon::Mode mode, QIcon::State state) override
    {
        painter->drawPixmap(
            rect, pixmap(rect.size() * painter->device()->devicePixelRatio(), mode, state));
    }

    // The mode Selected is used for an icon that lies on the accent colour.
    QPixmap pixmap(const QSize &size, QIcon::Mode mode, QIcon::State) override
    {
        const QColor colour = QApplication::palette().color(
            mode == QIcon::Disabled ? QPalette::Disabled : QPalette::Active,
            mode == QIcon::Selected ? QPalette::HighlightedText : QPalette::ButtonText);
        QPixmap &drawn = m_drawn[{size.width(), colour.rgb()}];
        QFile file(":/icons/" + m_name + ".svg");
        if (drawn.isNull() && file.open(QIODevice::ReadOnly)) {
            drawn = QPixmap(size);
            drawn.fill(Qt::transparent);
            QPainter painter(&drawn);
            QSvgRenderer(file.readAll().replace("currentColor", colour.name().toLatin1()))
                .render(&painter);
        }
        return drawn;
    }

private:
    QString m_name;
    std::map<std::pair<int, QRgb>, QPixmap> m_drawn;
};

} // namespace

void applyTheme(bool dark, bool animated)
{
    useWidgetStyle(animated);
    const Style style = dark ? Style::dark() : Style::light();
    const QColor window = dark ? 0x181a21 : 0xf4f5f8;
    QPalette palette(style.paper, window);
    for (const auto role :
         {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, style.ink);
        palette.setColor(QPalette::Disabled, role, dark ? 0x666c7a : 0xa5abb8);
    }
    palette.setColor(QPalette::Base, style.paper);
    palette.setColor(QPalette::AlternateBase, window);
    palette.setColor(QPalette::ToolTipBase, style.paper);
    palette.setColor(QPalette::PlaceholderText, style.muted);
    palette.setColor(QPalette::Mid, style.rule);
    palette.setColor(QPalette::Dark, style.edge());
    palette.setColor(QPalette::Highlight, style.accent);
    palette.setColor(QPalette::HighlightedText, dark ? window : style.paper);
    palette.setColor(QPalette::Link, style.accent);
    QApplication::setPalette(palette);
    QToolTip::setPalette(palette);
}

Style styleOf(const QWidget &widget)
{
    const int pixels = widget.fontInfo().pixelSize();
    return widget.window()->palette().color(QPalette::Window).lightness() < 128
               ? Style::dark(pixels)
               : Style::light(pixels);
}

QIcon themedIcon(const QString &name)
{
    return QIcon(new TintedIcon(name));
}

void makePrimary(QAbstractButton &button, bool primary)
{
    if (button.property(kPrimaryProperty).toBool() == primary)
        return;
    button.setProperty(kPrimaryProperty, primary);
    button.update();
}

QToolButton *iconButton(const QString &icon, const QString &name, QWidget *parent)
{
    auto *button = new QToolButton(parent);
    button->setIcon(themedIcon(icon));
    button->setAccessibleName(name);
    button->setToolTip(name.toHtmlEscaped());
    button->setFocusPolicy(Qt::TabFocus);
    return button;
}

} // namespace plab
