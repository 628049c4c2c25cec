#include "lessons/editor/setuptab.h"

#include "lessons/base/markup.h"
#include "lessons/content/lessontexts.h"
#include "lessons/content/sandboxedits.h"
#include "lessons/content/sharednetwork.h"
#include "lessons/document/authoring.h"
#include "lessons/document/pagesetup.h"
#include "lessons/document/starters.h"

#include <QComboBox>
#include <QLineEdit>

namespace plab {

namespace {

// The forms need a network, so data alone gets the one that its page would get.
Setup withSomeNetwork(const Setup &setup)
{
    if (!setup.network.isEmpty())
        return setup;
    const Activation output = !setup.coding()                     ? Activation::Linear
                              : setup.coding() == Coding::ZeroOne ? Activation::Step
                                                                  : Activation::Sign;
    return withLayers(setup, {{1, output}});
}

} // namespace

SetupTab::SetupTab(EditedPlace &place, TableImport importTable)
    : EditorTab(LabelWidth::Narrow), m_place(place), m_importTable(std::move(importTable)),
      m_contents(addChoice("page-contents", Tr::tr("The page has"),
                           {Tr::tr("only text"), Tr::tr("data"), Tr::tr("data and a network")})),
      m_variants(addPartChoice("setup-variant", Tr::tr("Tab to set up"))),
      m_textNote(addNote(Tr::tr("Give the page data or a network, and it can show figures and ask "
                                "for numbers that the program works out.")))
{
    connect(m_contents, &QComboBox::activated, this, &SetupTab::showSection);
    connect(m_variants, &QComboBox::activated, this, [this](int variant) {
        finishEditing();
        m_place.view()->experiment().selectVariant(variant);
    });
    connect(&place, &EditedPlace::workChanged, this, [this] {
        if (isVisible() && partOn(m_place.page()) != part())
            choosePart(partOn(m_place.page()));
    });
    addSectionButtons();
    addNetworkChoice();
    m_benchRow = addField(columnWidget({}, this), "setup-bench");
    addRow(m_benchRow);
    addTabFields();
}

void SetupTab::addSectionButtons()
{
    const std::pair<const char *, QString> sections[]{{"setup-data", Tr::tr("Data")},
                                                      {"setup-network", Tr::tr("Network")},
                                                      {"setup-training", Tr::tr("Training")},
                                                      {"setup-tabs", Tr::tr("Tabs")}};
    QList<LayoutPart> buttons;
    for (const auto &[name, title] : sections) {
        QPushButton *button = pushButton(name, title, this, [this, section = int(buttons.size())] {
            m_section = section;
            showSection();
        });
        button->setCheckable(true);
        button->setMinimumWidth(button->fontMetrics().horizontalAdvance(title) + 16);
        m_sections << button;
        buttons.append({button, 1});
    }
    addRow(m_sectionRow = rowWidget(buttons, this));
}

void SetupTab::addNetworkChoice()
{
    m_networkFrom = addPartChoice("network-from", Tr::tr("The network"));
    m_networkFrom->setToolTip(
        Tr::tr("A page that takes an earlier page’s network follows every change to it, except in "
               "the weights that it has changed for itself."));
    connect(m_networkFrom, &QComboBox::activated, this, [this] {
        const QString id = m_networkFrom->currentData().toString();
        const int index = m_place.index();
        if (!m_place.apply(Tr::tr("This page’s network"), index,
                           [&](const Workbook &all) { return withNetworkFrom(all, index, id); }))
            listNetworks();
    });
}

void SetupTab::addTabFields()
{
    m_tabsNote = addNote(Tr::tr("Tabs let a student switch between several setups on one page. "
                                "Each has its own data, network and training."));
    m_tabTitle = addLine("tab-title", Tr::tr("Tab’s title"));
    m_compare = addChoice("compare", Tr::tr("Side by side with"), {});
    m_compare->setToolTip(Tr::tr(
        "A page with several tabs can show one of them beside the others, running in step."));
    m_addTab = addButton("tab-add", Tr::tr("Add a copy of this setup as a tab"), [this] {
        const Page &page = m_place.page();
        if (page.variants.empty())
            return;
        changeTabs(m_addTab->text(), withVariantCopied(page, partOn(page)),
                   int(page.variants.size()));
        m_tabTitle->setFocus();
        m_tabTitle->selectAll();
    });
    m_removeTab = addButton("tab-remove", Tr::tr("Remove this tab"), [this] {
        changeTabs(m_removeTab->text(), withVariantRemoved(m_place.page(), part()),
                   std::max(0, part() - 1));
    });
}

void SetupTab::changeTabs(const QString &description, const Page &page, int shown)
{
    const int index = m_place.index();
    m_place.apply(description, index, [&](const Workbook &all) {
        Workbook next = withPage(all, index, page);
        next.work[index].variant = shown;
        return next;
    });
}

int SetupTab::partOn(const Page &page) const
{
    return m_place.work().variant < std::ssize(page.variants) ? m_place.work().variant : 0;
}

void SetupTab::showSection()
{
    using Section = SetupBench::Section;
    const int contents = m_contents->currentIndex();
    for (const Section section : {Section::Network, Section::Training}) {
        if (contents == OnlyData && m_section == int(section))
            m_section = int(Section::Data);
        setUsable(*m_sections[int(section)], contents == DataAndNetwork);
    }
    for (int index = 0; index < m_sections.size(); ++index)
        m_sections[index]->setChecked(index == m_section);
    const int section = contents == OnlyText ? -1 : m_section;
    const bool hasTabs = contents != OnlyText && m_variants->count() > 1;
    showRow(m_variants, hasTabs);
    showRow(m_textNote, contents == OnlyText);
    showRow(m_sectionRow, contents != OnlyText);
    showRow(m_networkFrom, (contents == OnlyText || section == int(Section::Network))
                               && m_networkFrom->count() > 1 && m_variants->count() <= 1);
    showRow(m_benchRow, section >= 0 && section != kTabsSection);
    if (m_bench && section >= 0 && section != kTabsSection)
        m_bench->showSection(Section(section));
    showRow(m_tabsNote, section == kTabsSection);
    showRow(m_addTab, section == kTabsSection && m_variants->count() < bounds::kVariants);
    for (QWidget *field : QWidgetList{m_tabTitle, m_compare, m_removeTab})
        showRow(field, section == kTabsSection && hasTabs);
}

void SetupTab::listTabs(const Page &page)
{
    m_variants->clear();
    m_compare->clear();
    m_compare->addItem(Tr::tr("none"));
    for (int index = 0; index < std::ssize(page.variants); ++index) {
        m_variants->addItem(markup::toPlain(variantTitle(page, index)));
        if (index > 0)
            m_compare->addItem(m_variants->itemText(index));
    }
    m_variants->setCurrentIndex(part());
    m_compare->setCurrentIndex(page.compare.value_or(1) - 1);
}

void SetupTab::listNetworks()
{
    m_networkFrom->clear();
    m_networkFrom->addItem(Tr::tr("is its own"), QString());
    const std::span<const Page> earlier = std::span(m_place.lesson().pages).first(m_place.index());
    for (int number = 1; const Page &page : earlier) {
        const QString title = QString("%1. %2").arg(number++).arg(markup::toPlain(page.title));
        if (sharedSetup(earlier, page.id) && !m_place.page().sandbox)
            m_networkFrom->addItem(Tr::tr("is that of %1").arg(title), page.id);
    }
    m_networkFrom->setCurrentIndex(
        std::max(0, m_networkFrom->findData(m_place.page().networkFrom)));
}

void SetupTab::loadBench(const Page &page)
{
    const Setup setup = page.variants.empty() ? starterSetup(m_place.lesson())
                                              : withSomeNetwork(page.variants[part()].setup);
    if (!m_bench) {
        m_bench = new SetupBench(setup, m_importTable, m_benchRow);
        m_benchRow->layout()->addWidget(m_bench);
        orderTabsAsLaidOut(*this);
        connect(m_bench, &SetupBench::edited, this, [this] { noteEdit(m_benchRow); });
    }
    m_bench->load(setup, page.notation);
}

void SetupTab::load(const Page &page)
{
    if (part() >= std::ssize(page.variants))
        setPart(0);
    m_contents->setCurrentIndex(page.variants.empty()                           ? OnlyText
                                : page.variants[part()].setup.network.isEmpty() ? OnlyData
                                                                                : DataAndNetwork);
    m_tabTitle->setText(page.variants.empty() ? QString() : page.variants[part()].title);
    loadBench(page);
    listTabs(page);
    listNetworks();
    showSection();
}

void SetupTab::rebase(const Page &page)
{
    EditorTab::rebase(page);
    if (part() >= std::ssize(page.variants))
        setPart(0);
    listTabs(page);
    listNetworks();
    showSection();
}

bool SetupTab::isOutdated(const Page &page) const
{
    return !haveSameSetups(page, base());
}

void SetupTab::finishEditing()
{
    if (m_bench)
        m_bench->finishEditing();
}

QString SetupTab::gesture() const
{
    return EditorTab::gesture() + (m_bench ? u'/' + m_bench->gesture() : QString());
}

void SetupTab::store(Page &page) const
{
    if (m_contents->currentIndex() == OnlyText) {
        page = withoutData(page);
        return;
    }
    const bool hasNetwork = m_contents->currentIndex() == DataAndNetwork;
    const int variant = part() < std::ssize(page.variants) ? part() : 0;
    page = withSetup(page, variant,
                     hasNetwork ? m_bench->setup()
                                : Setup{m_bench->setup().data, {}, {.rule = Rule::Fixed}});
    if (isEdited(m_tabTitle))
        page.variants[variant].title = m_tabTitle->text();
    if (isEdited(m_compare))
        page.compare = m_compare->currentIndex() > 0 ? std::optional(m_compare->currentIndex() + 1)
                                                     : std::nullopt;
}

} // namespace plab
