#pragma once

#include "data/matrix.h"
#include "error.h"
#include "records.h"

#include <QStringList>

#include <optional>

namespace plab {

enum class Header { Detect, Present, Absent };
enum class DecimalMark { Detect, Point, Comma };

struct TableOptions
{
    QString encoding;
    Header header = Header::Detect;
    DecimalMark decimalMark = DecimalMark::Detect;
    QString target;                    // by default the last column
    std::optional<QStringList> inputs; // by default the other numeric columns
};

// The rows that a table keeps, as numbers.
struct Reading
{
    QStringList inputs;
    QString target;
    QStringList classes; // in order of first appearance; empty for a quantity
    Matrix values;
    std::vector<double> labels; // an index into classes, or the quantity
    int skipped = 0;
};

// A user's table, with its header found. Everything here throws Error, naming row and column.
class Table
{
public:
    struct Column
    {
        QString name;
        bool isNumeric = false;
        bool isIndex = false; // the unnamed first column that pandas and R write
    };

    Table(const QByteArray &bytes, const TableOptions &options, const Pulse &pulse = {});

    const std::vector<Column> &columns() const { return m_columns; }
    int rows() const { return m_records.count() - m_firstRow; }
    QString text(int row, int column) const;

    QString targetFor(const TableOptions &options) const;
    QStringList inputsFor(const TableOptions &options) const;
    Reading read(const TableOptions &options, const Pulse &pulse = {}) const;

private:
    Table(QByteArray text, Header header, const Pulse &pulse);

    void findHeader(Header header, int width);
    bool looksLikeHeader(int row) const;
    bool hasRowNames(int row) const;
    void nameColumns(int headerRow, int shift);
    void checkRows(int width) const;
    int indexOf(const QString &name) const;
    Error faultAt(int row, int column, const QString &cause) const;
    DecimalMark evidenceIn(int column) const;
    DecimalMark markFor(int column) const;
    std::vector<double> numbersOf(int column, const std::vector<int> &rows, DecimalMark mark) const;
    void readLabels(Reading &reading, int column, const std::vector<int> &rows,
                    DecimalMark mark) const;

    char m_separator;
    Records m_records;
    int m_firstRow = 0;
    std::vector<Column> m_columns;
};

} // namespace plab
