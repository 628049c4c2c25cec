#include "lessons/editor/showtab.h"

#include "lessons/base/numberformat.h"
#include "lessons/base/numberinput.h"
#include "lessons/content/keywords.h"
#include "lessons/content/panels.h"
#include "lessons/editor/fields/checktable.h"
#include "lessons/editor/fields/paneloptionsform.h"

#include <QComboBox>
#include <QLineEdit>

namespace plab {

namespace {

// On any of its tabs, the main figure first.
std::vector<Panel> panelsShownOn(const Page &page)
{
    if (!page.hasAuthoredStart())
        return {};
    return page.panels.empty() ? panelsOf(page, page.variants.front().setup, {}) : page.panels;
}

const Setup *setupFor(Panel panel, const Page &page)
{
    const auto found = std::ranges::find_if(
        page.variants, [panel](const Variant &variant) { return suits(panel, variant.setup); });
    return found == page.variants.end() ? nullptr : &found->setup;
}

} // namespace

ShowTab::ShowTab()
    : m_main(addChoice("main-panel", Tr::tr("Main figure"), {})),
      m_panels(addCheckTable("panels", Tr::tr("Panel"), {Tr::tr("Show")})),
      m_beside(addLine("page-beside", Tr::tr("Panels beside it"), Tr::tr("automatic")))
{
    m_panels->setMostRows(8);
    addHeading(Tr::tr("Panel options"));
    m_optionsOf = addPartChoice("options-of", Tr::tr("Panel"));
    connect(m_optionsOf, &QComboBox::activated, this,
            [this] { choosePart(m_optionsOf->currentData().toInt()); });
    m_panelTitle = addLine("panel-title", Tr::tr("Title"));
    m_range = addLine("panel-range", Tr::tr("Range of the axes"), Tr::tr("automatic"));
    m_range->setToolTip(Tr::tr("Two numbers, low and high; or four: left, right, bottom and top"));
    m_options = addField(new PanelOptionsForm(this), "panel-options", &PanelOptionsForm::edited);
    addRow(m_options);

    addHeading(Tr::tr("What is hidden"));
    m_parts = addCheckTable("parts", Tr::tr("Hide"), {Tr::tr("Always"), Tr::tr("Until answered")});
    addHeading(Tr::tr("Running"));
    m_pace = addChoice("pace", Tr::tr("One step is"), titlesOf<Pace>());
    m_epochs = addLine("page-epochs", Tr::tr("Pause at epoch"), Tr::tr("never"));
    m_clicks = addLine("page-clicks", Tr::tr("Steps to present"), Tr::tr("none"));
}

int ShowTab::partOn(const Page &page) const
{
    const std::vector<Panel> shown = panelsShownOn(page);
    return shown.empty() || (page.id == base().id && contains(shown, Panel(part())))
               ? part()
               : int(shown.front());
}

void ShowTab::listShownPanels(const Page &page)
{
    m_optionsOf->clear();
    for (const Panel panel : panelsShownOn(page))
        m_optionsOf->addItem(rowOf(panel).title, int(panel));
    m_optionsOf->setCurrentIndex(m_optionsOf->findData(part()));
}

void ShowTab::loadOptions(const Page &page)
{
    const auto panel = Panel(part());
    const Setup *setup = setupFor(panel, page);
    const PanelOptions options = page.optionsOf(panel);
    m_panelTitle->setText(options.title);
    m_panelTitle->setPlaceholderText(rowOf(panel).title);
    QStringList ends;
    for (const double end : options.range)
        ends << shortestText(end);
    m_range->setText(ends.join(", "));
    showRow(m_range, rowOf(panel).traits & kRanged);
    m_options->showOptions(setup ? options.own : NoOptions(), setup ? *setup : Setup(),
                           page.notation);
    orderTabsAsLaidOut(*this);
}

void ShowTab::load(const Page &page)
{
    setEnabled(page.hasAuthoredStart());
    const std::vector<Panel> shown = panelsShownOn(page);
    m_offered = shown;
    for (const Panel panel : allOf<Panel>()) {
        if (isEnabled() && !contains(shown, panel) && setupFor(panel, page))
            m_offered.push_back(panel);
    }
    const QStringList titles = titlesOf(m_offered);
    m_main->clear();
    m_main->addItems(titles);
    m_panels->setRows(titles, [&](int row, int) { return contains(shown, m_offered[row]); });
    setNumber(*m_beside, page.beside);
    listShownPanels(page);
    loadOptions(page);
    m_parts->setRows(titlesOf<Part>(), [&page](int row, int column) {
        return contains(column == 0 ? page.hide : page.hideUntilAnswered, Part(row));
    });
    m_pace->setCurrentIndex(int(page.pace));
    setNumber(*m_epochs, page.epochs > 0 ? std::optional(double(page.epochs)) : std::nullopt);
    setNumber(*m_clicks, page.clicks > 0 ? std::optional<double>(page.clicks) : std::nullopt);
}

void ShowTab::rebase(const Page &page)
{
    EditorTab::rebase(page);
    if (const int panel = partOn(page); panel != part()) {
        setPart(panel);
        loadOptions(page);
    }
    listShownPanels(page);
}

void ShowTab::storeOptions(Page &page) const
{
    const auto panel = Panel(part());
    PanelOptions &options =
        page.panelOptions.try_emplace(panel, defaultOptions(panel)).first->second;
    options.own = m_options->options();
    options.title = m_panelTitle->text();
    options.range = parseRange(m_range->text());
    if (options == defaultOptions(panel))
        page.panelOptions.erase(panel);
}

void ShowTab::store(Page &page) const
{
    if (isEdited(m_main) || isEdited(m_panels)) {
        page.panels = {m_offered[m_main->currentIndex()]};
        for (const int row : m_panels->ticked(0)) {
            if (row != m_main->currentIndex())
                page.panels.push_back(m_offered[row]);
        }
    }
    if (isEdited(m_parts)) {
        page.hide = m_parts->tickedAs<Part>(0);
        page.hideUntilAnswered = m_parts->tickedAs<Part>(1);
    }
    if (isEdited(m_pace))
        page.pace = Pace(m_pace->currentIndex());
    if (isEdited(m_options) || isEdited(m_panelTitle) || isEdited(m_range))
        storeOptions(page);
    if (isEdited(m_beside))
        page.beside = countIn(*m_beside, 0, 8);
    if (isEdited(m_epochs))
        page.epochs = countIn<std::int64_t>(*m_epochs, 0, bounds::kEpochs).value_or(0);
    if (isEdited(m_clicks))
        page.clicks = countIn(*m_clicks, 0, 1000).value_or(0);
}

} // namespace plab
