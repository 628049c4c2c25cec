#include "lessons/editor/pagetabs.h"

#include "lessons/base/error.h"
#include "lessons/base/markup.h"
#include "lessons/base/tr.h"
#include "lessons/content/keywords.h"
#include "lessons/content/lessontexts.h"
#include "lessons/content/panels.h"
#include "lessons/explain/names.h"
#include "lessons/files/plab/lessonfile.h"
#include "lessons/widgets/smallwidgets.h"

#include <QCheckBox>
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

} // namespace

TextTab::TextTab()
    : m_title(addLine("page-title", Tr::tr("Title"))),
      m_text(addProse("page-text", Tr::tr("The page’s text"), 0))
{
    m_dropPictures = addButton("drop-pictures", Tr::tr("Remove the Unused Pictures"), [this] {
        m_dropsUnused = true;
        noteEdit(m_text);
    });
    addNote(Tr::tr("Write *italics* and **bold**. A formula is TeX between dollar signs, as in "
                   "$x_1$. You can paste a picture, or drop one here."));
}

void TextTab::selectTitle()
{
    m_title->setFocus();
    m_title->selectAll();
}

void TextTab::load(const Page &page)
{
    m_title->setText(page.title);
    m_text->setSource(page.text);
    offerToDropPictures(page);
}

void TextTab::store(Page &page) const
{
    if (isEdited(m_title))
        page.title = m_title->text();
    if (isEdited(m_text))
        page.text = m_text->source();
    if (m_dropsUnused)
        page = withoutUnusedPictures(std::move(page));
}

void TextTab::rebase(const Page &page)
{
    EditorTab::rebase(page);
    offerToDropPictures(page);
}

// A picture is kept when its line is deleted, since that may be on its way to another place.
void TextTab::offerToDropPictures(const Page &page)
{
    m_dropsUnused = false;
    setShown(*m_dropPictures, withoutUnusedPictures(page).pictures.size() < page.pictures.size());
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
        page.controls = m_controls->tickedAs<Control>(0);
        page.lockControls = m_controls->tickedAs<Control>(1);
    }
}

SourceTab::SourceTab()
    : m_source(addField(new QPlainTextEdit(this), "page-source", &QPlainTextEdit::textChanged))
{
    m_source->setAccessibleName(Tr::tr("The page as it is saved"));
    m_source->setTabChangesFocus(true);
    m_source->setLineWrapMode(QPlainTextEdit::NoWrap);
    addRow(m_source, true);
    addNote(Tr::tr("This is the page as it is saved, for those who would rather type it. Comments "
                   "are not kept."));
}

void SourceTab::load(const Page &page)
{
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
    return isEdited(m_source) && sourceOf(page) != sourceOf(base());
}

void SourceTab::store(Page &page) const
{
    const std::vector<Page> pages =
        parseWorkbook(typedText(*m_source).toUtf8(), Tr::tr("Source")).lesson.pages;
    if (pages.size() > 1)
        throw Error(Tr::tr("The source here is one page. Add another with the button above."));
    Page typed = pages.front();
    typed.pictures.append_range(page.pictures);
    typed.networkFrom = page.networkFrom;
    page = std::move(typed);
}

} // namespace plab
