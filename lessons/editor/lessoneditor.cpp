#include "lessons/editor/lessoneditor.h"

#include "lessons/base/error.h"
#include "lessons/base/markup.h"
#include "lessons/base/tr.h"
#include "lessons/content/lessontexts.h"
#include "lessons/content/sharednetwork.h"
#include "lessons/document/authoring.h"
#include "lessons/editor/pagetabs.h"
#include "lessons/editor/tasktab.h"
#include "lessons/tasks/practice/problem.h"
#include "lessons/widgets/conventionsbox.h"
#include "lessons/widgets/smallwidgets.h"
#include "lessons/widgets/theme.h"

#include <QCheckBox>
#include <QComboBox>
#include <QEvent>
#include <QFormLayout>
#include <QLineEdit>
#include <QMenu>
#include <QRandomGenerator>
#include <QRegularExpressionValidator>
#include <QScopedValueRollback>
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

void addProblemMenu(QMenu &parent, const std::function<void(const QString &, const Page &)> &insert)
{
    QMenu *menu = parent.addMenu(Tr::tr("Add a Practice Problem"));
    for (const Topic topic : allOf<Topic>()) {
        QMenu *forms = menu->addMenu(rowOf(topic).title);
        for (int form = 1; form <= rowOf(topic).forms.size(); ++form) {
            const auto add = [=] {
                Page page = drawProblem({topic, form}, QRandomGenerator::global()->generate64());
                page.tasks.front().personal = true;
                insert(menu->title(), page);
            };
            forms->addAction(rowOf(topic).forms[form - 1], forms, add)
                ->setObjectName(QString("page-%1-%2").arg(keyword(topic)).arg(form));
        }
    }
}

} // namespace

LessonEditor::LessonEditor(std::function<Page()> sandboxPage, Drafts &drafts, QWidget *parent)
    : QWidget(parent), m_sandboxPage(std::move(sandboxPage)), m_drafts(drafts),
      m_tabs(named("editor-tabs", new QTabWidget(this), Tr::tr("Parts of the page"))),
      m_problem(plainLabel("editor-problem", {}, this))
{
    setObjectName("editor");
    setAutoFillBackground(true);
    setBackgroundRole(QPalette::Base);
    m_tabs->setDocumentMode(true);

    setTextColour(*m_problem, styleOf(*this).wrong);

    auto *task = new TaskTab;
    addTab(new TextTab, Tr::tr("Text"));
    addTab(new ShowTab, Tr::tr("Show"));
    addTab(new LockTab, Tr::tr("Lock"));
    addTab(task, Tr::tr("Task"));
    addTab(new SourceTab, Tr::tr("Source"));
    m_tabs->addTab(scrolling(createLessonTab(), m_tabs), Tr::tr("Lesson"));
    inColumn({createPageBar(), {m_tabs, 1}, m_problem, createDraftBar(), createStartBar()}, this)
        ->setContentsMargins(6, 8, 6, 8);
    fitToFont();

    connect(m_tabs, &QTabWidget::currentChanged, this, &LessonEditor::loadTab);
    connect(task, &TaskTab::solutionWeightsRequested, this, &LessonEditor::takeSolution);
    connect(task, &TaskTab::taskChosen, this, &LessonEditor::loadTab);
}

QLayout *LessonEditor::createDraftBar()
{
    m_applyDraft = pushButton("apply-draft", Tr::tr("Use the draft anyway"), this, [this] {
        m_pageTabs[currentTab()]->rebase(page());
        applyTab(*m_pageTabs[currentTab()]);
    });
    m_discardDraft = pushButton("discard-draft", Tr::tr("Discard the draft"), this, [this] {
        m_drafts.erase(draftKey());
        loadTab();
    });
    return inRow({m_applyDraft, m_discardDraft});
}

QLayout *LessonEditor::createStartBar()
{
    m_startNote = plainLabel("start-note", {}, this);
    m_startNote->setForegroundRole(QPalette::PlaceholderText);
    m_takeStart = pushButton("take-start", Tr::tr("Use these weights as the start"), this, [this] {
        apply(m_takeStart->text(), m_page,
              [this](const Workbook &all) { return withStartAsShown(all, m_page); });
    });
    m_takeStart->setToolTip(
        Tr::tr("The page then starts from the weights, data and settings on show."));
    return inColumn({m_startNote, m_takeStart});
}

void LessonEditor::refreshStartBar()
{
    const Work &work = m_document->work(m_page);
    const bool hasStart = page().hasAuthoredStart();
    const bool isTried =
        hasStart && runOf(page(), work).setup() != page().variants[work.variant].setup;
    m_startNote->setText(isTried
                             ? Tr::tr("You are only trying the numbers on show. Students, slides "
                                      "and other pages will not get them unless you press this:")
                             : Tr::tr("To give the page other weights or data, type them into "
                                      "its tables or its diagram, and then press this:"));
    setUsable(*m_takeStart, isTried);
    makePrimary(*m_takeStart, isTried);
    m_startNote->setVisible(hasStart);
    m_takeStart->setVisible(hasStart);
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
    setFixedWidth(std::clamp(m_tabs->tabBar()->sizeHint().width() + 14, int(360 * style.unit()),
                             int(400 * style.unit())));
}

void LessonEditor::addTab(EditorTab *tab, const QString &title)
{
    m_tabs->addTab(scrolling(tab, m_tabs), title);
    m_pageTabs.push_back(tab);
    connect(tab, &EditorTab::edited, this, [this, tab] { applyTab(*tab); });
}

QLayout *LessonEditor::createPageBar()
{
    m_pages = new QComboBox(this);
    m_pages->setAccessibleName(Tr::tr("Page to edit"));
    m_pages->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    connect(m_pages, &QComboBox::activated, this, &LessonEditor::pageChosen);
    auto *button = new QPushButton(Tr::tr("Pages"), this);
    auto *menu = new QMenu(button);
    button->setMenu(menu);
    const auto add = [this, menu](const char *name, const QString &text,
                                  const std::function<void(const QString &)> &perform) {
        menu->addAction(text, this, [perform, text] { perform(text); })->setObjectName(name);
    };
    const auto insert = [this](const QString &description, const Page &page) {
        apply(description, m_page + 1,
              [&](const Workbook &all) { return withPageInserted(all, m_page + 1, page); });
    };
    add("page-add", Tr::tr("Add a Page of Text"),
        [insert](const QString &text) { insert(text, {.title = Tr::tr("New page")}); });
    add("page-copy", Tr::tr("Add a Copy of This Page"),
        [this, insert](const QString &text) { insert(text, page()); });
    add("page-from-sandbox", Tr::tr("Add the Sandbox as a Page"),
        [this, insert](const QString &text) { insert(text, m_sandboxPage()); });
    addProblemMenu(*menu, insert);
    menu->addSeparator();
    for (const int direction : {-1, 1}) {
        add(direction < 0 ? "page-up" : "page-down",
            direction < 0 ? Tr::tr("Move This Page Up") : Tr::tr("Move This Page Down"),
            [this, direction](const QString &text) {
                if (const int other = m_page + direction;
                    other >= 0 && other < m_document->pageCount())
                    apply(text, other, [&](const Workbook &all) {
                        return withPagesSwapped(all, m_page, other);
                    });
            });
    }
    add("page-delete", Tr::tr("Delete This Page"), [this](const QString &text) {
        // The following page takes the deleted one's place, as in any list.
        apply(text, std::min(m_page, m_document->pageCount() - 2),
              [this](const Workbook &all) { return withPageRemoved(all, m_page); });
    });
    return inRow({{m_pages, 1}, button});
}

QWidget *LessonEditor::createLessonTab()
{
    auto *tab = new QWidget(m_tabs);
    auto *form = new QFormLayout(tab);
    form->addRow(Tr::tr("Lesson title"), m_title = named("lesson-title", new QLineEdit(tab)));
    form->addRow(Tr::tr("Letter for inputs"), m_letter = named("input-letter", new QLineEdit(tab)));
    form->addRow(m_offset =
                     named("say-offset", new QCheckBox(Tr::tr("Say “offset” for “bias”"), tab)));
    // The letters that are refused here already stand for something else, such as a weight.
    m_letter->setValidator(
        new QRegularExpressionValidator(QRegularExpression("[xuspiaξ]"), m_letter));
    m_letter->setToolTip(Tr::tr("One of x, u, s, p, i, a and ξ"));
    connect(m_title, &QLineEdit::textEdited, this, [this](const QString &title) {
        const QScopedValueRollback typing(m_isTyping, true);
        apply(
            Tr::tr("Lesson title"), m_page,
            [&title](Workbook all) {
                all.lesson.title = title;
                return all;
            },
            "title");
    });
    const auto renotate = [this] {
        Notation notation = m_document->lesson().notation;
        notation.input = m_letter->hasAcceptableInput() ? m_letter->text() : notation.input;
        notation.offset = m_offset->isChecked();
        const QScopedValueRollback typing(m_isTyping, true);
        if (notation != m_document->lesson().notation)
            apply(Tr::tr("Notation"), m_page,
                  [&notation](const Workbook &all) { return withNotation(all, notation); });
    };
    connect(m_letter, &QLineEdit::textEdited, this, renotate);
    connect(m_offset, &QCheckBox::clicked, this, renotate);

    const auto addButton = [this, tab, form](const char *name, const QString &text,
                                             const std::function<Page(Page)> &change) {
        form->addRow(pushButton(name, text, tab, [=, this] {
            apply(text, m_page,
                  [&](const Workbook &all) { return withPage(all, m_page, change(page())); });
        }));
    };
    addButton("code-zero-one", Tr::tr("Write this page with 0 and 1"),
              [](const Page &page) { return withCoding(page, Coding::ZeroOne); });
    addButton("code-plus-minus", Tr::tr("Write this page with −1 and +1"),
              [](const Page &page) { return withCoding(page, Coding::PlusMinus); });
    addButton("take-sandbox", Tr::tr("Give this page the sandbox’s experiment"),
              [this](const Page &page) {
                  Page taken = m_sandboxPage();
                  taken.id = page.id;
                  taken.title = page.title;
                  taken.text = page.text;
                  taken.pictures = page.pictures;
                  std::ranges::copy_if(page.tasks, std::back_inserter(taken.tasks),
                                       &Task::hasOptions);
                  return taken;
              });
    form->addRow(Tr::tr("This page’s network"), createNetworkChoice(tab));
    form->addRow(createConventions(tab));
    return tab;
}

QWidget *LessonEditor::createNetworkChoice(QWidget *parent)
{
    m_networkFrom = named("network-from", new QComboBox(parent));
    m_networkFrom->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_networkFrom->setToolTip(
        Tr::tr("A page that takes an earlier page’s network follows every change to it, except in "
               "the weights that it has changed for itself."));
    connect(m_networkFrom, &QComboBox::activated, this, [this] {
        const QString id = m_networkFrom->currentData().toString();
        if (!apply(Tr::tr("This page’s network"), m_page,
                   [&](const Workbook &all) { return withNetworkFrom(all, m_page, id); }))
            loadNetworkChoice();
    });
    return m_networkFrom;
}

void LessonEditor::loadNetworkChoice()
{
    m_networkFrom->clear();
    m_networkFrom->addItem(Tr::tr("is its own"), QString());
    const std::span<const Page> earlier = std::span(m_document->lesson().pages).first(m_page);
    for (int index = 0; index < m_page; ++index) {
        if (sharedSetup(earlier, earlier[index].id))
            m_networkFrom->addItem(Tr::tr("is that of %1").arg(m_pages->itemText(index)),
                                   earlier[index].id);
    }
    m_networkFrom->setCurrentIndex(std::max(0, m_networkFrom->findData(page().networkFrom)));
    m_networkFrom->setEnabled(m_networkFrom->count() > 1 && page().variants.size() <= 1
                              && !page().sandbox);
}

QWidget *LessonEditor::createConventions(QWidget *parent)
{
    const auto apply = [this](const ConventionsBox::Change &change, const QString &title) {
        Notation notation = m_document->lesson().notation;
        const Page changed = withEachSetup(page(), [&](Setup &setup) {
            Conventions next{setup, notation};
            change(next);
            setup = next.setup;
            notation = next.notation;
        });
        Workbook next = withNotation(withPage(m_document->workbook(), m_page, changed), notation);
        next.openPage = m_page;
        m_document->changeLesson(std::move(next), title, {});
    };
    auto *group = new QWidget(parent);
    QLabel *heading = groupHeading(Tr::tr("Conventions"), group);
    QLabel *note = plainLabel({},
                              Tr::tr("The threshold and the sign of δ hold for the whole lesson, "
                                     "and the rest for this page. Your own text is not rewritten."),
                              group);
    note->setForegroundRole(QPalette::PlaceholderText);
    m_conventions = new ConventionsBox(apply, group);
    inColumn({heading, m_conventions, note}, group)->setContentsMargins(0, 8, 0, 0);
    return group;
}

bool LessonEditor::apply(const QString &description, int pageAfter, const Change &change,
                         const QString &gesture)
{
    try {
        Workbook next = change(m_document->workbook());
        next.openPage = pageAfter;
        m_document->changeLesson(std::move(next), description, gesture);
        return true;
    } catch (const Error &error) {
        showProblem(Tr::tr("Not applied yet. %1").arg(error.message()));
        return false;
    }
}

void LessonEditor::showProblem(const QString &problem)
{
    const bool hasDraft = m_drafts.contains(draftKey());
    const bool isOutdated = hasDraft && m_pageTabs[currentTab()]->isOutdated(page());
    m_problem->setText(isOutdated ? Tr::tr("The page has been changed since you began this draft. "
                                           "Using the draft would undo that change.")
                       : problem.isEmpty() ? formulaProblemIn(page()).message
                                           : problem);
    setShown(*m_applyDraft, isOutdated);
    setShown(*m_discardDraft, hasDraft);
}

bool LessonEditor::storeTab(const EditorTab &tab)
{
    const auto change = [&](const Workbook &all) {
        Page edited = page();
        tab.store(edited);
        return withPage(all, m_page, edited);
    };
    return !tab.isOutdated(page())
           && apply(Tr::tr("Edit the page"), m_page, change,
                    QString("%1/%2").arg(m_page).arg(currentTab()));
}

void LessonEditor::applyTab(EditorTab &tab)
{
    const QScopedValueRollback typing(m_isTyping, true);
    const Drafts::key_type key = draftKey();
    if (storeTab(tab)) {
        m_drafts.erase(key);
        tab.rebase(page());
        retryDrafts();
        showProblem({});
    } else {
        m_drafts[key] = tab.draft(page(), m_problem->text());
        showProblem(m_problem->text());
    }
}

// An edit in one tab may be what the draft in another was waiting for.
void LessonEditor::retryDrafts()
{
    for (int index = 0; index < std::ssize(m_pageTabs); ++index) {
        const auto draft = m_drafts.find({page().id, index});
        if (draft == m_drafts.end())
            continue;
        m_pageTabs[index]->showDraft(draft->second);
        if (storeTab(*m_pageTabs[index]))
            m_drafts.erase(draft);
        else
            draft->second.problem = m_problem->text();
    }
}

// The task is read from its tab, since a task to set weights stays a draft until it has a solution.
void LessonEditor::takeSolution(int task)
{
    if (page().variants.empty())
        return;
    const Drafts::key_type key = draftKey();
    const bool isTaken = apply(Tr::tr("Use the weights on show as the solution"), m_page,
                               [this, task](const Workbook &all) {
                                   Page edited = page();
                                   m_pageTabs[currentTab()]->store(edited);
                                   return withSolutionAsShown(all, m_page, edited, task);
                               });
    if (isTaken) {
        m_drafts.erase(key);
        loadTab();
    }
}

void LessonEditor::showPlace(Document &document, int page)
{
    if (std::exchange(m_document, &document) != &document)
        connect(&document, &Document::workChanged, this, &LessonEditor::refreshStartBar);
    m_page = page;
    refreshStartBar();
    m_pages->clear();
    for (const Page &each : document.lesson().pages)
        m_pages->addItem(
            QString("%1. %2").arg(m_pages->count() + 1).arg(markup::toPlain(each.title)));
    m_pages->setCurrentIndex(page);
    // What is being typed is already in its field, with the cursor where it should be.
    if (!m_isTyping)
        loadTab();
}

void LessonEditor::loadTab()
{
    if (!m_document)
        return;
    const auto draft = m_drafts.find(draftKey());
    if (const std::size_t index = currentTab(); index < m_pageTabs.size())
        draft == m_drafts.end() ? m_pageTabs[index]->showPage(page())
                                : m_pageTabs[index]->showDraft(draft->second);
    showProblem(draft == m_drafts.end() ? QString() : draft->second.problem);
    loadNetworkChoice();
    m_title->setText(m_document->lesson().title);
    m_letter->setText(m_document->lesson().notation.input);
    m_offset->setChecked(m_document->lesson().notation.offset);
    const auto withNetwork = std::ranges::find_if(
        page().variants, [](const Variant &variant) { return !variant.setup.network.isEmpty(); });
    m_conventions->parentWidget()->setVisible(withNetwork != page().variants.end());
    if (withNetwork != page().variants.end())
        m_conventions->display({withNetwork->setup, m_document->lesson().notation});
}

} // namespace plab
