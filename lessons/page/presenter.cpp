#include "lessons/page/presenter.h"

#include "lessons/content/lessontexts.h"
#include "lessons/content/secrets.h"
#include "lessons/page/richtext.h"
#include "lessons/widgets/smallwidgets.h"
#include "lessons/widgets/theme.h"
#include "lessons/widgets/waiting.h"

#include <QAction>
#include <QApplication>

namespace plab {

namespace {

Work workAfter(const Page &page, Work work, int clicks, const CancelCheck &checkCancelled)
{
    work.answer.solved = clicks > 0 && !page.isAssignment;
    if (page.variants.empty())
        return work;
    Run run = runOf(page, work);
    seekCancellably(run, {}, checkCancelled);
    work.view = {};
    for (int done = 0; done < std::min(clicks, page.clicks); ++done) {
        const std::optional<Move> move =
            page.clickEpochs > 0 ? moveTo({run.position().epoch + page.clickEpochs}, work.view)
                                 : stepForward(run, work.view, page.pace);
        if (move) {
            seekCancellably(run, move->target, checkCancelled);
            work.view = move->view;
        }
    }
    work.setRun(std::move(run));
    return work;
}

} // namespace

Presenter::Presenter(const Lesson &lesson, int page, Display display, QWidget *parent)
    : QWidget(parent, Qt::Window), m_document({lesson, std::vector<Work>(lesson.pages.size())}),
      m_display(std::move(display)), m_pageIndex(page)
{
    setWindowTitle(lessonTitle(lesson));
    setAttribute(Qt::WA_DeleteOnClose);
    const auto bind = [this](const QList<QKeySequence> &keys,
                             const std::function<void()> &perform) {
        addAction(QString(), this, perform)->setShortcuts(keys);
    };
    bind({Qt::Key_PageDown, Qt::Key_Right}, [this] { click(1); });
    bind({Qt::Key_PageUp, Qt::Key_Left}, [this] { click(-1); });
    bind({Qt::Key_Escape, Qt::Key_F11}, [this] { close(); });
    bind({rowOf(RunCommand::PlayPause).shortcut}, [this] {
        if (m_experimentView)
            m_experimentView->runControls().perform(RunCommand::PlayPause);
    });
    for (int number = 1; number <= 9; ++number) {
        bind({Qt::ALT | Qt::Key(Qt::Key_0 + number)}, [this, number] {
            if (m_experimentView && number <= int(m_experimentView->board().panels().size()))
                m_experimentView->board().toggleSolo(
                    m_experimentView->board().panels()[number - 1]);
        });
    }
    showPage(page);
}

// A page that waits for a prediction takes one click to show the result.
int Presenter::clicksOf(int page) const
{
    const Page &shown = m_document.page(page);
    if (shown.variants.empty() || !mayMoveRun(shown, {}))
        return 0;
    return std::max(shown.clicks, shown.hideUntilAnswered.empty() ? 0 : 1);
}

void Presenter::click(int direction)
{
    m_experiment->pause();
    int page = m_pageIndex;
    int clicks = m_clicks + direction;
    if (clicks < 0 || clicks > clicksOf(page)) {
        page = std::clamp(page + direction, 0, m_document.pageCount() - 1);
        clicks = (page == m_pageIndex) == (direction > 0) ? clicksOf(page) : 0;
    }
    try {
        m_document.changeQuietly(
            page, runAndWait(progressDialog(), [&, work = m_document.work(page)](
                                                   const CancelCheck &checkCancelled) {
                return workAfter(m_document.page(page), work, clicks, checkCancelled);
            }));
    } catch (const Cancelled &) {
        return;
    }
    m_clicks = clicks;
    if (page != m_pageIndex)
        showPage(page);
}

void Presenter::showPage(int pageIndex)
{
    delete std::exchange(m_slide, nullptr);
    m_experimentView = nullptr;
    m_pageIndex = pageIndex;
    m_experiment = std::make_unique<Experiment>(m_document, pageIndex, m_display);
    const Page &page = m_experiment->page();
    const Style style = styleOf(*this);
    m_slide = new QWidget(this);
    QLabel *title = plainLabel({}, lessonText(page, page.title), m_slide);
    title->setWordWrap(false);
    title->setFont(style.scaledFont(1.5, true));
    title->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);

    // A caption fits beside a figure; a page of prose is for the teacher to say.
    constexpr int kLongestCaption = 220;
    auto *caption = new RichText(m_slide);
    const QString text = lessonText(page, page.text);
    caption->setLessonText(text.size() <= kLongestCaption || !m_experiment->hasData() ? text
                                                                                      : QString());
    QBoxLayout *layout = inColumn({title, caption}, m_slide);
    layout->setContentsMargins(24, 12, 24, 10);
    if (m_experiment->hasData()) {
        layout->addWidget(m_experimentView = new ExperimentView(*m_experiment, m_slide), 1);
        m_experimentView->board().hideExportButtons();
        caption->keepFilled(*m_experiment);
    } else {
        layout->addStretch();
    }
    m_slide->setGeometry(rect());
    m_slide->show();
    // Otherwise the first table would take the focus, and light up a row.
    m_slide->setFocus();
}

void Presenter::resizeEvent(QResizeEvent *)
{
    // Figures size their lines by the font, so a larger font also makes them thicker.
    const int pixels = std::max(QApplication::font().pixelSize(), height() / 36);
    if (font().pixelSize() != pixels) {
        setFont(Style::light(pixels).font);
        showPage(m_pageIndex);
    }
    m_slide->setGeometry(rect());
}

} // namespace plab
