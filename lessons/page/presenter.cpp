#include "lessons/page/presenter.h"

#include "lessons/base/markup.h"
#include "lessons/content/lessontexts.h"
#include "lessons/content/secrets.h"
#include "lessons/content/unfolding.h"
#include "lessons/page/richtext.h"
#include "lessons/widgets/markuplabel.h"
#include "lessons/widgets/smallwidgets.h"
#include "lessons/widgets/theme.h"
#include "lessons/widgets/waiting.h"

#include <QAction>
#include <QApplication>
#include <QKeyEvent>
#include <QWindow>

namespace plab {

namespace {

constexpr double kColumnShare = 0.36;

bool hasDisplayedMatter(const QString &markdown)
{
    return markdown.contains("](picture:")
           || std::ranges::count(markup::split(markdown, true),
                                 markup::Piece::Kind::DisplayedFormula, &markup::Piece::kind)
                  > 0;
}

Work workAfter(const Page &page, Work work, int clicks, const CancelCheck &checkCancelled)
{
    work.answers.clear();
    if (clicks > 0 && !page.isAssignment)
        work = unfolded(page, std::move(work));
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
    setWindowTitle(markup::toPlain(lessonTitle(lesson)));
    setAttribute(Qt::WA_DeleteOnClose);
    const auto bind = [this](const QList<QKeySequence> &keys,
                             const std::function<void()> &perform) {
        addAction(QString(), this, perform)->setShortcuts(keys);
    };
    bind({Qt::Key_PageDown, Qt::Key_Right}, [this] { click(1); });
    bind({Qt::Key_PageUp, Qt::Key_Left}, [this] { click(-1); });
    bind({Qt::Key_Home}, [this] { goTo(0, 0); });
    bind({Qt::Key_End}, [this] { goTo(m_document.pageCount() - 1, 0); });
    // Clickers send a full stop for this.
    bind({Qt::Key_B, Qt::Key_Period}, [this] {
        m_experiment->pause();
        m_blank->setVisible(m_blank->isHidden());
        m_blank->raise();
    });
    bind({Qt::Key_Escape, Qt::Key_F11}, [this] { close(); });
    for (const RunCommand command : allOf<RunCommand>()) {
        bind({rowOf(command).shortcut}, [this, command] {
            if (m_experimentView)
                m_experimentView->runControls().perform(command);
        });
    }
    for (int number = 1; number <= 9; ++number) {
        bind({Qt::ALT | Qt::Key(Qt::Key_0 + number)}, [this, number] {
            if (m_experimentView && number <= int(m_experimentView->board().panels().size()))
                m_experimentView->board().toggleSolo(
                    m_experimentView->board().panels()[number - 1]);
        });
    }

    m_blank = named("blank", new QWidget(this), Tr::tr("Blank screen"));
    m_blank->setPalette(QPalette(Qt::black));
    m_blank->setAutoFillBackground(true);
    m_blank->hide();
    m_controlsTimer.setSingleShot(true);
    connect(&m_controlsTimer, &QTimer::timeout, this, [this] {
        if (!m_experimentView)
            return;
        QWidget &controls = m_experimentView->controls();
        controls.underMouse() || controls.isAncestorOf(focusWidget()) ? showControls()
                                                                      : controls.hide();
    });
    qApp->installEventFilter(this);
    showPage(page);
}

bool Presenter::eventFilter(QObject *watched, QEvent *event)
{
    const bool isTab =
        event->type() == QEvent::KeyPress && static_cast<QKeyEvent *>(event)->key() == Qt::Key_Tab;
    if ((event->type() == QEvent::MouseMove || isTab) && watched == windowHandle())
        showControls();
    return false;
}

// Some clickers send these. They are no shortcuts, since a focused control needs them first.
void Presenter::keyPressEvent(QKeyEvent *event)
{
    if (event->key() == Qt::Key_Space || event->key() == Qt::Key_Down)
        click(1);
    else if (event->key() == Qt::Key_Up || event->key() == Qt::Key_Backspace)
        click(-1);
    else
        QWidget::keyPressEvent(event);
}

void Presenter::showControls()
{
    constexpr int kShownMs = 2500;
    if (!m_experimentView)
        return;
    QWidget &controls = m_experimentView->controls();
    const int tall = controls.sizeHint().height();
    controls.setGeometry(0, height() - tall, width(), tall);
    controls.show();
    controls.raise();
    m_controlsTimer.start(kShownMs);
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
    // A click on a blank screen only brings the slide back.
    if (!m_blank->isHidden())
        return m_blank->hide();
    int page = m_pageIndex;
    int clicks = m_clicks + direction;
    if (clicks < 0 || clicks > clicksOf(page)) {
        page = std::clamp(page + direction, 0, m_document.pageCount() - 1);
        clicks = (page == m_pageIndex) == (direction > 0) ? clicksOf(page) : 0;
    }
    goTo(page, clicks);
}

void Presenter::goTo(int page, int clicks)
{
    m_experiment->pause();
    m_blank->hide();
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

// A caption fits beside a figure, and a page of prose is for the teacher to say. But a text with
// displayed formulas or pictures is there to be seen, and shrinks until it fits its column.
RichText *Presenter::createCaption(bool hasColumn)
{
    constexpr int kLongestCaption = 220;
    const Page &page = m_experiment->page();
    const QString text = lessonText(page, page.text);
    const bool isShown =
        hasColumn || !m_experimentView || markup::toPlain(text).size() <= kLongestCaption;
    const double room = hasColumn ? kColumnShare * width() : width() - 48;
    for (double scale = 1;; scale -= 0.1) {
        auto caption = std::make_unique<RichText>(m_slide);
        caption->setObjectName("caption");
        caption->setFont(styleOf(*this).scaledFont(scale));
        caption->follow(*m_experiment);
        caption->setLessonText(isShown ? text : QString());
        if (scale < 0.55 || caption->heightForWidth(int(room)) <= 0.76 * height())
            return caption.release();
    }
}

QLayout *Presenter::createHeading(Layout layout)
{
    const bool isBeside = layout != Layout::Above;
    const Page &page = m_experiment->page();
    auto *title =
        new MarkupLabel(lessonText(page, page.title),
                        isBeside ? MarkupLabel::Fit::Wrap : MarkupLabel::Fit::OneLine, m_slide);
    title->setFont(styleOf(*this).scaledFont(1.5, true));
    if (!isBeside)
        title->setMinimumWidth(1);
    QLabel *number =
        plainLabel("slide-number",
                   Tr::tr("%1 of %2").arg(m_pageIndex + 1).arg(m_document.pageCount()), m_slide);
    number->setWordWrap(false);
    number->setForegroundRole(QPalette::PlaceholderText);

    RichText *caption = createCaption(layout == Layout::WithColumn);

    QBoxLayout *words =
        isBeside ? inColumn({title, caption}) : inColumn({inRow({{title, 1}, number}), caption});
    if (layout == Layout::BesideSquare) {
        words->addSpacing(fontMetrics().height());
        words->addWidget(&m_experimentView->narration());
    }
    if (isBeside || !m_experimentView)
        words->addStretch(1);
    if (isBeside)
        words->addWidget(number);
    return words;
}

void Presenter::showPage(int pageIndex)
{
    delete std::exchange(m_slide, nullptr);
    m_experimentView = nullptr;
    m_pageIndex = pageIndex;
    m_experiment = std::make_unique<Experiment>(m_document, pageIndex, m_display);
    m_slide = new QWidget(this);
    const bool hasColumn = m_experiment->hasData() && hasDisplayedMatter(m_experiment->page().text);
    if (hasColumn)
        m_slide->setFont(styleOf(*this).scaledFont(0.75));
    if (m_experiment->hasData())
        m_experimentView = new ExperimentView(*m_experiment, m_slide);

    // A square figure is tallest with the words beside it, and any other widest with them above it.
    const std::vector<Panel> panels =
        m_experimentView ? m_experimentView->board().panels() : std::vector<Panel>();
    const bool isSquare = panels.size() == 1 && rowOf(panels.front()).traits & kSquare
                          && !m_experiment->page().compare && width() > 1.45 * height();
    const bool isBeside = hasColumn || isSquare;
    const Layout words = hasColumn  ? Layout::WithColumn
                         : isSquare ? Layout::BesideSquare
                                    : Layout::Above;
    QBoxLayout *layout =
        (isBeside ? inRow : inColumn)({{createHeading(words), m_experimentView ? 0 : 1}}, m_slide);
    layout->setContentsMargins(24, 12, isBeside ? 10 : 24, 10);
    if (m_experimentView) {
        layout->addWidget(m_experimentView, 1);
        layout->setSpacing(isBeside ? 20 : 6);
        m_experimentView->setDress(panels.size() == 1 ? PanelFrame::Dress::Bare
                                                      : PanelFrame::Dress::NoExport);
        if (isBeside) {
            m_experimentView->setFixedWidth(hasColumn ? int((1 - kColumnShare) * width()) - 54
                                                      : height());
            layout->setStretch(0, 1);
        }
        QWidget &controls = m_experimentView->controls();
        controls.setParent(m_slide);
        controls.hide();
        controls.setAutoFillBackground(true);
        controls.layout()->setContentsMargins(24, 6, 24, 6);
    }
    m_slide->setGeometry(rect());
    m_slide->show();
    m_blank->raise();
    // Otherwise the first table would take the focus, and light up a row.
    m_slide->setFocus();
}

void Presenter::resizeEvent(QResizeEvent *)
{
    // Figures size their lines by the font, so a larger font also makes them thicker.
    const int pixels = std::max(QApplication::font().pixelSize(), height() / 36);
    setFont(Style::light(pixels).font);
    m_blank->setGeometry(rect());
    showPage(m_pageIndex);
}

} // namespace plab
