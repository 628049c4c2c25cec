#include "lessons/widgets/inlineerror.h"

#include "lessons/base/error.h"
#include "lessons/plots/drawing/text.h"
#include "lessons/widgets/childoftype.h"
#include "lessons/widgets/screenreader.h"
#include "lessons/widgets/theme.h"

#include <QLabel>
#include <QTimer>

namespace plab {

namespace {

constexpr int kShownMs = 8000;

struct ErrorLabel : QLabel
{
    using QLabel::QLabel;
};

void showRefusal(QWidget &widget, const QRect &place, const QString &message)
{
    QWidget *window = widget.window();
    const Style style = styleOf(widget);
    auto *label = new ErrorLabel(window);
    label->setObjectName("refusal");
    label->setTextFormat(Qt::PlainText);
    label->setText(message);
    label->setWordWrap(true);
    label->setMargin(8);
    label->setAutoFillBackground(true);
    label->setAttribute(Qt::WA_TransparentForMouseEvents);
    QPalette palette = label->palette();
    palette.setColor(QPalette::Window, style.wrong);
    palette.setColor(QPalette::WindowText, style.paper);
    label->setPalette(palette);
    const int width = int(280 * style.unit());
    const QPoint below =
        widget.mapTo(window, QPoint(place.center().x() - width / 2, place.bottom() + 3));
    label->setGeometry(
        movedInside(QRect(below, QSize(width, label->heightForWidth(width))), window->rect())
            .toRect());
    label->show();
    QTimer::singleShot(kShownMs, label, &QObject::deleteLater);
    QObject::connect(&widget, &QObject::destroyed, label, &QObject::deleteLater);
    announce(widget, message);
}

} // namespace

bool tryEdit(QWidget &widget, const QRect &place, const std::function<void()> &edit)
{
    delete childOfType<ErrorLabel>(*widget.window());
    try {
        edit();
        return true;
    } catch (const Error &error) {
        showRefusal(widget, place, error.message());
        return false;
    }
}

} // namespace plab
