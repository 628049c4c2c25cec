#include "lessons/base/tr.h"

#include <QLocale>
#include <QRegularExpression>

namespace plab {

QString courseText(const QString &source)
{
    QString text = QCoreApplication::translate("lessons", source.toUtf8().constData());
    // Spanish has a comma in Spain and a point in Mexico, and the prose must match the tables.
    if (text != source && Tr::tr("0.5", "one half, as this translation writes it").contains(u',')) {
        static const QRegularExpression comma(R"((?<=\d),(?=\d))");
        text.replace(comma, QLocale().decimalPoint());
    }
    return text;
}

} // namespace plab
