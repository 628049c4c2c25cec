#pragma once

// Reads a user's table in four steps, each with a file of its own:
//   cells     text, ARFF or a workbook becomes Records (cellreader.h)
//   layout    titles, the header, units and totals are found (tablelayout.cpp)
//   columns   each gets a kind, and the target and inputs are chosen (tablecolumns.cpp)
//   reading   the chosen columns become numbers and classes (tablereading.cpp)

#include "core/data/matrix.h"
#include "lessons/base/numberformat.h"
#include "lessons/files/tables/records.h"
#include "lessons/files/tables/tablequestion.h"

#include <QStringList>

#include <optional>

namespace plab {

enum class Header { Detect, Present, Absent };
enum class TargetKind { Detect, Class, Quantity };

struct TableOptions
{
    QString encoding;
    Header header = Header::Detect;
    DecimalMark decimalMark = DecimalMark::Detect;
    QStringList targets; // one column, or several one-hot ones; none to let the table choose
    std::optional<QStringList> inputs;
    TargetKind targetKind = TargetKind::Detect;
    QString sheet; // of a workbook; by default the first that holds a table
};

// The rows that a table keeps, as numbers.
struct Reading
{
    struct OmittedColumn
    {
        QString name;
        QString why;
    };
    struct OmittedRow
    {
        int line; // as a spreadsheet counts
        QString why;
    };

    QStringList inputs; // a column of text gives one for each of its values
    QString target;
    QStringList classes; // in order of first appearance; empty for a quantity
    Matrix values;
    std::vector<double> labels; // an index into classes, or the quantity
    int inputColumns = 0;
    bool isOneHot = false;         // the target is several columns
    bool isFirstClassHigh = false; // the first of two classes is the larger number, or "yes"
    int skipped = 0;               // rows with a missing value
    std::vector<OmittedColumn> omittedColumns;
    std::vector<OmittedRow> omittedRows;
    QStringList suggestedTarget; // columns that may be the target that the user meant
};

// Everything here throws Error, naming row and column.
class Table
{
public:
    enum class Kind {
        Empty,
        Numbers, // with at most a typo or two
        Truths,  // yes and no, TRUE and FALSE
        Mixed,   // numbers and words, as ticket codes are
        Text
    };

    struct Column
    {
        QString name;
        bool isNamed = false;
        Kind kind = Kind::Empty;
        bool isSparse = false; // mostly missing
        bool isIdentifier = false;
        bool isConstant = false;
        bool isSplit = false; // marks each row as for training or for testing
    };

    Table(const QByteArray &bytes, const TableOptions &options,
          const ReportProgress &reportProgress = {});

    const std::vector<Column> &columns() const { return m_columns; }
    int rows() const { return m_endRow - m_firstRow; }
    QString text(int row, int column) const;

    // Two or more columns at the end, of which exactly one is 1 in every row; else none.
    const QStringList &oneHotColumns() const { return m_oneHot; }
    QStringList targetsFor(const TableOptions &options) const;
    QStringList inputsFor(const TableOptions &options) const;

    Reading read(const TableOptions &options, const ReportProgress &reportProgress = {}) const;

private:
    int width() const { return int(m_columns.size()); }
    // Rows count from the first row of data.
    std::string_view cell(int row, int column) const
    {
        return m_records.cell(m_firstRow + row, column);
    }
    CellNumber number(int row, int column) const
    {
        return m_records.number(m_firstRow + row, column);
    }
    bool isMissingAt(int row, int column) const;
    int indexOf(const QString &name) const;

    void dropClosingRows();
    void findHeader(Header header);
    bool looksLikeHeader(int row) const;
    bool wordsLookLikeHeader(int row) const;
    bool numbersLookLikeHeader(int row) const;
    void dropUnitsRow();
    bool hasRowNames(int row) const;
    QStringList namesInComment() const;
    void nameColumns(const QStringList &given);
    void checkRows() const;

    void findKinds(int firstRow);
    void findRoles();
    bool isIdentifier(int column) const;
    bool isConstant(int column) const;
    bool isSplit(int column) const;
    QStringList findOneHot() const;
    bool looksLikeClasses(int column) const;
    bool hasRecurringClasses(int column) const;
    int usualTarget() const;
    bool isUsualInput(const Column &column, const QStringList &targets) const;
    QString whyLeftOut(const Column &column, const TableOptions &options) const;
    QStringList suggestTarget(const Reading &reading) const;

    QString placeOf(int row, int column) const;
    Error faultAt(int row, int column, const QString &cause) const;
    std::vector<int> completeRows(const std::vector<int> &columns, Reading &reading) const;
    DecimalMark evidenceIn(int column) const;
    DecimalMark markFor(int column, int ambiguousRow) const;
    std::vector<double> numbersOf(int column, const std::vector<int> &rows, DecimalMark mark) const;
    void readInputs(Reading &reading, const std::vector<int> &columns, const std::vector<int> &rows,
                    DecimalMark mark, const ReportProgress &reportProgress) const;
    void readTarget(Reading &reading, int column, const std::vector<int> &rows,
                    const TableOptions &options) const;
    void readOneHot(Reading &reading, const std::vector<int> &columns,
                    const std::vector<int> &rows) const;

    Records m_records;
    int m_firstRow = 0;
    int m_endRow = 0;
    bool m_hasUnitsRow = false; // just above the first row
    std::vector<Column> m_columns;
    QStringList m_oneHot;
};

} // namespace plab
