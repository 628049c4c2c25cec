#pragma once

// The lesson and the page that the editor has open, through which its parts make their changes.

#include "lessons/document/document.h"
#include "lessons/page/pageview.h"

#include <QPointer>

namespace plab {

class EditedPlace : public QObject
{
    Q_OBJECT

public:
    using Change = std::function<Workbook(Workbook)>;

    void moveTo(Document &document, int page, PageView &view);
    bool isOpen() const { return m_document != nullptr; }
    const Lesson &lesson() const { return m_document->lesson(); }
    int index() const { return m_page; }
    const Page &page() const { return m_document->page(m_page); }
    const Work &work() const { return m_document->work(m_page); }
    // Every change replaces it.
    PageView *view() const { return m_view; }

    // Makes one step on the undo stack, after which that page is open. Throws Error.
    void change(const QString &description, int pageAfter, const Change &change,
                const QString &gesture = {});
    // The same, but it returns whether the change was made, and signals why not.
    bool apply(const QString &description, int pageAfter, const Change &change,
               const QString &gesture = {});
    // The same, for a change that a field already shows. The fields are then not loaded again,
    // which would move the cursor.
    bool applyTyped(const QString &description, const Change &change, const QString &gesture = {});
    bool isTyping() const { return m_isTyping; }

signals:
    void refused(const QString &reason);
    void workChanged();

private:
    Document *m_document = nullptr;
    int m_page = 0;
    QPointer<PageView> m_view;
    bool m_isTyping = false;
};

} // namespace plab
