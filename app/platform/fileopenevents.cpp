#include "app/platform/fileopenevents.h"

#include "app/window/mainwindow.h"

#include <QCoreApplication>
#include <QFileOpenEvent>

namespace plab {

namespace {

class FileOpenFilter : public QObject
{
public:
    explicit FileOpenFilter(MainWindow &window) : QObject(&window), m_window(window) {}

    bool eventFilter(QObject *, QEvent *event) override
    {
        if (event->type() != QEvent::FileOpen)
            return false;
        emit m_window.fileRequested(static_cast<QFileOpenEvent *>(event)->file());
        return true;
    }

private:
    MainWindow &m_window;
};

} // namespace

void forwardFileOpenEvents(MainWindow &window)
{
    QCoreApplication::instance()->installEventFilter(new FileOpenFilter(window));
}

} // namespace plab
