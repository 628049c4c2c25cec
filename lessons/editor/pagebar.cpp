#include "lessons/editor/pagebar.h"

#include "lessons/base/markup.h"
#include "lessons/document/authoring.h"
#include "lessons/document/starters.h"
#include "lessons/tasks/practice/problem.h"
#include "lessons/widgets/smallwidgets.h"

#include <QComboBox>
#include <QMenu>
#include <QRandomGenerator>

namespace plab {

PageBar::PageBar(EditedPlace &place, std::function<Page()> sandboxPage, QWidget *parent)
    : QWidget(parent), m_place(place), m_sandboxPage(std::move(sandboxPage)),
      m_pages(named("page-choice", new QComboBox(this), Tr::tr("Page to edit")))
{
    m_pages->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    connect(m_pages, &QComboBox::activated, this, &PageBar::aboutToAct);
    connect(m_pages, &QComboBox::activated, this, &PageBar::pageChosen);
    auto *add =
        named("add-page", new QPushButton(Tr::tr("Add", "a page"), this), Tr::tr("Add a page"));
    add->setMenu(createAddMenu());
    auto *more = named("this-page", new QPushButton(Tr::tr("Page"), this));
    more->setMenu(createPageMenu());
    inRow({{m_pages, 1}, add, more}, this)->setContentsMargins({});
}

void PageBar::listPages()
{
    m_pages->clear();
    for (const Page &page : m_place.lesson().pages)
        m_pages->addItem(
            QString("%1. %2").arg(m_pages->count() + 1).arg(markup::toPlain(page.title)));
    m_pages->setCurrentIndex(m_place.index());
}

QAction *PageBar::addPageAction(QMenu &menu, const QString &name, const QString &text,
                                const std::function<void(const QString &)> &perform)
{
    QAction *action = menu.addAction(text, this, [this, perform, text] {
        emit aboutToAct();
        perform(text);
    });
    action->setObjectName(name);
    return action;
}

bool PageBar::insert(const Page &page)
{
    const int index = m_place.index() + 1;
    return m_place.apply(Tr::tr("Add a page"), index,
                         [&](const Workbook &all) { return withPageInserted(all, index, page); });
}

QMenu *PageBar::createAddMenu()
{
    auto *menu = new QMenu(this);
    menu->setToolTipsVisible(true);
    for (const Starter starter : allOf<Starter>()) {
        const auto start = [this, starter](const QString &) {
            if (insert(starterPage(starter, m_place.lesson())))
                emit pageStarted();
        };
        addPageAction(*menu, starter == Starter::Text ? "page-add" : "page-add-" + keyword(starter),
                      rowOf(starter).title, start)
            ->setToolTip(rowOf(starter).description);
    }
    menu->addSeparator();
    addProblems(*menu);
    addPageAction(*menu, "page-copy", Tr::tr("A copy of this page"),
                  [this](const QString &) { insert(m_place.page()); });
    addPageAction(*menu, "page-from-sandbox", Tr::tr("The sandbox, as a page"),
                  [this](const QString &) { insert(m_sandboxPage()); });
    return menu;
}

void PageBar::addProblems(QMenu &parent)
{
    QMenu *menu = parent.addMenu(Tr::tr("A practice problem"));
    for (const Topic topic : allOf<Topic>()) {
        QMenu *forms = menu->addMenu(rowOf(topic).title);
        for (int form = 1; form <= rowOf(topic).forms.size(); ++form) {
            const auto add = [=, this](const QString &) {
                Page page = drawProblem({topic, form}, QRandomGenerator::global()->generate64());
                page.tasks.front().personal = true;
                insert(page);
            };
            addPageAction(*forms, QString("page-%1-%2").arg(keyword(topic)).arg(form),
                          rowOf(topic).forms[form - 1], add);
        }
    }
}

QMenu *PageBar::createPageMenu()
{
    auto *menu = new QMenu(this);
    for (const int direction : {-1, 1}) {
        const auto move = [this, direction](const QString &text) {
            const int index = m_place.index();
            if (const int other = index + direction; other >= 0 && other < m_pages->count())
                m_place.apply(text, other, [&](const Workbook &all) {
                    return withPagesSwapped(all, index, other);
                });
        };
        addPageAction(*menu, direction < 0 ? "page-up" : "page-down",
                      direction < 0 ? Tr::tr("Move This Page Up") : Tr::tr("Move This Page Down"),
                      move);
    }
    addPageAction(*menu, "take-sandbox", Tr::tr("Give This Page the Sandbox’s Experiment"),
                  std::bind_front(&PageBar::takeSandbox, this));
    menu->addSeparator();
    addPageAction(*menu, "page-delete", Tr::tr("Delete This Page"), [this](const QString &text) {
        // The following page takes the deleted one's place, as in any list.
        const int index = m_place.index();
        m_place.apply(text, std::min(index, m_pages->count() - 2),
                      [index](const Workbook &all) { return withPageRemoved(all, index); });
    });
    return menu;
}

void PageBar::takeSandbox(const QString &description)
{
    const Page &page = m_place.page();
    Page taken = m_sandboxPage();
    taken.id = page.id;
    taken.title = page.title;
    taken.text = page.text;
    taken.pictures = page.pictures;
    std::ranges::copy_if(page.tasks, std::back_inserter(taken.tasks), [](const Task &task) {
        return task.hasOptions() || task.as<WrittenTask>();
    });
    const int index = m_place.index();
    m_place.apply(description, index,
                  [&](const Workbook &all) { return withPage(all, index, taken); });
}

} // namespace plab
