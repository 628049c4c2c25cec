#include "app/window/courselist.h"

#include "app/platform/preferences.h"
#include "lessons/base/markup.h"
#include "lessons/base/tr.h"
#include "lessons/content/lessontexts.h"
#include "lessons/files/course.h"
#include "lessons/widgets/smallwidgets.h"
#include "lessons/widgets/theme.h"

#include <QDir>
#include <QFileInfo>
#include <QListWidget>
#include <QPainter>
#include <QStyledItemDelegate>

namespace plab {

namespace {

enum Role { NumberRole = Qt::UserRole, IsPageRole, IsForMarkingRole, IsDoneRole, IsHereRole };

const char *const kFurtherMark = "◇";

class EntryDelegate : public QStyledItemDelegate
{
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        return {10, option.fontMetrics.height() + (index.data(IsPageRole).toBool() ? 6 : 10)};
    }

    void paint(QPainter *painter, const QStyleOptionViewItem &option,
               const QModelIndex &index) const override
    {
        const Style style = styleOf(*option.widget);
        const bool isPage = index.data(IsPageRole).toBool();
        const bool isHere = index.data(IsHereRole).toBool();
        const bool isHovered = option.state & QStyle::State_MouseOver;
        const bool showsFocus =
            option.state.testFlags(QStyle::State_HasFocus | QStyle::State_KeyboardFocusChange);
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setPen(showsFocus ? QPen(style.ink, 2) : QPen(Qt::NoPen));
        painter->setBrush(faded(style.accent, isHere && isPage ? 0.15 : isHovered ? 0.07 : 0));
        painter->drawRoundedRect(option.rect.adjusted(1, 1, -1, -1), 5, 5);

        const int gutter = int(22 * style.unit());
        const auto write = [&](int left, int width, Qt::Alignment alignment, const QString &text,
                               const QColor &colour) {
            const QRect place(option.rect.left() + left, option.rect.top(), width,
                              option.rect.height());
            painter->setPen(colour);
            painter->drawText(QStyle::visualRect(option.direction, option.rect, place),
                              int(alignment | Qt::AlignVCenter),
                              painter->fontMetrics().elidedText(text, Qt::ElideRight, width));
        };
        painter->setFont(style.scaledFont(0.93, isHere && !isPage));
        const int indent = gutter + (isPage ? gutter / 2 : 0);
        const bool isTicked = index.data(IsDoneRole).toBool();
        // A tick would say that the answers are right.
        const bool isForMarking = index.data(IsForMarkingRole).toBool();
        write(indent - gutter, gutter, Qt::AlignHCenter,
              !isTicked      ? index.data(NumberRole).toString()
              : isForMarking ? "●"
                             : "✓",
              !isTicked      ? style.muted
              : isForMarking ? style.accent
                             : style.right);
        write(indent + 2, option.rect.width() - indent - 3, Qt::AlignLeading,
              index.data().toString(),
              isHere   ? style.accent
              : isPage ? style.muted
                       : style.ink);
        painter->restore();
    }
};

} // namespace

CourseList::CourseList(const DocumentManager &documents, QWidget *parent)
    : QWidget(parent), m_documents(documents), m_list(named("course", new QListWidget(this))),
      m_note(new QLabel(this)),
      m_student(pushButton("student", {}, this, [this] { emit studentRequested(); }))
{
    setAutoFillBackground(true);
    setBackgroundRole(QPalette::Base);
    m_list->setFrameShape(QFrame::NoFrame);
    m_list->setItemDelegate(new EntryDelegate(m_list));
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_list->viewport()->setAttribute(Qt::WA_Hover);
    m_student->setIcon(themedIcon("person"));
    m_note->setWordWrap(true);
    m_note->setMargin(4);
    m_note->setForegroundRole(QPalette::PlaceholderText);

    QBoxLayout *layout = inColumn({{m_list, 1}, m_note, m_student}, this);
    layout->setContentsMargins(5, 8, 5, 8);
    layout->setSpacing(2);
    refreshAppearance();

    for (const auto signal : {&QListWidget::clicked, &QListWidget::activated})
        connect(m_list, signal, this, [this](const QModelIndex &index) { choose(index.row()); });
    connect(&documents, &DocumentManager::tasksChanged, this, &CourseList::refreshTicks);
}

void CourseList::refreshAppearance()
{
    m_list->setAccessibleName(Tr::tr("Course"));
    m_student->setToolTip(Tr::tr("Whose progress this is. Press to start as someone else."));
    m_note->setText(
        Tr::tr("%1 goes further. The other lessons are the short path.").arg(kFurtherMark));
    m_note->setFont(styleOf(*this).smallFont());
    setFixedWidth(int(228 * styleOf(*this).unit()));
}

void CourseList::choose(int row)
{
    const Entry entry = m_entries[row];
    if (entry.document)
        emit chosen(entry.document, std::max(0, entry.page));
    else
        emit fileChosen(entry.path);
}

void CourseList::add(Document &document, const QString &number, bool isOpen)
{
    const Lesson &lesson = document.lesson();
    QString title = lesson.title.isEmpty() ? QFileInfo(document.path()).fileName()
                                           : markup::toPlain(lessonTitle(lesson));
    if (!course::isOnShortPath(lesson.id))
        title.prepend(kFurtherMark + QString(" "));
    for (int page = -1; page < (isOpen && document.pageCount() > 1 ? document.pageCount() : 0);
         ++page) {
        if (page >= 0)
            title =
                document.page(page).title.isEmpty()
                    ? Tr::tr("Page %1").arg(page + 1)
                    : markup::toPlain(lessonText(document.page(page), document.page(page).title));
        auto *item = new QListWidgetItem(title, m_list);
        item->setToolTip("<p>" + title.toHtmlEscaped() + "</p>");
        item->setData(NumberRole, page < 0 ? number : "·");
        item->setData(IsPageRole, page >= 0);
        item->setData(IsHereRole, isOpen && page < 0);
        m_entries.push_back({&document, page});
    }
}

void CourseList::showPlace(const Document &document, int page)
{
    m_list->clear();
    m_entries.clear();
    if (Document *file = m_documents.file())
        add(*file, "▸", file == &document);
    for (Document *lesson : m_documents.listed()) {
        const qsizetype number = course::lessonIds().indexOf(lesson->lesson().id) + 1;
        add(*lesson, number > 0 ? QLocale().toString(number) : "▸", lesson == &document);
    }
    if (const QString folder = preferences::lessonFolder(); !folder.isEmpty()) {
        for (const QFileInfo &file :
             QDir(folder).entryInfoList({"*.plab"}, QDir::Files, QDir::Name)) {
            (new QListWidgetItem(file.completeBaseName(), m_list))->setData(NumberRole, "▹");
            m_entries.push_back({nullptr, -1, file.filePath()});
        }
    }
    for (int row = 0; row < int(m_entries.size()); ++row) {
        if (m_entries[row].document == &document
            && m_entries[row].page == (document.pageCount() > 1 ? page : -1)) {
            m_list->item(row)->setData(IsHereRole, true);
            m_list->setCurrentRow(row);
        }
    }
    refreshTicks();
    const QString name = m_documents.student().isEmpty() ? Tr::tr("Guest") : m_documents.student();
    m_student->setText(
        fontMetrics()
            .elidedText(Tr::tr("Progress: %1").arg(name), Qt::ElideRight, width() - 60)
            .replace(u'&', "&&"));
}

void CourseList::refreshTicks()
{
    for (int row = 0; row < int(m_entries.size()); ++row) {
        QListWidgetItem &item = *m_list->item(row);
        const bool done = m_entries[row].document
                          && m_documents.isDone(*m_entries[row].document, m_entries[row].page);
        if (item.data(IsDoneRole) == done)
            continue;
        const bool isForMarking = done && m_entries[row].document->lesson().assignment;
        item.setData(IsForMarkingRole, isForMarking);
        item.setData(IsDoneRole, done);
        item.setData(Qt::AccessibleTextRole, isForMarking ? Tr::tr("%1, answered").arg(item.text())
                                             : done       ? Tr::tr("%1, done").arg(item.text())
                                                          : item.text());
    }
}

} // namespace plab
