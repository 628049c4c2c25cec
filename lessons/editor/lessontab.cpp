#include "lessons/editor/lessontab.h"

#include "lessons/content/recoding.h"
#include "lessons/document/authoring.h"
#include "lessons/editor/fields/fieldrows.h"
#include "lessons/widgets/conventionsbox.h"
#include "lessons/widgets/screenreader.h"
#include "lessons/widgets/unwheeled.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLineEdit>
#include <QRegularExpressionValidator>

namespace plab {

LessonTab::LessonTab(EditedPlace &place)
    : m_place(place), m_title(named("lesson-title", new QLineEdit(this))),
      m_coding(new Unwheeled<QComboBox>("lesson-coding", Tr::tr("Coding"), this)),
      m_codingNote(plainLabel("coding-note", {}, this)),
      m_letter(named("input-letter", new QLineEdit(this))),
      m_offset(named("say-offset", new QCheckBox(Tr::tr("Say “offset” for “bias”"), this)))
{
    m_coding->setPlaceholderText(Tr::tr("no single one"));
    m_coding->addItems({Tr::tr("0 and 1"), Tr::tr("−1 and +1")});
    m_coding->setToolTip(Tr::tr("Converts the two-valued inputs, hard limiters and weights of "
                                "every page, so that each gives the same answers."));
    // The letters that are refused here already stand for something else, such as a weight.
    m_letter->setValidator(
        new QRegularExpressionValidator(QRegularExpression("[xuspiaξ]"), m_letter));
    m_letter->setToolTip(Tr::tr("One of x, u, s, p, i, a and ξ"));
    const auto follow = [this](const ConventionsBox::Change &change, const QString &title) {
        m_place.change(title, m_place.index(),
                       [&](const Workbook &all) { return withConventions(all, change); });
    };
    m_conventions = new ConventionsBox(conventionChoices(), follow, this);
    QWidget *conventions = columnWidget(
        {groupHeading(Tr::tr("Conventions"), this),
         mutedNote({},
                   Tr::tr("A choice here changes every page that it applies to. Your own text is "
                          "not rewritten."),
                   this),
         m_conventions},
        this);
    conventions->layout()->setContentsMargins(0, 8, 0, 0);
    const auto row = [this](const QString &label, const QList<LayoutPart> &controls) {
        return labelledRow(label, controls, this, LabelWidth::Narrow);
    };
    QBoxLayout *layout =
        inColumn({row(Tr::tr("Lesson title"), {m_title}), row(Tr::tr("Coding"), {{m_coding, 1}}),
                  m_codingNote, row(Tr::tr("Inputs’ letter"), {m_letter}), m_offset, conventions},
                 this);
    layout->setContentsMargins(8, 10, 8, 8);
    layout->addStretch();

    connect(m_title, &QLineEdit::textEdited, this, [this](const QString &title) {
        const auto retitle = [&title](Workbook all) {
            all.lesson.title = title;
            return all;
        };
        m_place.applyTyped(Tr::tr("Lesson title"), retitle, "title");
    });
    connect(m_coding, &QComboBox::activated, this,
            [this](int index) { changeCoding(Coding(index)); });
    connect(m_letter, &QLineEdit::textEdited, this, &LessonTab::changeNotation);
    connect(m_offset, &QCheckBox::clicked, this, &LessonTab::changeNotation);
}

void LessonTab::changeNotation()
{
    Notation notation = m_place.lesson().notation;
    notation.input = m_letter->hasAcceptableInput() ? m_letter->text() : notation.input;
    notation.offset = m_offset->isChecked();
    if (notation != m_place.lesson().notation)
        m_place.applyTyped(Tr::tr("Notation"), [&notation](const Workbook &all) {
            return withNotation(all, notation);
        });
}

void LessonTab::changeCoding(Coding coding)
{
    const Lesson before = m_place.lesson();
    if (!m_place.apply(Tr::tr("Coding"), m_place.index(),
                       [coding](const Workbook &all) { return withCoding(all, coding); }))
        return load();
    QStringList numbers;
    for (const int page : pagesToReread(before, m_place.lesson(), coding))
        numbers << QLocale().toString(page + 1);
    if (numbers.isEmpty())
        return;
    m_codingNote->setText(Tr::tr("The numbers are converted, but not your words or typed answers. "
                                 "Read these pages again: %1.")
                              .arg(numbers.join(", ")));
    m_codingNote->show();
    announce(*m_codingNote, m_codingNote->text());
    m_notedCoding = coding;
}

void LessonTab::load()
{
    const Lesson &lesson = m_place.lesson();
    m_title->setText(lesson.title);
    const std::optional<Coding> coding = codingOf(lesson);
    m_coding->setCurrentIndex(coding ? int(*coding) : -1);
    // The file holds no coding of its own, only pages that have one.
    setUsable(*m_coding, std::ranges::any_of(lesson.pages, &Page::hasAuthoredStart));
    // The note stays while the teacher turns to the pages that it names.
    if (coding != m_notedCoding || !coding)
        m_codingNote->hide();
    m_letter->setText(lesson.notation.input);
    m_offset->setChecked(lesson.notation.offset);
    // The formulas are those of the page on show, if it has a network.
    std::vector<Conventions> all = conventionsOf(m_place.page());
    all.append_range(conventionsOf(lesson));
    m_conventions->parentWidget()->setVisible(!all.empty());
    if (!all.empty())
        m_conventions->display(std::move(all));
}

} // namespace plab
