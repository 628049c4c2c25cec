#include "lessons/widgets/screenreader.h"

#include "lessons/widgets/childoftype.h"
#include "lessons/widgets/figureview.h"

#include <QAccessibleWidget>
#include <QTextBrowser>
#include <QTimer>

namespace plab {

namespace {

// A widget of no size, one for each window, whose name is the latest announcement.
class Announcer : public QWidget
{
public:
    explicit Announcer(QWidget *window) : QWidget(window)
    {
        constexpr int kQuietMs = 300;
        setObjectName("announcer");
        resize(0, 0);
        show();
        m_timer.setSingleShot(true);
        m_timer.setInterval(kQuietMs);
        connect(&m_timer, &QTimer::timeout, this, &Announcer::speak);
    }

    void add(const QWidget *source, const QString &text)
    {
        std::erase_if(m_waiting, [source](const auto &entry) { return entry.first == source; });
        m_waiting.emplace_back(source, text);
        m_timer.start();
    }

private:
    void speak()
    {
        QStringList texts;
        for (const auto &[source, text] : std::exchange(m_waiting, {}))
            texts << text;
        setAccessibleName(texts.join(u'\n').trimmed());
#if QT_VERSION >= QT_VERSION_CHECK(6, 8, 0)
        QAccessibleAnnouncementEvent event(this, accessibleName());
#else
        // Screen readers say the name of a notification that appears.
        QAccessibleEvent event(this, QAccessible::ObjectShow);
#endif
        QAccessible::updateAccessibility(&event);
    }

    std::vector<std::pair<const QWidget *, QString>> m_waiting;
    QTimer m_timer;
};

class AccessibleFigure : public QAccessibleWidget
{
public:
    explicit AccessibleFigure(FigureView *view) : QAccessibleWidget(view, QAccessible::Chart) {}

    QString text(QAccessible::Text kind) const override
    {
        return kind == QAccessible::Description ? static_cast<FigureView *>(widget())->description()
                                                : QAccessibleWidget::text(kind);
    }
};

QAccessibleInterface *accessibleFor(const QString &, QObject *object)
{
    if (auto *view = qobject_cast<FigureView *>(object))
        return new AccessibleFigure(view);
    if (auto *announcer = dynamic_cast<Announcer *>(object))
        return new QAccessibleWidget(announcer, QAccessible::Notification);
    return nullptr;
}

} // namespace

void announce(QWidget &source, const QString &text)
{
    auto *announcer = childOfType<Announcer>(*source.window());
    (announcer ? announcer : new Announcer(source.window()))->add(&source, text);
}

void nameByItsText(QTextBrowser &browser, const std::function<QString()> &text)
{
    if (QAccessible::isActive())
        browser.setAccessibleName(browser.accessibleName().section(u'\n', 0, 0) + u'\n' + text());
}

void installAccessibleWidgets()
{
    QAccessible::installFactory(accessibleFor);
}

} // namespace plab
