#include "app/platform/fileopenevents.h"

#include <QCoreApplication>
#include <QFileOpenEvent>

namespace plab {

namespace {

class FileOpenFilter : public QObject
{
public:
    FileOpenFilter(QObject &owner, std::function<void(const QString &)> open)
        : QObject(&owner), m_open(std::move(open))
    {}

    bool eventFilter(QObject *, QEvent *event) override
    {
        if (event->type() != QEvent::FileOpen)
            return false;
        m_open(static_cast<QFileOpenEvent *>(event)->file());
        return true;
    }

private:
    std::function<void(const QString &)> m_open;
};

} // namespace

void forwardFileOpenEvents(QObject &owner, const std::function<void(const QString &path)> &open)
{
    QCoreApplication::instance()->installEventFilter(new FileOpenFilter(owner, open));
}

} // namespace plab
