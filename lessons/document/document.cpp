#include "lessons/document/document.h"

#include "lessons/base/bounds.h"

namespace plab {

namespace {

// A step that exchanges a part of the document with its own copy, so undo and redo are the same.
class Swap : public QUndoCommand
{
public:
    // The function is told whether this is an undo or a redo, and not the change itself.
    Swap(const QString &description, int part, QString gesture,
         std::function<void(bool isReplay)> swap)
        : QUndoCommand(description), m_part(part), m_gesture(std::move(gesture)),
          m_swap(std::move(swap))
    {}

    void redo() override { m_swap(std::exchange(m_isReplay, true)); }
    void undo() override { redo(); }
    int id() const override { return m_gesture.isEmpty() ? -1 : m_part; }

    // This step already holds the state from before the gesture began.
    bool mergeWith(const QUndoCommand *next) override
    {
        return static_cast<const Swap *>(next)->m_gesture == m_gesture;
    }

private:
    int m_part = 0; // a page's index, or bounds::kPages for the whole lesson
    QString m_gesture;
    std::function<void(bool)> m_swap;
    bool m_isReplay = false;
};

} // namespace

Document::Document(Workbook workbook, QString path)
    : m_workbook(std::move(workbook)), m_path(std::move(path)), m_fileDigest(m_workbook.fileDigest)
{
    m_undoStack.setUndoLimit(500);
}

int Document::pageWithId(const QString &id) const
{
    const auto page = std::ranges::find(lesson().pages, id, &Page::id);
    return page == lesson().pages.end() ? 0 : int(page - lesson().pages.begin());
}

void Document::change(int page, Work work, const QString &description, const QString &gesture)
{
    auto swap = [this, page, other = std::move(work)](bool isReplay) mutable {
        if (isReplay)
            emit replaying(page);
        changeQuietly(page, std::exchange(other, m_workbook.work[page]));
    };
    m_undoStack.push(new Swap(description, page, gesture, std::move(swap)));
}

void Document::changeLesson(Workbook workbook, const QString &description, const QString &gesture)
{
    auto swap = [this, other = std::move(workbook)](bool) mutable {
        emit lessonAboutToChange();
        std::swap(other, m_workbook);
        emit lessonChanged();
    };
    m_undoStack.push(new Swap(description, bounds::kPages, gesture, std::move(swap)));
}

void Document::changeQuietly(int page, Work work)
{
    m_workbook.work[page] = std::move(work);
    emit workChanged(page);
}

void Document::replacePage(int index, Page page, std::optional<Work> work)
{
    m_workbook.lesson.pages[index] = std::move(page);
    if (work) {
        m_workbook.work[index] = std::move(*work);
        m_undoStack.clear();
    }
}

void Document::retitle(const Lesson &outline)
{
    m_workbook.lesson.title = outline.title;
    m_workbook.lesson.assignment = outline.assignment;
    for (int index = 0; index < pageCount(); ++index)
        m_workbook.lesson.pages[index].title = outline.pages[index].title;
}

void Document::markSaved(const QString &path, const QByteArray &fileDigest)
{
    m_path = path;
    m_fileDigest = fileDigest;
    m_undoStack.setClean();
    emit saved();
}

} // namespace plab
