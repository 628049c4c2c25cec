#include "lessons/document/document.h"

#include "lessons/base/bounds.h"

namespace plab {

class Document::Change : public QUndoCommand
{
public:
    Change(Document &document, int page, Work work, const QString &description, QString gesture)
        : QUndoCommand(description), m_document(document), m_page(page), m_other(std::move(work)),
          m_gesture(std::move(gesture))
    {}

    void redo() override
    {
        if (!std::exchange(m_isNew, false))
            emit m_document.replaying(m_page);
        m_document.changeQuietly(m_page, std::exchange(m_other, m_document.work(m_page)));
    }

    void undo() override { redo(); }
    int id() const override { return m_gesture.isEmpty() ? -1 : m_page; }

    // This step already holds the state from before the gesture began.
    bool mergeWith(const QUndoCommand *next) override
    {
        return static_cast<const Change *>(next)->m_gesture == m_gesture;
    }

private:
    Document &m_document;
    int m_page = 0;
    Work m_other;
    QString m_gesture;
    bool m_isNew = true;
};

class Document::LessonChange : public QUndoCommand
{
public:
    LessonChange(Document &document, Workbook workbook, const QString &description, QString gesture)
        : QUndoCommand(description), m_document(document), m_other(std::move(workbook)),
          m_gesture(std::move(gesture))
    {}

    void redo() override
    {
        emit m_document.lessonAboutToChange();
        std::swap(m_other, m_document.m_workbook);

        emit m_document.lessonChanged();
    }

    void undo() override { redo(); }
    int id() const override { return m_gesture.isEmpty() ? -1 : bounds::kPages; }
    bool mergeWith(const QUndoCommand *next) override
    {
        return static_cast<const LessonChange *>(next)->m_gesture == m_gesture;
    }

private:
    Document &m_document;
    Workbook m_other;
    QString m_gesture;
};

Document::Document(Workbook workbook, QString path)
    : m_workbook(std::move(workbook)), m_path(std::move(path)), m_fileDigest(m_workbook.fileDigest)
{
    m_undoStack.setUndoLimit(500);
}

void Document::change(int page, Work work, const QString &description, const QString &gesture)
{
    m_undoStack.push(new Change(*this, page, std::move(work), description, gesture));
}

void Document::changeLesson(Workbook workbook, const QString &description, const QString &gesture)
{
    m_undoStack.push(new LessonChange(*this, std::move(workbook), description, gesture));
}

void Document::changeQuietly(int page, Work work)
{
    m_workbook.work[page] = std::move(work);
    emit workChanged(page);
}

void Document::markSaved(const QString &path, const QByteArray &fileDigest)
{
    m_path = path;
    m_fileDigest = fileDigest;
    m_undoStack.setClean();
    emit saved();
}

} // namespace plab
