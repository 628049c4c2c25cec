#include "lessons/widgets/waiting.h"

#include <QApplication>
#include <QDeadlineTimer>
#include <QProgressBar>
#include <QProgressDialog>

namespace plab {

namespace {

bool finishesUnnoticed(const QFuture<void> &future)
{
    constexpr int kUnnoticedMs = 60;
    const bool hasWindow =
        std::ranges::any_of(QApplication::topLevelWidgets(), &QWidget::isVisible);
    const QDeadlineTimer deadline(hasWindow ? kUnnoticedMs : -1);
    while (!future.isFinished() && !deadline.hasExpired())
        QThread::usleep(100);
    return future.isFinished();
}

bool finishesBehindDialog(QWidget *parent, const QString &text, const QString &cancel,
                          const QFuture<void> &future)
{
    QProgressDialog dialog(text, cancel, 0, 0, parent);
    dialog.setWindowTitle("Perceptron Lab");
    dialog.setMinimumWidth(22 * dialog.fontInfo().pixelSize());
    QFutureWatcher<void> watcher;
    QObject::connect(&watcher, &QFutureWatcherBase::finished, &dialog, &QDialog::accept);
    QObject::connect(&dialog, &QProgressDialog::canceled, &dialog, &QDialog::reject);
    QObject::connect(&watcher, &QFutureWatcherBase::progressRangeChanged, &dialog,
                     &QProgressDialog::setRange);
    // The dialog's own setValue() would run the event loop, and close it at the end.
    auto *bar = dialog.findChild<QProgressBar *>();
    QObject::connect(&watcher, &QFutureWatcherBase::progressValueChanged, bar,
                     &QProgressBar::setValue);
    watcher.setFuture(future);
    return dialog.exec() == QDialog::Accepted;
}

} // namespace

Waiter progressDialog(QWidget *parent, const QString &text)
{
    return [=](const QFuture<void> &job, bool canCancel) {
        while (!finishesUnnoticed(job)) {
            if (!finishesBehindDialog(parent ? parent : QApplication::activeWindow(), text,
                                      canCancel ? Tr::tr("Cancel") : QString(), job)
                && canCancel)
                throw Cancelled();
        }
    };
}

} // namespace plab
