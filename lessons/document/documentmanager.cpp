#include "lessons/document/documentmanager.h"

#include "lessons/content/unfolding.h"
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
    m_credited.clear();
    for (const std::unique_ptr<Document> &document : m_builtIn) {
        for (int page = 0; page < document->pageCount(); ++page) {
            if (m_progress->hasFinishedPredecessor(document->lesson().id, document->page(page)))
                m_credited.emplace(document.get(), page);
        }
    }
    m_front = std::make_unique<FrontPage>(*m_progress);
    m_practice = std::make_unique<Practice>(*m_progress);
    m_mixedTest = std::make_unique<MixedTest>(*m_practice, *m_progress);
    m_homework = std::make_unique<Homework>(*m_progress);
    for (GeneratedLesson *lesson : generated()) {
        watch(lesson->document());
        connect(lesson, &GeneratedLesson::outdated, this, &DocumentManager::pageOutdated);
    }
}

std::array<GeneratedLesson *, 3> DocumentManager::generated() const
{
    return {m_practice.get(), m_mixedTest.get(), m_homework.get()};
}

std::vector<Document *> DocumentManager::listed() const
{
    std::vector<Document *> all{&m_front->document()};
    std::ranges::transform(m_builtIn, std::back_inserter(all), &std::unique_ptr<Document>::get);
    for (GeneratedLesson *lesson : generated())
        all.insert(all.end() - course::extraIds().size(), &lesson->document());
    return all;
}

void DocumentManager::prepare(const Document &document, int page) const
{
    m_front->prepare(0);
    for (GeneratedLesson *lesson : generated()) {
        lesson->retitle();
        if (&lesson->document() == &document)
            lesson->prepare(page);
    }
}

bool DocumentManager::isDone(const Document &document, int page) const
{
    const bool isPractice = &document == &m_practice->document();
    if (page >= 0) {
        const std::optional<Topic> topic = isPractice ? Practice::topicOn(page) : std::nullopt;
        return topic ? m_practice->record().of(*topic).mastered
                     : &document != &m_homework->document()
                           && (isTicked(document.page(page), document.work(page))
                               || m_credited.contains({&document, page}));
    }
    bool hasTask = false;
    for (int index = 0; index < document.pageCount(); ++index) {
        if (isPractice ? index == 0 : document.page(index).tasks.empty())
            continue;
        if (!isDone(document, index))
            return false;
        hasTask = true;
    }
    return hasTask;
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
    const std::vector<Document *> all = listed();
    const auto found =
        std::ranges::find(all, id, [](const Document *document) { return document->lesson().id; });
    return found == all.end() ? nullptr : *found;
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
        return {&m_front->document(), 0};
    return {document, document->pageWithId(place.page)};
}

void DocumentManager::visit(const Document &document, int page)
{
    if (&document != m_file.get())
        m_progress->keep({document.lesson().id, document.page(page).id});
}

} // namespace plab
