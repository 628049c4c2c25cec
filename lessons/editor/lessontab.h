#pragma once

// The editor's Lesson tab, for what holds on every page: the title, coding, notation and
// conventions.

#include "lessons/editor/editedplace.h"

class QCheckBox;
class QComboBox;
class QLabel;
class QLineEdit;

namespace plab {

class ConventionsBox;

class LessonTab : public QWidget
{
public:
    explicit LessonTab(EditedPlace &place);

    void load();

private:
    void changeNotation();
    void changeCoding(Coding coding);

    EditedPlace &m_place;
    QLineEdit *m_title = nullptr;
    QComboBox *m_coding = nullptr;
    QLabel *m_codingNote = nullptr;
    std::optional<Coding> m_notedCoding;
    QLineEdit *m_letter = nullptr;
    QCheckBox *m_offset = nullptr;
    ConventionsBox *m_conventions = nullptr;
};

} // namespace plab
