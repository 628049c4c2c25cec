#include "lessons/editor/fields/formulapalette.h"

#include "lessons/base/markup.h"
#include "lessons/editor/fields/fieldrows.h"
#include "lessons/plots/drawing/text.h"
#include "lessons/widgets/theme.h"

#include <QGridLayout>
#include <QScreen>

namespace plab {

namespace {

struct PaletteEntry
{
    const char *name = nullptr;
    const char *tex = nullptr; // a snippet, as ProseEdit takes it
};

constexpr int kPaletteColumns = 6;
constexpr auto kPaletteEntries = std::to_array<PaletteEntry>({
    {"index", "‹x›_1"},
    {"indices", "‹w›_{ij}"},
    {"power", "‹x›^2"},
    {"layer", "‹h›^{(1)}"},
    {"hat", R"(\hat{‹y›})"},
    {"vector", R"(\mathbf{‹w›})"},
    {"fraction", R"(\frac{‹a›}{b})"},
    {"root", R"(\sqrt{‹x›})"},
    {"sum", R"(\sum_i ‹x_i›)"},
    {"slope", R"(\frac{∂L}{∂‹w›})"},
    {"sigmoid", "σ(‹z›)"},
    {"column", R"(\begin{bmatrix} ‹a› \\ b \end{bmatrix})"},
    {"eta", "η"},
    {"delta", "δ"},
    {"theta", "θ"},
    {"lambda", "λ"},
    {"change", "Δ"},
    {"times", "·"},
    {"at-most", "≤"},
    {"at-least", "≥"},
    {"unequal", "≠"},
    {"about", "≈"},
    {"plus-minus", "±"},
    {"becomes", "←"},
});

// Shows its formula as the page will.
class FormulaButton : public QPushButton
{
public:
    FormulaButton(const PaletteEntry &entry, QWidget *parent)
        : QPushButton(parent), m_markup(u'$' + QString(entry.tex).remove(u'‹').remove(u'›') + u'$')
    {
        named(QString("palette-") + entry.name, this, markup::toSpoken(m_markup));
        setToolTip(m_markup);
        setFixedSize((QSizeF(54, 48) * styleOf(*this).unit()).toSize());
    }

protected:
    void paintEvent(QPaintEvent *event) override
    {
        QPushButton::paintEvent(event);
        const Style style = styleOf(*this);
        QPainter painter(this);
        drawText(painter, rect().adjusted(3, 3, -3, -3), Qt::AlignCenter, m_markup, style.font,
                 style.ink);
    }

private:
    QString m_markup;
};

} // namespace

void showFormulaPalette(ProseEdit &field, QWidget &button)
{
    auto *popup = named("palette", new QFrame(&field, Qt::Popup), Tr::tr("Formulas and signs"));
    popup->setAttribute(Qt::WA_DeleteOnClose);
    popup->setFrameShape(QFrame::StyledPanel);
    auto *grid = new QGridLayout(popup);
    grid->setSpacing(2);
    const auto insertOnClick = [&](QPushButton *choice, void (ProseEdit::*insert)(const QString &),
                                   const QString &snippet) {
        choice->setAutoDefault(true);
        QObject::connect(choice, &QPushButton::clicked, &field, [=, &field] {
            popup->close();
            (field.*insert)(snippet);
        });
    };
    for (int index = 0; const PaletteEntry &entry : kPaletteEntries) {
        auto *choice = new FormulaButton(entry, popup);
        insertOnClick(choice, &ProseEdit::insertFormula, entry.tex);
        grid->addWidget(choice, index / kPaletteColumns, index % kPaletteColumns);
        ++index;
    }
    const auto addWide = [&](const char *name, const QString &text,
                             void (ProseEdit::*insert)(const QString &), const QString &snippet) {
        auto *choice = named(name, new QPushButton(text, popup));
        insertOnClick(choice, insert, snippet);
        grid->addWidget(choice, grid->rowCount(), 0, 1, kPaletteColumns);
    };
    addWide("palette-displayed", Tr::tr("A formula on a line of its own"),
            &ProseEdit::insertParagraph, "$$‹y = f(z)›$$");
    const QString passage = "[‹" + Tr::tr("words") + "›]";
    addWide("palette-screen", Tr::tr("Words for the screen only"), &ProseEdit::insertSnippet,
            passage + "{.screen}");
    addWide("palette-paper", Tr::tr("Words for a printed worksheet only"),
            &ProseEdit::insertSnippet, passage + "{.paper}");

    const QRect wanted(button.mapToGlobal(QPoint(0, button.height())), popup->sizeHint());
    popup->setGeometry(movedInside(wanted, button.screen()->availableGeometry()).toRect());
    popup->show();
    grid->itemAt(0)->widget()->setFocus();
}

} // namespace plab
