#include "app/window/appearance.h"

#include "app/platform/preferences.h"
#include "lessons/widgets/theme.h"

#include <QApplication>
#include <QWidget>

namespace plab {

void applyAppearance(QWidget &window)
{
    applyTheme(preferences::isDark(), preferences::isAnimated());
    fitFont(window);
}

bool fitFont(QWidget &window)
{
    const int usual = window.width() >= 1800 && window.height() >= 950   ? 18
                      : window.width() >= 1560 && window.height() >= 830 ? 16
                                                                         : 14;
    const int pixels = usual * preferences::textSize() / 100;
    if (window.font().pixelSize() == pixels)
        return false;
    QFont font;
    font.setFamilies(textFamilies());
    font.setPixelSize(pixels);
    font.setHintingPreference(QFont::PreferVerticalHinting);
    QApplication::setFont(font);
    // The application passes a font on only once its event loop runs.
    window.setFont(font);
    return true;
}

} // namespace plab
