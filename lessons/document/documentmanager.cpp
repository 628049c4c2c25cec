#include "lessons/document/documentmanager.h"

#include "lessons/files/course.h"

namespace plab {

DocumentManager::DocumentManager(QString progressFolder)
    : m_folder(std::move(progressFolder)), m_recovery(m_folder + "/unsaved")
{
    connect(&m_recovery, &Recovery::problem, this, &DocumentManager::problem);
}

void DocumentManager::switchTo(const QString &student)
{
    m_progress.reset();
    m_progress = std::make_unique<Progress>(m_folder, student);
    connect(m_progress.get(), &Progress::problem, this, &DocumentManager::problem);
    m_builtIn.clear();
    for (const QString &id : course::lessonIds() + course::extraIds())
        watch(*m_builtIn.emplace_back(
            std::make_unique<Document>(m_progress->restored(course::lesson(id)))));
}

void DocumentManager::eraseProgress()
{
    m_progress->erase();
    switchTo(QString(student()));
}

void DocumentManager::watch(Document &document)
{
    connect(&document, &Document::workChanged, this, [this, &document](int page) {
        if (&document != m_file.get())
            m_progress->keep(document, page);
        emit tasksChanged();
    });
}

Document *DocumentManager::builtIn(const QString &id) const
{
    const auto found = std::ranges::find(
        m_builtIn, id, [](const auto &document) { return document->lesson().id; });
    return found == m_builtIn.end() ? nullptr : found->get();
}

Document &DocumentManager::sandbox() const
{
    return *builtIn(course::sandbox().lesson.id);
}

Document &DocumentManager::openFile(Workbook workbook, const QString &path)
{
    workbook.lesson.id.clear();
    m_recovery.discard();
    m_file = std::make_unique<Document>(course::recognised(std::move(workbook)), path);
    watch(*m_file);
    m_recovery.watch(*m_file);
    return *m_file;
}

std::pair<Document *, int> DocumentManager::lastPlace() const
{
    const Progress::Place place = m_progress->lastPlace();
    Document *document = builtIn(place.lesson);
    if (!document)
        return {m_builtIn.front().get(), 0};
    const std::vector<Page> &pages = document->lesson().pages;
    const auto page = std::ranges::find(pages, place.page, &Page::id);
    return {document, page == pages.end() ? 0 : int(page - pages.begin())};
}

void DocumentManager::visit(const Document &document, int page)
{
    if (&document != m_file.get())
        m_progress->keep({document.lesson().id, document.page(page).id});
}

} // namespace plab
