#pragma once

// Lets a teacher choose what goes on a worksheet, and shows the sheets as they will be printed.

#include "lessons/print/worksheet.h"

#include <QDialog>

class QCheckBox;
class QComboBox;
class QLabel;
class QPushButton;
class QSpinBox;
class QTabBar;
class QTreeWidget;

namespace plab {

class SheetPreview;

class WorksheetDialog : public QDialog
{
public:
    // It stays open after saving, so that another choice can follow. The name has no ending.
    WorksheetDialog(Lesson lesson, QString suggestedName, NumberFormat format, QWidget *parent);

private:
    // Of the worksheet, with all its variants.
    WorksheetOptions options() const;
    void save();
    void tickAll(Qt::CheckState state);
    void fillTree();
    QLayout *createSettings();
    void refresh();

    Lesson m_lesson;
    QString m_suggestedName;
    NumberFormat m_format;
    QLabel *m_note = nullptr;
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
