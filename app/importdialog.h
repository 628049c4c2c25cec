#pragma once

#include "learning/setup.h"
#include "table/table.h"

#include <QDialog>
#include <QFutureWatcher>

class QCheckBox;
class QComboBox;
class QLabel;
class QListWidget;
class QProgressBar;
class QPushButton;
class QSpinBox;
class QTableWidget;

namespace plab {

// Previews a table, lets the user say how to read it, and makes a setup of it. Reading happens
// on a worker, and starts again whenever a choice changes.
class ImportDialog : public QDialog
{
public:
    ImportDialog(QByteArray bytes, const QString &name, Setup base, QWidget *parent);
    ~ImportDialog() override;

    // Valid once the dialog is accepted.
    const Setup &setup() const { return m_setup; }

private:
    struct Attempt
    {
        std::shared_ptr<const Table> table;
        std::optional<Setup> setup;
        QString report;
    };

    QLayout *createChoices();
    void rereadLayout();
    void read();
    void show(const Attempt &attempt);
    void showColumns(const Table &table);

    QByteArray m_bytes;
    Setup m_base;
    Setup m_setup;
    TableOptions m_options;
    std::shared_ptr<const Table> m_table;
    QFutureWatcher<Attempt> m_reading;

    QTableWidget *m_preview;
    QListWidget *m_inputs = nullptr;
    QComboBox *m_target = nullptr;
    QCheckBox *m_standardise = nullptr;
    QSpinBox *m_testShare = nullptr;
    QLabel *m_report;
    QProgressBar *m_progress;
    QPushButton *m_import;
};

} // namespace plab
