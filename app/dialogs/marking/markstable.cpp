#include "app/dialogs/marking/markstable.h"

#include "lessons/base/markup.h"
#include "lessons/tasks/marking/review.h"
#include "lessons/widgets/theme.h"

namespace plab {

namespace {

QString asTip(const QString &text)
{
    return text.isEmpty() ? text : "<p>" + text.toHtmlEscaped() + "</p>";
}

} // namespace

QString nameOfRow(const MarkSheet::Row &row)
{
    return row.name.isEmpty() ? row.shortName : row.name;
}

MarksTable::MarksTable(const ClassMarking &marking, QWidget *parent)
    : QAbstractTableModel(parent), m_marking(marking), m_style(styleOf(*parent))
{
    connect(&marking, &ClassMarking::sheetReplaced, this, [this] {
        beginResetModel();
        endResetModel();
    });
}

int MarksTable::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : int(m_marking.sheet().rows().size());
}

int MarksTable::columnCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : FirstTask + int(m_marking.sheet().columns().size()) + 1;
}

MarksTable::Entry MarksTable::taskEntry(const MarkSheet::Row &row, int task) const
{
    if (row.finalMarks.empty()
        || (row.standing == Standing::Replaced && !row.finalMarks[task].points))
        return {.order = -2.0};
    const MarkSheet::FinalMark &mark = row.finalMarks[task];
    if (!mark.points)
        return {Tr::tr("to mark"), -1.0, m_style.accent, true};
    const double most = m_marking.sheet().columns()[task].points;
    QStringList tip{mark.comment};
    if (mark.isTeachers)
        tip.prepend(Tr::tr("You gave this mark."));
    else if (!row.marks[task].isAnswered)
        tip.prepend(Tr::tr("No answer."));
    return {pointsText(*mark.points) + (mark.isTeachers ? " ✎" : ""), *mark.points,
            !row.marks[task].isAnswered || most == 0 ? m_style.muted
            : *mark.points >= most                   ? m_style.right
            : *mark.points == 0                      ? m_style.wrong
                                                     : m_style.ink,
            false, tip.join(u' ').trimmed()};
}

MarksTable::Entry MarksTable::entryAt(const QModelIndex &index) const
{
    const MarkSheet &sheet = m_marking.sheet();
    const MarkSheet::Row &row = sheet.rows()[index.row()];
    const bool counts = row.standing == Standing::Counts;
    Entry entry;
    if (index.column() == Student) {
        entry = {.text = nameOfRow(row), .order = nameOfRow(row), .tip = row.shortName};
    } else if (index.column() == Total && !row.score) {
        entry = {row.standing == Standing::Missing ? Tr::tr("missing") : Tr::tr("unreadable"),
                 -1.0};
    } else if (index.column() == Total && row.standing == Standing::Replaced) {
        entry = {Tr::tr("set aside"), -2.0};
    } else if (index.column() == Total) {
        entry = {
            pointsText(row.total()) + (row.unmarked() > 0 ? " + ?" : ""), row.total(), {}, true};
    } else if (index.column() == columnCount() - 1) {
        const QString notes = sheet.notesOn(row, true).join(u' ');
        entry = {.text = notes, .order = notes, .tip = notes};
    } else {
        entry = taskEntry(row, index.column() - FirstTask);
    }
    if (!counts)
        entry.colour = row.standing == Standing::Undecided || row.standing == Standing::Unreadable
                           ? m_style.wrong
                           : m_style.muted;
    return entry;
}

QVariant MarksTable::data(const QModelIndex &index, int role) const
{
    const bool isText = index.column() == Student || index.column() == columnCount() - 1;
    switch (role) {
    case Qt::DisplayRole: return entryAt(index).text.simplified();
    case kSortRole: return entryAt(index).order;
    case Qt::ToolTipRole: return asTip(entryAt(index).tip);
    case Qt::FontRole: return QFont(m_style.scaledFont(1, entryAt(index).isBold));
    case Qt::TextAlignmentRole:
        return int(Qt::AlignVCenter | (isText ? Qt::AlignLeading : Qt::AlignHCenter));
    case Qt::ForegroundRole: {
        const QColor colour = entryAt(index).colour;
        return colour.isValid() ? colour : m_style.ink;
    }
    default: return {};
    }
}

QVariant MarksTable::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || (role != Qt::DisplayRole && role != Qt::ToolTipRole))
        return {};
    const MarkSheet &sheet = m_marking.sheet();
    QString text = section == Student ? Tr::tr("Student") : Tr::tr("Notes");
    if (section == Total) {
        text = Tr::tr("Total") + u'\n' + pointsInWords(sheet.outOf());
    } else if (section >= FirstTask && section < columnCount() - 1) {
        const MarkSheet::Column &task = sheet.columns()[section - FirstTask];
        const QString title = markup::toPlain(task.title).simplified();
        text = (role == Qt::ToolTipRole
                    ? title
                    : QFontMetrics(m_style.font)
                          .elidedText(title, Qt::ElideRight, int(150 * m_style.unit())))
               + u'\n' + pointsInWords(task.points);
    }
    return role == Qt::ToolTipRole ? asTip(text) : text;
}

} // namespace plab
