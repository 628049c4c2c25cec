#include "lessoneditor.h"

#include "error.h"
#include "file/lessonfile.h"
#include "pagetabs.h"
#include "tasktab.h"
#include "teaching/authoring.h"
#include "theme.h"
#include "tr.h"

#include <QCheckBox>
#include <QComboBox>
#include <QEvent>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>
#include <QRegularExpressionValidator>
#include <QScopedValueRollback>
#include <QScrollArea>
#include <QTabBar>
#include <QTabWidget>

namespace plab {

LessonEditor::LessonEditor(std::function<Page()> sandboxPage, QWidget *parent)
    : QWidget(parent), m_sandboxPage(std::move(sandboxPage)), m_tabs(new QTabWidget(this)),
      m_problem(new QLabel(this))
{
    setObjectName("editor");
    setAutoFillBackground(true);
    setBackgroundRole(QPalette::Base);
    m_tabs->setObjectName("editor-tabs");
    m_tabs->setAccessibleName(Tr::tr("Parts of the page"));
    m_tabs->setDocumentMode(true);
    m_problem->setObjectName("editor-problem");
    m_problem->setTextFormat(Qt::PlainText);
    m_problem->setWordWrap(true);
    QPalette colours = m_problem->palette();
    colours.setColor(QPalette::Text, styleOf(*this).wrong);
    m_problem->setPalette(colours);

    auto *task = new TaskTab;
    addTab(new TextTab, Tr::tr("Text"));
    addTab(new ShowTab, Tr::tr("Show"));
    addTab(new LockTab, Tr::tr("Lock"));
    addTab(task, Tr::tr("Task"));
    addTab(new SourceTab, Tr::tr("Source"));
    m_tabs->addTab(createLessonTab(), Tr::tr("Lesson"));
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(6, 8, 6, 8);
    layout->addLayout(createPageBar());
    layout->addWidget(m_tabs, 1);
    layout->addWidget(m_problem);
    fitToFont();

    connect(m_tabs, &QTabWidget::currentChanged, this, &LessonEditor::loadTab);
    connect(task, &TaskTab::solutionWeightsRequested, this, [this, task] {
        if (m_document->page(m_page).variants.empty())
            return;
        task->setSolutionWeights(
            runOf(m_document->page(m_page), m_document->work(m_page)).setup().network);
        applyTab(*task, false);
    });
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
    auto *scroll = new QScrollArea(m_tabs);
    scroll->setWidgetResizable(true);
    scroll->setFrameShape(QFrame::NoFrame);
    scroll->setFocusPolicy(Qt::NoFocus);
    scroll->setWidget(tab);
    m_tabs->addTab(scroll, title);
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
    const auto insert = [this](const QString &description,
                               const std::function<Page(const Workbook &)> &make) {
        apply(description, m_page + 1,
              [&](const Workbook &all) { return withPageInserted(all, m_page + 1, make(all)); });
    };
    add("page-add", Tr::tr("Add a Page of Text"), [insert](const QString &text) {
        insert(text, [](const Workbook &) { return Page{.title = Tr::tr("New page")}; });
    });
    add("page-copy", Tr::tr("Add a Copy of This Page"), [this, insert](const QString &text) {
        insert(text, [this](const Workbook &all) { return all.lesson.pages[m_page]; });
    });
    add("page-from-sandbox", Tr::tr("Add the Sandbox as a Page"),
        [this, insert](const QString &text) {
            insert(text, [this](const Workbook &) { return m_sandboxPage(); });
        });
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
        apply(text, std::max(0, m_page - 1),
              [this](const Workbook &all) { return withPageRemoved(all, m_page); });
    });
    auto *bar = new QHBoxLayout;
    bar->addWidget(m_pages, 1);
    bar->addWidget(button);
    return bar;
}

QWidget *LessonEditor::createLessonTab()
{
    auto *tab = new QWidget(m_tabs);
    auto *form = new QFormLayout(tab);
    form->addRow(Tr::tr("Lesson title"), m_title = new QLineEdit(tab));
    form->addRow(Tr::tr("Letter for inputs"), m_letter = new QLineEdit(tab));
    form->addRow(m_offset = new QCheckBox(Tr::tr("Say “offset” for “bias”"), tab));
    m_title->setObjectName("lesson-title");
    m_letter->setObjectName("input-letter");
    m_offset->setObjectName("say-offset");
    // The other letters already name something.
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
        auto *button = new QPushButton(text, tab);
        button->setObjectName(name);
        form->addRow(button);
        connect(button, &QPushButton::clicked, this,
                [this, text, change] { changePage(text, change); });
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
                  taken.task = page.task && page.task->hasOptions() ? page.task : std::nullopt;
                  return taken;
              });
    return tab;
}

// Weights and data set in the page's own tables become the lesson's with the next change here.
void LessonEditor::apply(const QString &description, int pageAfter, const Change &change,
                         const QString &gesture)
{
    try {
        Workbook next = change(startingAsRun(m_document->workbook()));
        next.openPage = pageAfter;
        m_problem->clear();
        m_document->changeLesson(std::move(next), description, gesture);
    } catch (const Error &error) {
        m_problem->setText(Tr::tr("Not applied yet. %1").arg(error.message()));
    }
}

void LessonEditor::changePage(const QString &description, const std::function<Page(Page)> &change)
{
    apply(description, m_page, [&](const Workbook &all) {
        return withPage(all, m_page, change(all.lesson.pages[m_page]));
    });
}

void LessonEditor::applyTab(EditorTab &tab, bool keepsStart)
{
    if (m_isLoading || !m_document)
        return;
    const QScopedValueRollback typing(m_isTyping, true);
    const QString gesture = QString("%1/%2").arg(m_page).arg(m_tabs->currentIndex());
    apply(
        Tr::tr("Edit the page"), m_page,
        [&](Workbook all) {
            if (!keepsStart) {
                all.lesson.pages[m_page] = m_document->page(m_page);
                all.work[m_page] = {};
            }
            Page page = all.lesson.pages[m_page];
            tab.store(page);
            return withPage(all, m_page, page);
        },
        gesture);
}

void LessonEditor::showPlace(Document &document, int page)
{
    m_document = &document;
    m_page = page;
    m_pages->clear();
    for (const Page &each : document.lesson().pages)
        m_pages->addItem(QString("%1. %2").arg(m_pages->count() + 1).arg(each.title));
    m_pages->setCurrentIndex(page);
    // What is being typed is already in its field, with the cursor where it should be.
    if (!m_isTyping)
        loadTab();
}

void LessonEditor::loadTab()
{
    if (!m_document)
        return;
    const QScopedValueRollback loading(m_isLoading, true);
    m_problem->clear();
    if (const std::size_t index = m_tabs->currentIndex(); index < m_pageTabs.size())
        m_pageTabs[index]->load(startingAsRun(m_document->workbook()).lesson.pages[m_page]);
    m_title->setText(m_document->lesson().title);
    m_letter->setText(m_document->lesson().notation.input);
    m_offset->setChecked(m_document->lesson().notation.offset);
}

} // namespace plab
