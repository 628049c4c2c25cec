#pragma once

// Lets a teacher choose what goes on a worksheet, and shows the sheets as they will be printed.

#include "lessons/print/worksheet.h"

#include <QDialog>

class QCheckBox;
class QComboBox;
class QPushButton;
class QSpinBox;
class QTabBar;
class QTreeWidget;

namespace plab {

class SheetPreview;

class WorksheetDialog : public QDialog
{
public:
    WorksheetDialog(Lesson lesson, NumberFormat format, QWidget *parent);

    // Of the worksheet, with all its variants.
    WorksheetOptions options() const;
    bool wantsOneFile() const;

private:
    void fillTree();
    QLayout *createSettings();
    void refresh();

    Lesson m_lesson;
    NumberFormat m_format;
    QTreeWidget *m_tree = nullptr;
    QComboBox *m_room = nullptr;
    QComboBox *m_paper = nullptr;
    QSpinBox *m_variants = nullptr;
    QCheckBox *m_oneFile = nullptr;
    QTabBar *m_shown = nullptr;
    SheetPreview *m_preview = nullptr;
    QPushButton *m_save = nullptr;
};

} // namespace plab
