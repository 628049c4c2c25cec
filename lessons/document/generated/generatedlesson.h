#pragma once

// The base of the lessons whose pages the program writes as they are needed: Practice, the mixed
// test and Check my homework.

#include "lessons/document/progress.h"

namespace plab {

class GeneratedLesson : public QObject
{
    Q_OBJECT

public:
    // The outline has only the ids and titles.
    GeneratedLesson(const Lesson &outline, Progress &progress);

    Document &document() { return m_document; }
    const Document &document() const { return m_document; }
    // In the present language.
    void retitle() { m_document.retitle(outline()); }
    // Brings a page up to date before it is shown.
    virtual void prepare(int index) = 0;

signals:
    // The page on show must be prepared and shown again.
    void outdated();

protected:
    virtual Lesson outline() const = 0;
    Progress &progress() const { return m_progress; }
    // If it asks something new, its work is the one that was saved for it, and this returns true.
    bool put(int index, Page page);

private:
    Document m_document;
    Progress &m_progress;
};

} // namespace plab
