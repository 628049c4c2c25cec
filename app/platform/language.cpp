#include "app/platform/language.h"

#include <QDir>
#include <QGuiApplication>
#include <QLibraryInfo>
#include <QTranslator>

namespace plab {

namespace {

const char *const kFolder = ":/i18n";
const char *const kPrefix = "perceptron-lab";

QTranslator *install(const QLocale &locale, const QString &name, const QString &folder)
{
    auto *translator = new QTranslator(QCoreApplication::instance());
    if (translator->load(locale, name, "_", folder))
        QCoreApplication::installTranslator(translator);
    return translator;
}

} // namespace

QList<Language> languages()
{
    constexpr struct
    {
        const char *source;
        const char *comment;
    } kOwnName = QT_TRANSLATE_NOOP3("Tr", "English", "the name of your own language");
    QList<Language> all;
    for (const QFileInfo &file : QDir(kFolder).entryInfoList(QDir::Files, QDir::Name)) {
        QTranslator translator;
        const QString name = translator.load(file.filePath())
                                 ? translator.translate("Tr", kOwnName.source, kOwnName.comment)
                                 : QString();
        all << Language{file.baseName().section(u'_', 1), name.isEmpty() ? kOwnName.source : name};
    }
    return all;
}

QLocale localeFor(const QString &code)
{
    const QLocale system = QLocale::system();
    const QLocale chosen(code);
    if (code.isEmpty())
        return system;
    const bool isAlike =
        chosen.language() == system.language() && chosen.script() == system.script();
    return isAlike ? QLocale(system.language(), system.script(), system.territory()) : chosen;
}

void setLanguage(const QLocale &locale)
{
    QLocale::setDefault(locale);
    qDeleteAll(
        QCoreApplication::instance()->findChildren<QTranslator *>(Qt::FindDirectChildrenOnly));
    // The English file holds the plural forms, and stands behind every other language.
    install(QLocale::English, kPrefix, kFolder);
    const QTranslator *own = install(locale, kPrefix, kFolder);
    // Qt's own buttons, and the window's direction, follow the text and not the numbers.
    const QLocale spoken = own->isEmpty() ? QLocale(QLocale::English) : QLocale(own->language());
    install(spoken, "qtbase", QLibraryInfo::path(QLibraryInfo::TranslationsPath));
    if (qobject_cast<QGuiApplication *>(QCoreApplication::instance()))
        QGuiApplication::setLayoutDirection(spoken.textDirection());
}

} // namespace plab
