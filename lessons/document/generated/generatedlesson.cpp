#include "lessons/document/generated/generatedlesson.h"

#include "lessons/content/fingerprint.h"

namespace plab {

GeneratedLesson::GeneratedLesson(const Lesson &outline, Progress &progress)
    : m_document({outline, std::vector<Work>(outline.pages.size())}), m_progress(progress)
{}

bool GeneratedLesson::put(int index, Page page)
{
    page.id = m_document.page(index).id;
    page.title = m_document.page(index).title;
    std::optional<Work> work;
    if (fingerprint(page) != fingerprint(m_document.page(index)))
        work = m_progress.restored(m_document.lesson().id, page);
    m_document.replacePage(index, std::move(page), work);
    return work.has_value();
}

} // namespace plab
