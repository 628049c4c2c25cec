#include "lessons/document/progress.h"

#include "lessons/base/error.h"
#include "lessons/base/tr.h"
#include "lessons/content/fingerprint.h"
#include "lessons/files/diskfile.h"
#include "lessons/files/plab/format1.h"
#include "lessons/files/plab/lessonfile.h"
#include "lessons/files/plab/sizecheck.h"

#include <QUrl>

namespace plab {

namespace {

const char *const kPrefix = "student-";
const char *const kPlaceFile = "last-page";
const char *const kPracticeFile = "practice.toml";

void write(const QString &path, const QByteArray &text)
{
    checkTomlSize(text, path);
    QDir().mkpath(QFileInfo(path).path());
    writeFile(path, text);
}

} // namespace

Progress::Progress(const QString &folder, QString student)
    : m_student(std::move(student)),
      m_folder(folder + u'/' + kPrefix + QUrl::toPercentEncoding(m_student, {}, "."))
{
    connect(&m_writer, &DelayedWriter::failed, this, [this](const QString &cause) {
        emit problem(Tr::tr("Your progress is not being kept. %1").arg(cause));
    });
}

QStringList Progress::students(const QString &folder)
{
    QStringList names;
    for (const QString &entry : QDir(folder).entryList({kPrefix + QString("?*")}, QDir::Dirs))
        names << QUrl::fromPercentEncoding(entry.toUtf8().mid(qsizetype(qstrlen(kPrefix))));
    return names;
}

QString Progress::pathOf(const QString &lesson, const QString &page,
                         const QString &fingerprint) const
{
    return m_folder.filePath(QString("%1/%2.%3.toml").arg(lesson, page, fingerprint));
}

Workbook Progress::restored(Workbook workbook)
{
    const Lesson &lesson = workbook.lesson;
    for (std::size_t index = 0; index < lesson.pages.size(); ++index)
        workbook.work[index] = restored(lesson.id, lesson.pages[index]);
    return workbook;
}

Work Progress::restored(const QString &lesson, const Page &page)
{
    m_writer.flush();
    if (!m_folder.exists(lesson))
        return {};
    const QString current = fingerprint(page);
    QString path = pathOf(lesson, page.id, current);
    if (const FirstEdition old = firstEditionOf(lesson, page.id);
        old.fingerprint == current && !QFile::exists(path))
        path = pathOf(lesson, page.id, old.inFormat1);
    try {
        return QFile::exists(path) ? parseWork(readFile(path), page, path) : Work();
    } catch (const Error &error) {
        setAside(path, error.message());
        return {};
    }
}

bool Progress::hasFinishedPredecessor(const QString &lesson, const Page &page) const
try {
    const FirstEdition old = firstEditionOf(lesson, page.id);
    for (const QString &name : {old.fingerprint, old.inFormat1}) {
        if (const QString path = pathOf(lesson, page.id, name); QFile::exists(path))
            return old.fingerprint != fingerprint(page) && holdsATick(readFile(path), path);
    }
    return false;
} catch (const Error &) {
    return false;
}

PracticeRecord Progress::practice()
{
    const QString path = m_folder.filePath(kPracticeFile);
    try {
        if (QFile::exists(path))
            return parsePractice(readFile(path), path);
    } catch (const Error &error) {
        setAside(path, error.message());
    }
    return completed({});
}

void Progress::setAside(const QString &path, const QString &reason)
{
    QString aside = path + ".damaged";
    for (int number = 2; QFile::exists(aside); ++number)
        aside = path + QString(".damaged-%1").arg(number);
    const QString outcome =
        QFile::rename(path, aside)
            ? Tr::tr("The saved progress of one page could not be read, so that page starts "
                     "afresh. The file is kept as %1.")
                  .arg(aside)
            : Tr::tr("The saved progress of one page could not be read.");
    emit problem(outcome + u' ' + reason);
}

Progress::Place Progress::lastPlace() const
{
    QFile file(m_folder.filePath(kPlaceFile));
    const QString text =
        file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.read(1000)) : QString();
    return {text.section(u'/', 0, 0), text.section(u'/', 1)};
}

void Progress::keep(const Document &document, int index)
{
    const QString &lesson = document.lesson().id;
    m_writer.schedule(lesson + u'/' + document.page(index).id, [=, this, &document] {
        const Page &page = document.page(index);
        return
            [page, work = document.work(index), path = pathOf(lesson, page.id, fingerprint(page))] {
                write(path, workText(work, page));
            };
    });
}

void Progress::keep(const Place &place)
{
    m_writer.start([place, path = m_folder.filePath(kPlaceFile)] {
        write(path, (place.lesson + u'/' + place.page).toUtf8());
    });
}

void Progress::keep(const PracticeRecord &record)
{
    m_writer.start(
        [record, path = m_folder.filePath(kPracticeFile)] { write(path, practiceText(record)); });
}

void Progress::forget(const QString &lesson, const Page &page)
{
    m_writer.flush();
    QFile::remove(pathOf(lesson, page.id, fingerprint(page)));
}

void Progress::erase()
{
    m_writer.dropScheduled();
    m_writer.flush();
    if (!m_folder.removeRecursively())
        emit problem(Tr::tr("Not all of %1 could be removed.").arg(m_folder.path()));
}

} // namespace plab
