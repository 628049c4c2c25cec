#include "lessons/editor/pagetabs.h"

#include "lessons/base/bounds.h"
#include "lessons/base/error.h"
#include "lessons/base/markup.h"
#include "lessons/base/tr.h"
#include "lessons/content/keywords.h"
#include "lessons/content/lessontexts.h"
#include "lessons/content/panels.h"
#include "lessons/explain/names.h"
#include "lessons/files/diskfile.h"
#include "lessons/files/plab/lessonfile.h"
#include "lessons/widgets/inlineerror.h"
#include "lessons/widgets/smallwidgets.h"
#include "lessons/widgets/waiting.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFileDialog>
#include <QInputDialog>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>

namespace plab {

namespace {

// Without the pictures' bytes, which would fill the box.
QString sourceOf(Page page)
{
    page.pictures.clear();
    return workbookText({{.pages = {page}}, {{}}});
}

template <typename Enum>
std::vector<Enum> tickedAs(const CheckTable &table, int column)
{
    std::vector<Enum> values;
    for (const int row : table.ticked(column))
        values.push_back(Enum(row));
    return values;
}

} // namespace

TextTab::TextTab()
    : m_title(addLine("page-title", Tr::tr("Title"))),
      m_text(addText("page-text", Tr::tr("The page’s text"), 16))
{
    addButton("add-picture", Tr::tr("Add a Picture…"), [this] { addPicture(); });
    m_dropPictures = addButton("drop-pictures", Tr::tr("Remove the Unused Pictures"), [this] {
        m_dropsUnused = true;
        noteEdit(m_text);
    });
    addNote(Tr::tr("Write *italics* and **bold**. A formula is TeX between dollar signs, as in "
                   "$x_1$ or $\\frac{1}{2}$, and between two of them it gets a line of its own. "
                   "{loss}, {correct} and {epoch} show live numbers."));
}

void TextTab::addPicture()
{
    const QString title = Tr::tr("Add a Picture");
    const QString path =
        QFileDialog::getOpenFileName(this, title, {}, Tr::tr("Pictures (*.png *.jpg *.jpeg)"));
    Picture picture;
    if (path.isEmpty() || !tryEdit(*m_text, m_text->rect(), [&] {
            picture.data = runAndWait(progressDialog(),
                                      [&path] { return picturePreparedFrom(readFile(path)); });
        }))
        return;
    bool isAccepted = false;
    QString description = QInputDialog::getText(
        this, title, Tr::tr("Describe the picture, for those who cannot see it:"),
        QLineEdit::Normal, {}, &isAccepted);
    if (!isAccepted)
        return;

    for (int number = 1;
         picture.id.isEmpty() || std::ranges::contains(m_pictures, picture.id, &Picture::id);
         ++number)
        picture.id = QString::number(number);
    m_pictures.push_back(picture);
    description.replace(QRegularExpression(R"(([\\\[\]$*_`]))"), R"(\\1)");
    m_text->insertPlainText(QString("\n\n![%1](%2)\n\n").arg(description, picture.address()));
    m_text->setFocus();
}

void TextTab::load(const Page &page)
{
    m_title->setText(page.title);
    m_text->setPlainText(page.text);
    rebase(page);
}

void TextTab::store(Page &page) const
{
    if (isEdited(m_title))
        page.title = m_title->text();
    if (isEdited(m_text)) {
        page.text = textIn(*m_text);
        page.pictures = m_pictures;
    }
    if (m_dropsUnused)
        page = withoutUnusedPictures(std::move(page));
}

// A picture is kept when its line is deleted, since that may be on its way to another place.
void TextTab::rebase(const Page &page)
{
    m_pictures = page.pictures;
    m_dropsUnused = false;
    setShown(*m_dropPictures, withoutUnusedPictures(page).pictures.size() < page.pictures.size());
}

ShowTab::ShowTab()
    : m_main(addChoice("main-panel", Tr::tr("Main figure"), {})),
      m_panels(addCheckTable("panels", Tr::tr("Panel"), {Tr::tr("Show")})),
      m_parts(addCheckTable("parts", Tr::tr("Hide"), {Tr::tr("Always"), Tr::tr("Until answered")}))
{
    m_compare = addChoice("compare", Tr::tr("Side by side with"), {});
    m_pace = addChoice("pace", Tr::tr("One step is"), titlesOf<Pace>());
    m_rate = addLine("page-rate", Tr::tr("Learning rate"));
    m_epochs = addLine("page-epochs", Tr::tr("Pause at epoch"), Tr::tr("never"));
    m_clicks = addLine("page-clicks", Tr::tr("Steps to present"), Tr::tr("none"));
}

void ShowTab::load(const Page &page)
{
    setEnabled(page.hasAuthoredStart());
    const std::vector<Panel> shown =
        isEnabled() ? panelsOf(page, page.variants.front().setup, {}) : std::vector<Panel>();
    m_offered = shown;
    for (const Panel panel : allOf<Panel>()) {
        if (isEnabled() && !contains(shown, panel) && suits(panel, page.variants.front().setup))
            m_offered.push_back(panel);
    }
    const QStringList titles = titlesOf(m_offered);
    m_main->clear();
    m_main->addItems(titles);
    m_panels->setRows(titles, [&](int row, int) { return contains(shown, m_offered[row]); });
    m_parts->setRows(titlesOf<Part>(), [&page](int row, int column) {
        return contains(column == 0 ? page.hide : page.hideUntilAnswered, Part(row));
    });
    m_compare->clear();
    m_compare->addItem(Tr::tr("none"));
    for (int index = 1; index < std::ssize(page.variants); ++index)
        m_compare->addItem(markup::toPlain(variantTitle(page, index)));
    m_compare->setCurrentIndex(page.compare.value_or(1) - 1);
    m_compare->setEnabled(m_compare->count() > 1);
    m_compare->setToolTip(Tr::tr(
        "A page with several tabs can show one of them beside the others, running in step."));
    m_pace->setCurrentIndex(int(page.pace));
    // Tabs that differ in their rates do so on purpose, and are set in the Source tab.
    const auto rateOf = [](const Variant &variant) { return variant.setup.training.rate; };
    const bool hasOneRate =
        isEnabled() && page.variants.front().setup.learns()
        && std::ranges::adjacent_find(page.variants, std::not_equal_to(), rateOf)
               == page.variants.end();
    m_rate->setEnabled(hasOneRate);
    setNumber(*m_rate, hasOneRate ? std::optional(rateOf(page.variants.front())) : std::nullopt);
    setNumber(*m_epochs, page.epochs > 0 ? std::optional(double(page.epochs)) : std::nullopt);
    setNumber(*m_clicks, page.clicks > 0 ? std::optional<double>(page.clicks) : std::nullopt);
}

void ShowTab::store(Page &page) const
{
    if (isEdited(m_main) || isEdited(m_panels)) {
        // Panels that only another tab of the page can show are not in the list.
        std::vector<Panel> others = page.panels;
        std::erase_if(others, [this](Panel panel) { return contains(m_offered, panel); });
        page.panels = {m_offered[m_main->currentIndex()]};
        for (const int row : m_panels->ticked(0)) {
            if (row != m_main->currentIndex())
                page.panels.push_back(m_offered[row]);
        }
        page.panels.append_range(others);
    }
    if (isEdited(m_parts)) {
        page.hide = tickedAs<Part>(*m_parts, 0);
        page.hideUntilAnswered = tickedAs<Part>(*m_parts, 1);
    }
    if (isEdited(m_compare))
        page.compare = m_compare->currentIndex() > 0 ? std::optional(m_compare->currentIndex() + 1)
                                                     : std::nullopt;
    if (isEdited(m_pace))
        page.pace = Pace(m_pace->currentIndex());
    if (isEdited(m_rate)) {
        for (Variant &variant : page.variants)
            variant.setup.training.rate = numberIn(*m_rate).value_or(variant.setup.training.rate);
    }
    if (isEdited(m_epochs))
        page.epochs = countIn<std::int64_t>(*m_epochs, 0, bounds::kEpochs).value_or(0);
    if (isEdited(m_clicks))
        page.clicks = countIn(*m_clicks, 0, 1000).value_or(0);
}

LockTab::LockTab()
{
    addButton("lock-hidden", Tr::tr("Lock all hidden weights"), [this] {
        {
            const QSignalBlocker blocker(m_weights);
            for (int row = 0; row < int(m_ids.size()) && m_ids[row].neuron.layer < m_outputLayer;
                 ++row)
                m_weights->item(row, 1)->setCheckState(Qt::Checked);
        }
        noteEdit(m_weights);
    });
    m_weights =
        addCheckTable("weights-to-lock", Tr::tr("Weight"), {Tr::tr("Lock"), Tr::tr("Hide")});
    m_data = addCheck("lock-data", Tr::tr("Lock the data"));
    addNote(Tr::tr(
        "In an assignment, what the task does not ask for is locked too, unless you allow it:"));
    m_unlockWeights = addCheck("unlock-weights", Tr::tr("Students may try other weights"));
    m_unlockData = addCheck("unlock-data", Tr::tr("Students may try other data"));
    m_controls = addCheckTable("controls", Tr::tr("Control"), {Tr::tr("Show"), Tr::tr("Lock")});
}

void LockTab::load(const Page &page)
{
    constexpr std::size_t kMostListed = 2000;
    setEnabled(!page.variants.empty());
    if (!isEnabled())
        return;
    const Setup &setup = page.variants.front().setup;
    m_ids = setup.network.weightIds();
    m_ids.resize(std::min(m_ids.size(), kMostListed));
    m_outputLayer = setup.network.depth() - 1;
    QStringList names;
    for (const WeightId id : m_ids)
        names << markup::toPlain(Names(setup, page.notation).weightInWords(id));
    m_weights->setRows(names, [&](int row, int column) {
        return contains(column == 0 ? page.lockWeights : page.hideWeights, m_ids[row]);
    });
    m_data->setChecked(page.lockData);
    m_unlockWeights->setChecked(contains(page.unlock, Unlock::Weights));
    m_unlockData->setChecked(contains(page.unlock, Unlock::Data));
    const std::vector<Control> shown = controlsOf(page, setup);
    m_controls->setRows(titlesOf<Control>(), [&](int row, int column) {
        return contains(column == 0 ? shown : page.lockControls, Control(row));
    });
}

void LockTab::store(Page &page) const
{
    for (int column = 0; column < 2 && isEdited(m_weights); ++column) {
        std::vector<WeightId> &ids = column == 0 ? page.lockWeights : page.hideWeights;
        std::erase_if(ids, [this](WeightId id) { return contains(m_ids, id); });
        for (const int row : m_weights->ticked(column))
            ids.push_back(m_ids[row]);
    }
    page.lockData = m_data->isChecked();
    page.unlock.clear();
    if (m_unlockWeights->isChecked())
        page.unlock.push_back(Unlock::Weights);
    if (m_unlockData->isChecked())
        page.unlock.push_back(Unlock::Data);
    if (isEdited(m_controls)) {
        page.controls = tickedAs<Control>(*m_controls, 0);
        page.lockControls = tickedAs<Control>(*m_controls, 1);
    }
}

SourceTab::SourceTab() : m_source(addText("page-source", Tr::tr("The page as it is saved"), 21))
{
    m_source->setLineWrapMode(QPlainTextEdit::NoWrap);
    addNote(Tr::tr("Everything that a page can do can be set here, tabs and panel options "
                   "included. Comments are not kept."));
}

void SourceTab::load(const Page &page)
{
    m_base = page;
    // Every key pressed here reads the whole page again.
    constexpr std::size_t kMostNumbers = 20'000;
    std::size_t numbers = 0;
    for (const Variant &variant : page.variants) {
        const Dataset::Source &data = variant.setup.data->source();
        numbers += variant.setup.network.weights().size()
                   + (data.recipe ? 0
                                  : data.training.inputs.values().size()
                                        + data.test.inputs.values().size());
    }
    m_source->setReadOnly(numbers > kMostNumbers);
    if (m_source->isReadOnly())
        m_source->setPlainText(
            Tr::tr("This page is too large to show here.\nEdit its file in a text editor."));
    else
        m_source->setPlainText(sourceOf(page));
}

bool SourceTab::isOutdated(const Page &page) const
{
    return isEdited(m_source) && sourceOf(page) != sourceOf(m_base);
}

void SourceTab::store(Page &page) const
{
    const std::vector<Page> pages =
        parseWorkbook(textIn(*m_source).toUtf8(), Tr::tr("Source")).lesson.pages;
    if (pages.size() > 1)
        throw Error(Tr::tr("The source here is one page. Add another with the button above."));
    Page typed = pages.front();
    typed.pictures.append_range(page.pictures);
    typed.networkFrom = page.networkFrom;
    page = std::move(typed);
}

} // namespace plab
