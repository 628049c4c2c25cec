#include "app/dialogs/exportsettings.h"

#include "lessons/content/keywords.h"
#include "lessons/widgets/waiting.h"

#include <QSettings>

namespace plab {

Range widthRange(ExportOptions::Unit unit)
{
    return unit == ExportOptions::Unit::Pixels
               ? Range{ExportOptions::kNarrowestPixels, ExportOptions::kWidestPixels}
               : Range{30, 800};
}

ExportOptions rememberedOptions()
{
    QSettings settings;
    settings.beginGroup("export");
    ExportOptions options{.wait = progressDialog()};
    options.unit = settings.value("millimetres").toBool() ? ExportOptions::Unit::Millimetres
                                                          : ExportOptions::Unit::Pixels;
    const Range widths = widthRange(options.unit);
    options.width =
        std::clamp(settings.value("width", options.width).toDouble(), widths.low, widths.high);
    options.fontPoints =
        std::clamp(settings.value("font", options.fontPoints).toDouble(), 5.0, 36.0);
    options.transparent = settings.value("transparent").toBool();
    options.serif = settings.value("serif").toBool();
    options.greyscale = settings.value("greyscale").toBool();
    for (const QString &word : settings.value("hidden").toStringList()) {
        if (const std::optional<Part> part = fromKeyword<Part>(word))
            options.hidden.push_back(*part);
    }
    return options;
}

void remember(const ExportOptions &options)
{
    QSettings settings;
    settings.beginGroup("export");
    settings.setValue("millimetres", options.unit == ExportOptions::Unit::Millimetres);
    settings.setValue("width", options.width);
    settings.setValue("font", options.fontPoints);
    settings.setValue("transparent", options.transparent);
    settings.setValue("serif", options.serif);
    settings.setValue("greyscale", options.greyscale);
    settings.setValue("hidden", keywordsOf(options.hidden));
}

} // namespace plab
