#include "language.h"

#include <QCoreApplication>
#include <QTranslator>

namespace plab {

void setLanguage(const QLocale &locale)
{
    QLocale::setDefault(locale);
    // The English file holds the plural forms, and stands behind every other language.
    for (const QLocale &wanted : {QLocale(QLocale::English), locale}) {
        auto *translator = new QTranslator(QCoreApplication::instance());
        if (translator->load(wanted, "perceptron-lab", "_", ":/i18n"))
            QCoreApplication::installTranslator(translator);
    }
}

} // namespace plab
