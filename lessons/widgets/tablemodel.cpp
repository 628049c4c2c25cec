#include "lessons/widgets/tablemodel.h"

#include "lessons/base/error.h"
#include "lessons/base/markup.h"
#include "lessons/base/numberinput.h"
#include "lessons/base/tr.h"

#include <array>

namespace plab {

namespace {

QString whyNotEditable(const Cell &cell)
{
    if (cell.focus.weight) {
        return cell.value ? Tr::tr("This weight is locked, so it cannot be changed.")
                          : Tr::tr("This weight is hidden, so it cannot be changed.");
    }
    return cell.value || cell.text == u'?'
               ? Tr::tr("This value is locked or computed, so it cannot be changed.")
               : Tr::tr("This cell has no number to change.");
}

} // namespace

TableModel::TableModel(Experiment &experiment, const TableFigure &figure, QObject *parent)
    : QAbstractTableModel(parent), m_experiment(experiment), m_figure(figure),
      m_size(figure.dimensions(*experiment.snapshot()))
{}

int TableModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : m_size.height() - 1;
}

int TableModel::columnCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : m_size.width();
}

Cell TableModel::cell(int row, int column) const
{
    // The view can ask between a change of shape and the reset that announces it.
    const QSize size = m_figure.dimensions(*m_experiment.snapshot());
    if (column < 0 || column >= size.width() || row + 1 >= size.height())
        return {};
    return m_figure.cell(m_experiment.readout(), row + 1, column);
}

QVariant TableModel::data(const QModelIndex &index, int role) const
{
    if (role == Qt::DisplayRole)
        return markup::toPlain(cell(index).text);
    if (role == Qt::EditRole) {
        const std::optional<double> value = cell(index).value;
        return value ? m_experiment.format().exact(*value) : QString();
    }
    if (role == Qt::AccessibleTextRole) {
        const Cell shown = cell(index);
        return markup::toSpoken(shown.spoken.isEmpty() || shown.text.isEmpty()
                                    ? shown.spoken + shown.text
                                    : Tr::tr("%1: %2").arg(shown.spoken, shown.text));
    }
    if (role == Qt::ToolTipRole && cell(index).isEditable) {
        return markup::toPlain(cell(index).spoken).toHtmlEscaped() + "<br/>"
               + Tr::tr("Type a number. To nudge it, press Ctrl+↑ or Ctrl+↓, or select the cell "
                        "and then drag it up or down.")
               + u' ' + Tr::tr("Tab goes to the next cell, and Ctrl+Tab leaves the table.");
    }
    return {};
}

QVariant TableModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation == Qt::Horizontal && role == Qt::DisplayRole)
        return markup::toPlain(cell(-1, section).text);
    if (orientation == Qt::Horizontal && role == Qt::AccessibleTextRole)
        return markup::toSpoken(cell(-1, section).text);
    return {};
}

Qt::ItemFlags TableModel::flags(const QModelIndex &index) const
{
    const Cell shown = cell(index);
    if (shown.tone == Cell::Tone::Heading)
        return {};
    return Qt::ItemIsEnabled | Qt::ItemIsSelectable
           | (shown.isEditable ? Qt::ItemIsEditable : Qt::NoItemFlags);
}

void TableModel::refresh(bool isEditing)
{
    const QSize size = m_figure.dimensions(*m_experiment.snapshot());
    if (size != m_size) {
        beginResetModel();
        m_size = size;
        endResetModel();
    } else if (!isEditing) {
        emit dataChanged(index(0, 0), index(rowCount() - 1, columnCount() - 1), {Qt::DisplayRole});
    }
}

QModelIndex TableModel::editableAfter(const QModelIndex &from, int direction) const
{
    // So that a key press does not wait for every cell of a long table that is locked.
    constexpr int kMostSearched = 20'000;
    const int width = columnCount();
    const int count = rowCount() * width;
    int at = from.isValid() ? from.row() * width + from.column() : direction > 0 ? -1 : count;
    for (int left = kMostSearched; left > 0; --left) {
        at += direction;
        if (at < 0 || at >= count)
            break;
        if (cell(at / width, at % width).isEditable)
            return index(at / width, at % width);
    }
    return {};
}

QModelIndex TableModel::editableBelow(const QModelIndex &from, int direction) const
{
    const auto distance = [&from](const QModelIndex &to) {
        return std::abs(to.column() - from.column());
    };
    QModelIndex nearest =
        editableAfter(from.siblingAtColumn(direction > 0 ? columnCount() - 1 : 0), direction);
    for (QModelIndex next = nearest; next.isValid() && next.row() == nearest.row();
         next = editableAfter(next, direction)) {
        if (distance(next) < distance(nearest))
            nearest = next;
    }
    return nearest;
}

void TableModel::requireEditable(const QModelIndex &index) const
{
    if (const Cell shown = cell(index); !shown.isEditable)
        throw Error(whyNotEditable(shown));
}

void TableModel::apply(std::span<const CellValue> values, const QString &description,
                       const QString &gesture)
{
    if (const std::optional<View> view = m_figure.viewWith(*m_experiment.snapshot(), values))
        return m_experiment.setView(*view, description, gesture);
    m_experiment.edit(m_figure.withValues(m_experiment.readout(), values), description, gesture);
}

void TableModel::enter(const QModelIndex &index, const QString &text)
{
    requireEditable(index);
    apply(std::array{CellValue{index.row() + 1, index.column(), parseNumber(text)}},
          Tr::tr("Change %1").arg(markup::toPlain(cell(index).spoken)));
}

void TableModel::nudge(const QModelIndex &index, double from, int notches, const QString &gesture)
{
    requireEditable(index);
    CellValue value{index.row() + 1, index.column(), from};
    value.value = m_figure.nudgedValue(*m_experiment.snapshot(), value, notches);
    apply(std::array{value}, Tr::tr("Change %1").arg(markup::toPlain(cell(index).spoken)), gesture);
}

// Headings and computed columns are stepped over, as they are not part of a copied block.
std::optional<std::vector<CellValue>> TableModel::placed(const Rows &block, int top, int left) const
{
    std::vector<CellValue> values;
    int row = top;
    for (const std::vector<double> &numbers : block) {
        while (row < rowCount() && cell(row, 0).tone == Cell::Tone::Heading)
            ++row;
        int column = left;
        for (const double number : numbers) {
            while (column < columnCount() && !cell(row, column).isEditable
                   && !cell(row, column).focus.weight)
                ++column;
            if (column == columnCount())
                return std::nullopt;
            values.push_back({row + 1, column++, number});
        }
        ++row;
    }
    return values;
}

void TableModel::paste(const QModelIndex &corner, const QString &text)
{
    const int top = std::max(0, corner.row());
    // The first column only names the rows.
    const int left = std::max(1, corner.column());
    const bool isWeight = cell(top, left).focus.weight.has_value();
    if (!isWeight)
        requireEditable(index(top, left));
    const NumberBlock block = parseBlock(text);
    std::optional<std::vector<CellValue>> values = placed(block.rows, top, left);
    // A neuron's whole row may be pasted on any of its cells; a vector of targets runs downwards.
    if (!values && isWeight && block.rows.size() == 1) {
        values = placed(block.rows, top, 0);
    } else if (!values && (block.isVector || (block.rows.size() == 1 && columnCount() == 2))) {
        Rows column;
        for (const double number : block.rows.front())
            column.push_back({number});
        values = placed(column, top, left);
    }
    if (!values) {
        throw Error(Tr::tr("A block of %1 × %2 numbers does not fit from this cell.")
                        .arg(block.rows.size())
                        .arg(block.rows.front().size()));
    }
    // A block may cover a locked weight with the value that it has, but never a hidden one.
    for (const CellValue &value : *values) {
        const Cell covered = cell(value.row - 1, value.column);
        if (!covered.isEditable && covered.value != value.value) {
            throw Error(values->size() == 1 ? whyNotEditable(covered)
                        : covered.value     ? Tr::tr("That would change a locked weight.")
                                            : Tr::tr("That would change a hidden weight."));
        }
    }
    apply(*values, Tr::tr("Paste"));
}

QString TableModel::copy(const QModelIndexList &indexes) const
{
    std::map<int, std::map<int, QString>> texts;
    for (const QModelIndex &index : indexes) {
        if (cell(index).value)
            texts[index.row()][index.column()] = data(index, Qt::EditRole).toString();
    }
    QStringList lines;
    for (const auto &row : texts) {
        QStringList cells;
        for (const auto &entry : row.second)
            cells << entry.second;
        lines << cells.join(u'\t');
    }
    return lines.join(u'\n');
}

} // namespace plab
