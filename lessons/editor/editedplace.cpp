#include "lessons/editor/editedplace.h"

#include "lessons/base/error.h"

#include <QScopedValueRollback>

namespace plab {

void EditedPlace::moveTo(Document &document, int page, PageView &view)
{
    if (std::exchange(m_document, &document) != &document)
        connect(&document, &Document::workChanged, this, &EditedPlace::workChanged);
    m_page = page;
    m_view = &view;
}

void EditedPlace::change(const QString &description, int pageAfter, const Change &change,
                         const QString &gesture)
{
    Workbook next = change(m_document->workbook());
    next.openPage = pageAfter;
    m_document->changeLesson(std::move(next), description, gesture);
}

bool EditedPlace::apply(const QString &description, int pageAfter, const Change &change,
                        const QString &gesture)
{
    try {
        this->change(description, pageAfter, change, gesture);
        return true;
    } catch (const Error &error) {
        emit refused(Tr::tr("Not applied yet. %1").arg(error.message()));
        return false;
    }
}

bool EditedPlace::applyTyped(const QString &description, const Change &change,
                             const QString &gesture)
{
    const QScopedValueRollback typing(m_isTyping, true);
    return apply(description, m_page, change, gesture);
}

} // namespace plab
