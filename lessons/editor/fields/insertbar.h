#pragma once

// The buttons that put a formula, a quantity or a picture into a tab's prose.

#include "lessons/editor/editortab.h"

namespace plab {

class QuantityPicker;

// They act on the field that last had the keyboard.
class InsertBar : public QWidget
{
public:
    // The name is the beginning of the buttons' object names.
    InsertBar(const QString &name, EditorTab &tab, QuantityPicker &picker, QWidget *parent);

private:
    void refresh();
    void choosePicture();
    // From the file, or else from the image.
    void addPicture(ProseEdit &field, const QString &path, const QImage &image);

    EditorTab &m_tab;
    QPushButton *m_formula = nullptr;
    QPushButton *m_quantity = nullptr;
    QPushButton *m_picture = nullptr;
};

} // namespace plab
