#include "lessons/editor/lessoneditor.h"

#include "lessons/content/sharednetwork.h"
#include "lessons/document/authoring.h"
#include "lessons/editor/fields/insertbar.h"
#include "lessons/editor/lessontab.h"
#include "lessons/editor/pagebar.h"
#include "lessons/editor/pagetabs.h"
#include "lessons/editor/setuptab.h"
#include "lessons/editor/showtab.h"
#include "lessons/editor/tasktab.h"
#include "lessons/tasks/pagewarning.h"
#include "lessons/widgets/screenreader.h"
#include "lessons/widgets/theme.h"

#include <QEvent>
#include <QScrollArea>
#include <QTabBar>

namespace plab {

namespace {

QScrollArea *scrolling(QWidget *tab, QWidget *parent)
{
    auto *scroll = new QScrollArea(parent);
    scroll->setWidgetResizable(true);
    scroll->setFrameShape(QFrame::NoFrame);
    scroll->setFocusPolicy(Qt::NoFocus);
    scroll->setWidget(tab);
    return scroll;
}

// The page's task that is done on the network, if it has just one.
std::optional<int> networkTaskOf(const Page &page)
{
    if (std::ranges::count(page.tasks, false, &Task::needsAnswer) != 1)
        return std::nullopt;
    return int(std::ranges::find(page.tasks, false, &Task::needsAnswer) - page.tasks.begin());
}

} // namespace

LessonEditor::LessonEditor(const EditorSources &sources, Drafts &drafts, QWidget *parent)
    : QWidget(parent), m_drafts(drafts), m_picker(m_place, *this),
      m_pageBar(new PageBar(m_place, sources.sandboxPage, this)),
      m_tabs(named("editor-tabs", new QTabWidget(this), Tr::tr("Parts of the page"))),
      m_textTab(new TextTab), m_lessonTab(new LessonTab(m_place)),
      m_pointingNote(plainLabel("pointing-note",
                                Tr::tr("Click a neuron, a weight or a row in the page’s figures "
                                       "or tables. Escape cancels."),
                                this)),
      m_problem(plainLabel("editor-problem", {}, this))
{
    setObjectName("editor");
    setAutoFillBackground(true);
    setBackgroundRole(QPalette::Base);
    m_tabs->setDocumentMode(true);
    m_tabs->tabBar()->setExpanding(true);
    setTextColour(*m_problem, styleOf(*this).wrong);
    m_pointingNote->setForegroundRole(QPalette::Link);
    m_pointingNote->hide();

    auto *task = new TaskTab(m_picker);
    addTab(m_textTab, Tr::tr("Text"), "text");
    addTab(new SetupTab(m_place, sources.importTable), Tr::tr("Setup"));
    addTab(task, Tr::tr("Task"), "task");
    addTab(new ShowTab, Tr::tr("Show"));
    addTab(new LockTab, Tr::tr("Lock"));
    addTab(new SourceTab, Tr::tr("Source"));
    m_tabs->addTab(scrolling(m_lessonTab, m_tabs), Tr::tr("Lesson"));
    inColumn(
        {m_pageBar, {m_tabs, 1}, m_pointingNote, m_problem, createDraftBar(), createStartBar()},
        this)
        ->setContentsMargins(6, 8, 6, 8);
    fitToFont();

    connect(m_tabs, &QTabWidget::currentChanged, this, [this] {
        finishEditing();
        loadTab();
    });
    connect(task, &TaskTab::solutionWeightsRequested, this, &LessonEditor::takeSolution);
    connect(m_pageBar, &PageBar::aboutToAct, this, &LessonEditor::finishEditing);
    connect(m_pageBar, &PageBar::pageChosen, this, &LessonEditor::pageChosen);
    connect(m_pageBar, &PageBar::pageStarted, this, &LessonEditor::beginWithTitle);
    connect(&m_place, &EditedPlace::workChanged, this, &LessonEditor::refreshStartBar);
    connect(&m_place, &EditedPlace::refused, this,
            [this](const QString &reason) { showProblem(m_refusal = reason); });
    connect(&m_picker, &QuantityPicker::pointingChanged, this, [this](bool isPointing) {
        m_pointingNote->setVisible(isPointing);
        if (isPointing)
            announce(*m_pointingNote, m_pointingNote->text());
    });
}

// A field that loses the keyboard as it is deleted must not reach the members, which go first.
LessonEditor::~LessonEditor()
{
    m_tabs->disconnect(this);
    for (QWidget *field : findChildren<QWidget *>())
        field->blockSignals(true);
}

QLayout *LessonEditor::createDraftBar()
{
    m_applyDraft = pushButton("apply-draft", Tr::tr("Use the draft anyway"), this, [this] {
        m_pageTabs[currentTab()]->overrule(page());
        applyTab(currentTab());
    });
    m_discardDraft = pushButton("discard-draft", Tr::tr("Discard the draft"), this, [this] {
        m_drafts.erase(draftKey());
        loadTab();
    });
    return inRow({m_applyDraft, m_discardDraft});
}

QLayout *LessonEditor::createStartBar()
{
    m_startNote = mutedNote("start-note",
                            Tr::tr("You are only trying the numbers on show. Students, slides and "
                                   "other pages will not get them unless you say so:"),
                            this);
    m_takeStart = pushButton("take-start", Tr::tr("Use these weights as the start"), this, [this] {
        m_place.apply(m_takeStart->text(), m_place.index(), [this](const Workbook &all) {
            return withStartAsShown(all, m_place.index());
        });
    });
    m_takeStart->setToolTip(
        Tr::tr("The page then starts from the weights, data and settings on show."));
    m_takeSolution =
        pushButton("take-solution", Tr::tr("Use these weights as the solution"), this, [this] {
            m_place.apply(m_takeSolution->text(), m_place.index(), [this](const Workbook &all) {
                return withSolutionAsShown(all, m_place.index(), page(),
                                           networkTaskOf(page()).value_or(0));
            });
            // The page goes back to its start, which would look as if the solution were lost.
            m_solutionNote->setVisible(m_takeSolution->isHidden());
        });
    m_solutionNote = plainLabel("solution-note",
                                Tr::tr("Your solution is now in the key. The page is back at the "
                                       "start that students will get."),
                                this);
    setTextColour(*m_solutionNote, styleOf(*this).right);
    return inColumn({m_solutionNote, m_startNote, m_takeSolution, m_takeStart});
}

void LessonEditor::refreshStartBar()
{
    const Work &work = m_place.work();
    const bool isTried = page().hasAuthoredStart()
                         && runOf(page(), work).setup() != page().variants[work.variant].setup;
    m_solutionNote->hide();
    m_startNote->setVisible(isTried);
    setShown(*m_takeStart, isTried);
    // Who changes the weights under such a task is more likely to be solving it.
    const bool isSolving = networkTaskOf(page()).has_value();
    setShown(*m_takeSolution, isTried && isSolving);
    makePrimary(*m_takeSolution);
    makePrimary(*m_takeStart, !isSolving);
}

void LessonEditor::changeEvent(QEvent *event)
{
    if (event->type() == QEvent::FontChange)
        fitToFont();
}

void LessonEditor::fitToFont()
{
    const Style style = styleOf(*this);
    m_tabs->tabBar()->setFont(style.smallFont());
    // At 1366 pixels, any more would make the page put its figures under its text.
    setFixedWidth(std::clamp(m_tabs->tabBar()->sizeHint().width() + 14, int(400 * style.unit()),
                             int(418 * style.unit())));
}

void LessonEditor::addTab(EditorTab *tab, const QString &title, const QString &barName)
{
    auto *pane = new QWidget(m_tabs);
    QBoxLayout *layout = inColumn({}, pane);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    if (!barName.isEmpty())
        layout->addWidget(new InsertBar(barName, *tab, m_picker, pane));
    layout->addWidget(scrolling(tab, pane));
    const int index = m_tabs->addTab(pane, title);
    m_pageTabs.push_back(tab);
    connect(tab, &EditorTab::edited, this, [this, index] { applyTab(index); });
    connect(tab, &EditorTab::partChosen, this, &LessonEditor::loadTab);
}

void LessonEditor::beginWithTitle()
{
    setCurrentTab(0);
    m_textTab->selectTitle();
}

void LessonEditor::finishEditing()
{
    for (EditorTab *tab : m_pageTabs)
        tab->finishEditing();
}

void LessonEditor::showProblem(const QString &problem)
{
    const bool hasDraft = m_drafts.contains(draftKey());
    const bool isOutdated = hasDraft && m_pageTabs[currentTab()]->isOutdated(page());
    m_problem->setText(isOutdated ? Tr::tr("The page has been changed since you began this draft. "
                                           "Using the draft would undo that change.")
                       : problem.isEmpty() ? warningAbout(page())
                                           : problem);
    m_problem->setVisible(!m_problem->text().isEmpty());
    setShown(*m_applyDraft, isOutdated);
    setShown(*m_discardDraft, hasDraft);
}

bool LessonEditor::storeTab(int index)
{
    const EditorTab &tab = *m_pageTabs[index];
    const auto change = [&](const Workbook &all) {
        return withPage(all, m_place.index(), tab.editedPage(page()));
    };
    m_refusal.clear();
    return !tab.isOutdated(page())
           && m_place.applyTyped(
               Tr::tr("Edit the page"), change,
               QString("%1/%2/%3").arg(m_place.index()).arg(index).arg(tab.gesture()));
}

void LessonEditor::applyTab(int index)
{
    EditorTab &tab = *m_pageTabs[index];
    const Drafts::key_type key{page().id, index};
    if (storeTab(index)) {
        m_drafts.erase(key);
        tab.rebase(page());
        const Page applied = page();
        // The tab must not go on from fields that another's draft has made untrue. Loading it now
        // could delete the field that is being edited.
        if (retryDrafts() && (tab.isOutdated(page()) || !haveSameSetups(applied, page())))
            QMetaObject::invokeMethod(this, &LessonEditor::loadTab, Qt::QueuedConnection);
        showProblem({});
    } else {
        m_drafts[key] = tab.draft(page(), m_refusal);
        showProblem(m_refusal);
    }
}

// An edit in one tab may be what the draft in another was waiting for.
bool LessonEditor::retryDrafts()
{
    bool hasApplied = false;
    for (int index = 0; index < std::ssize(m_pageTabs); ++index) {
        const auto draft = m_drafts.find({page().id, index});
        if (draft == m_drafts.end())
            continue;
        m_pageTabs[index]->showDraft(draft->second);
        if (storeTab(index)) {
            m_drafts.erase(draft);
            hasApplied = true;
        } else {
            draft->second.problem = m_refusal;
        }
    }
    return hasApplied;
}

// The task is read from its tab, since a task to set weights stays a draft until it has a solution.
void LessonEditor::takeSolution(int task)
{
    if (page().variants.empty())
        return;
    const Drafts::key_type key = draftKey();
    const auto change = [this, task](const Workbook &all) {
        return withSolutionAsShown(all, m_place.index(),
                                   m_pageTabs[currentTab()]->editedPage(page()), task);
    };
    if (m_place.apply(Tr::tr("Use the weights on show as the solution"), m_place.index(), change)) {
        m_drafts.erase(key);
        loadTab();
    }
}

void LessonEditor::showPlace(Document &document, int page, PageView &view)
{
    m_place.moveTo(document, page, view);
    refreshStartBar();
    m_pageBar->listPages();
    if (!m_place.isTyping())
        loadTab();
}

void LessonEditor::loadTab()
{
    if (!m_place.isOpen())
        return;
    m_picker.stopPointing();
    const auto draft = m_drafts.find(draftKey());
    if (currentTab() == std::ssize(m_pageTabs))
        m_lessonTab->load();
    else if (draft == m_drafts.end())
        m_pageTabs[currentTab()]->showPage(page());
    else
        m_pageTabs[currentTab()]->showDraft(draft->second);
    showProblem(draft == m_drafts.end() ? QString() : draft->second.problem);
}

} // namespace plab
