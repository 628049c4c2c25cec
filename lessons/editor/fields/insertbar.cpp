#include "lessons/editor/fields/insertbar.h"

#include "lessons/editor/fields/formulapalette.h"
#include "lessons/editor/fields/quantitypicker.h"
#include "lessons/files/diskfile.h"
#include "lessons/widgets/inlineerror.h"
#include "lessons/widgets/smallwidgets.h"
#include "lessons/widgets/waiting.h"

#include <QBuffer>
#include <QFileDialog>
#include <QInputDialog>
#include <QMenu>
#include <QRegularExpression>

namespace plab {

namespace {

QByteArray asPictureFile(const QImage &image)
{
    // Past this size it is a photograph, which would swell the lesson as a PNG.
    constexpr int kLargestPng = 1 << 20;
    QBuffer png;
    image.save(&png, "PNG");
    if (png.size() <= kLargestPng)
        return png.data();
    QBuffer jpeg;
    image.save(&jpeg, "JPEG", 95);
    return jpeg.data();
}

} // namespace

InsertBar::InsertBar(const QString &name, EditorTab &tab, QuantityPicker &picker, QWidget *parent)
    : QWidget(parent), m_tab(tab),
      m_formula(pushButton(name + "-formula", Tr::tr("Formula…"), this,
                           [this] { showFormulaPalette(*m_tab.currentProse(), *m_formula); })),
      m_quantity(named(name + "-quantity", new QPushButton(Tr::tr("Quantity"), this))),
      m_picture(
          pushButton(name + "-picture", Tr::tr("Picture…"), this, [this] { choosePicture(); }))
{
    auto *menu = new QMenu(m_quantity);
    m_quantity->setMenu(menu);
    const auto addWay = [&](const char *suffix, const QString &text, auto pick) {
        const auto begin = [this, &picker, pick] {
            (picker.*pick)(QuantityPicker::Use::Text,
                           std::bind_front(&ProseEdit::insertQuantity, m_tab.currentProse()));
        };
        menu->addAction(text, this, begin)->setObjectName(name + suffix);
    };
    addWay("-quantity-list", Tr::tr("Choose from a &List…"), &QuantityPicker::chooseFromList);
    addWay("-quantity-point", Tr::tr("&Point at It in a Figure"), &QuantityPicker::startPointing);

    const auto describe = [](QPushButton *button, Qt::Key key, const QString &tip) {
        // A click leaves the cursor in its field, and a shortcut spares the way there by Tab.
        button->setFocusPolicy(Qt::TabFocus);
        button->setShortcut(Qt::CTRL | Qt::SHIFT | key);
        button->setToolTip(
            Tr::tr("%1 (%2)").arg(tip, button->shortcut().toString(QKeySequence::NativeText)));
    };
    describe(m_formula, Qt::Key_F, Tr::tr("Insert a formula, or words for screen or paper only"));
    describe(m_quantity, Qt::Key_N, Tr::tr("Insert a number that the program works out"));
    describe(m_picture, Qt::Key_P, Tr::tr("Insert a picture from a file. You can also paste one."));
    inRow({mutedNote({}, Tr::tr("Insert"), this), {m_formula, 1}, {m_quantity, 1}, {m_picture, 1}},
          this)
        ->setContentsMargins(8, 8, 8, 0);

    connect(&tab, &EditorTab::currentProseChanged, this, &InsertBar::refresh);
    connect(&tab, &EditorTab::pictureOffered, this, &InsertBar::addPicture);
    refresh();
}

void InsertBar::refresh()
{
    const ProseEdit *field = m_tab.currentProse();
    setUsable(*m_formula, field != nullptr);
    setUsable(*m_picture, field && field->holds() >= ProseEdit::Holds::Pictures);
    setUsable(*m_quantity,
              field && field->holds() == ProseEdit::Holds::Quantities && m_tab.hasData());
}

void InsertBar::choosePicture()
{
    ProseEdit &field = *m_tab.currentProse();
    const QString path = QFileDialog::getOpenFileName(this, Tr::tr("Add a Picture"), {},
                                                      Tr::tr("Pictures (*.png *.jpg *.jpeg)"));
    if (!path.isEmpty())
        addPicture(field, path, {});
}

void InsertBar::addPicture(ProseEdit &field, const QString &path, const QImage &image)
{
    QByteArray data;
    const auto prepare = [&] {
        data = runAndWait(progressDialog(), [&] {
            return picturePreparedFrom(path.isEmpty() ? asPictureFile(image) : readFile(path));
        });
    };
    if (!tryEdit(*this, rect(), prepare))
        return;
    bool isAccepted = false;
    QString description = QInputDialog::getText(
        this, Tr::tr("Add a Picture"), Tr::tr("Describe the picture, for those who cannot see it:"),
        QLineEdit::Normal, {}, &isAccepted);
    if (!isAccepted)
        return;
    description.replace(QRegularExpression(R"(([\\\[\]$*_`]))"), R"(\\1)")
        .replace(QRegularExpression("[‹›]"), "'");
    field.insertParagraph(QString("![%1](%2)").arg(description, m_tab.addPicture(data)));
}

} // namespace plab
