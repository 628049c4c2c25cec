#include "app/dialogs/marking/markingwindow.h"

#include "app/dialogs/commondialogs.h"
#include "app/dialogs/marking/answerstab.h"
#include "app/dialogs/marking/classtab.h"
#include "app/dialogs/marking/resultstab.h"
#include "app/dialogs/marking/returntab.h"
#include "lessons/base/markup.h"
#include "lessons/files/marks/classresults.h"
#include "lessons/tasks/marking/review.h"
#include "lessons/widgets/markuplabel.h"
#include "lessons/widgets/screenreader.h"
#include "lessons/widgets/smallwidgets.h"
#include "lessons/widgets/theme.h"

#include <QDropEvent>
#include <QMimeData>
#include <QShortcut>
#include <QTabWidget>

namespace plab {

MarkingWindow::MarkingWindow(std::unique_ptr<ClassMarking> marking, const Display &display,
                             QWidget *parent)
    : QWidget(parent, Qt::Window), m_marking(std::move(marking)),
      m_summary(plainLabel("marking-summary", {}, this)),
      m_fault(plainLabel("marking-fault", {}, this)),
      m_tabs(named("marking-tabs", new QTabWidget(this), Tr::tr("Marking")))
{
    setObjectName("marking");
    setAttribute(Qt::WA_DeleteOnClose);
    setAcceptDrops(true);
    const Style style = styleOf(*this);
    auto *title = new MarkupLabel({}, MarkupLabel::Fit::OneLine, this);
    title->setFont(style.scaledFont(1.4, true));
    m_summary->setAlignment(Qt::AlignTrailing | Qt::AlignVCenter);
    setTextColour(*m_fault, style.wrong);
    m_fault->hide();

    auto *classTab = new ClassTab(*m_marking, m_tabs);
    m_answers = new AnswersTab(*m_marking, display, m_tabs);
    m_tabs->setDocumentMode(true);
    m_tabs->addTab(classTab, Tr::tr("&1  Hand-ins"));
    m_tabs->addTab(m_answers, Tr::tr("&2  Answers"));
    m_tabs->addTab(new ResultsTab(*m_marking, m_tabs), Tr::tr("&3  Results"));
    m_tabs->addTab(new ReturnTab(*m_marking, display.format, m_tabs), Tr::tr("&4  Return"));
    inColumn({inRow({{title, 2}, {m_summary, 3}}), m_fault, {m_tabs, 1}}, this)
        ->setContentsMargins(16, 10, 16, 12);

    connect(classTab, &ClassTab::answerChosen, this, [this](int row, int column) {
        m_tabs->setCurrentWidget(m_answers);
        m_answers->showAnswer(row, column);
    });
    const auto refresh = [this, title] {
        title->setMarkup(m_marking->sheet().title());
        setWindowTitle(Tr::tr("Marking: %1").arg(markup::toPlain(m_marking->sheet().title())));
        const bool hasAnswers = std::ranges::any_of(
            m_marking->sheet().rows(), [](const auto &row) { return !row.marks.empty(); });
        for (int tab = 1; tab < m_tabs->count(); ++tab)
            m_tabs->setTabEnabled(tab, hasAnswers);
        refreshSummary();
    };
    connect(m_marking.get(), &ClassMarking::sheetReplaced, this, refresh);
    connect(m_marking.get(), &ClassMarking::markChanged, this, &MarkingWindow::refreshSummary);
    connect(m_marking.get(), &ClassMarking::savingFailed, this, [this](const QString &cause) {
        m_fault->setText(Tr::tr("Your latest marks are not saved. %1").arg(cause));
        m_fault->show();
        announce(*m_fault, m_fault->text());
    });
    new QShortcut(QKeySequence::Close, this, this, &QWidget::close);
    refresh();
    resize(parent->size());
    setWindowState(parent->windowState() & Qt::WindowMaximized);
}

// The tabs are deleted first, because they refer to the marking, which is a member.
MarkingWindow::~MarkingWindow()
{
    delete m_tabs;
}

void MarkingWindow::refreshSummary()
{
    const ClassResults results = resultsOf(m_marking->sheet());
    QStringList parts;
    if (results.handIns > 0)
        parts << Tr::tr("Handed in: %1").arg(results.handIns);
    if (results.missing > 0)
        parts << Tr::tr("Missing: %1").arg(results.missing);
    if (results.troubled > 0)
        parts << Tr::tr("To look into: %1").arg(results.troubled);
    if (results.average) {
        parts << Tr::tr("Average: %1 of %2")
                     .arg(NumberFormat{1}(*results.average), pointsText(m_marking->sheet().outOf()))
              << (results.unmarked > 0 ? Tr::tr("Answers to mark: %1").arg(results.unmarked)
                                       : Tr::tr("All marked"));
    }
    m_summary->setText(parts.join("   ·   "));
    // Each change writes the whole file again, and says so again if that fails.
    m_fault->hide();
}

void MarkingWindow::setKey(Lesson key)
{
    m_newKey = std::move(key);
    if (isActiveWindow())
        takeNewKey();
}

void MarkingWindow::takeNewKey()
{
    const std::optional<Lesson> key = std::exchange(m_newKey, {});
    if (key && !reportingErrors(this, [&] { m_marking->markAgain(*key, markingDialog(this)); })) {
        m_fault->setText(Tr::tr("These marks still follow the key as it was. Choose Teach ▸ Mark "
                                "Hand-ins to mark them again."));
        m_fault->show();
    }
}

void MarkingWindow::changeEvent(QEvent *event)
{
    if (event->type() == QEvent::ActivationChange && isActiveWindow())
        QMetaObject::invokeMethod(this, &MarkingWindow::takeNewKey, Qt::QueuedConnection);
    QWidget::changeEvent(event);
}

void MarkingWindow::dragEnterEvent(QDragEnterEvent *event)
{
    const QList<QUrl> urls = event->mimeData()->urls();
    if (!urls.isEmpty() && std::ranges::all_of(urls, &QUrl::isLocalFile))
        event->acceptProposedAction();
}

void MarkingWindow::dropEvent(QDropEvent *event)
{
    QStringList paths;
    for (const QUrl &url : event->mimeData()->urls())
        paths << url.toLocalFile();
    // Later, so that no dialog holds up the program that they were dragged from.
    QMetaObject::invokeMethod(
        this, [this, paths] { addToMarking(*m_marking, paths, this); }, Qt::QueuedConnection);
}

} // namespace plab
