#pragma once

// Saves a student's work on the built-in lessons as they go.

#include "lessons/base/delayedwriter.h"
#include "lessons/document/document.h"
#include "lessons/tasks/practice/record.h"

#include <QDir>

namespace plab {

// One student's work on the built-in lessons. Each page has a file of its own, replaced whole,
// so neither a crash nor a second window can damage another page's work.
class Progress : public QObject
{
    Q_OBJECT

public:
    struct Place
    {
        QString lesson;
        QString page;
    };

    // The student with no name is whoever uses the program without giving one.
    Progress(const QString &folder, QString student);

    static QStringList students(const QString &folder);
    const QString &student() const { return m_student; }

    // A damaged file is renamed, and reported through problem().
    Workbook restored(Workbook workbook);
    Work restored(const QString &lesson, const Page &page);
    // Whether the first edition's page of this id, which asked something else, was finished.
    bool hasFinishedPredecessor(const QString &lesson, const Page &page) const;
    PracticeRecord practice();
    Place lastPlace() const;

    // These return at once, and write a moment later. The document must outlive this object.
    void keep(const Document &document, int index);
    void keep(const Place &place);
    void keep(const PracticeRecord &record);
    // For a problem that will not come again.
    void forget(const QString &lesson, const Page &page);
    void erase();

signals:
    void problem(const QString &message);

private:
    QString pathOf(const QString &lesson, const QString &page, const QString &fingerprint) const;
    void setAside(const QString &path, const QString &reason);

    QString m_student;
    QDir m_folder;
    DelayedWriter m_writer{300};
};

} // namespace plab
