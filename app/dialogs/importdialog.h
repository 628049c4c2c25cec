#pragma once

// The dialog that opens when the user opens, drops or pastes a table.

#include "lessons/base/backgroundjob.h"
#include "lessons/files/tables/tablesetup.h"

#include <QDialog>

class QCheckBox;
class QComboBox;
class QFormLayout;
class QLabel;
class QListWidget;
class QProgressBar;
class QPushButton;
class QSpinBox;

namespace plab {

class ImportPreview;

// Shows how a table is understood, lets the user say otherwise, and makes a setup of it. Reading
// happens on a worker, and starts again whenever a choice changes.
class ImportDialog : public QDialog
{
public:
    ImportDialog(QByteArray bytes, const QString &name, QWidget *parent);

    // Valid once the dialog is accepted.
    const Setup &setup() const { return *m_shown.setup; }

private:
    // As far as the table could be read.
    struct Attempt
    {
        QStringList sheets;
        QString usualSheet;
        std::shared_ptr<const Table> table;
        std::shared_ptr<const Reading> reading;
        std::optional<Setup> setup;
        QString problem;
        std::optional<TableQuestion::Topic> question;
    };

    // A button that answers a question, or picks another target, with one press.
    struct Offer
    {
        QString text;
        std::function<void()> take;
    };

    static Attempt attempt(Attempt known, const QByteArray &bytes, const TableOptions &options,
                           const ImportChoices &choices, const ReportProgress &reportProgress);

    QComboBox *addChoice(const char *name, const QString &label, const QStringList &items,
                         const std::function<void(int)> &choose);
    void addColumnChoices();
    void addLearningChoices();
    void addFileChoices();
    QLayout *createReport();
    void chooseTargets(const QStringList &targets);
    void rereadLayout();
    void read();
    void show(const Attempt &attempt);
    void showColumns(const Table &table);
    void showReport();
    std::vector<Offer> offers();
    void showOffers();

    QByteArray m_bytes;
    TableOptions m_options;
    ImportChoices m_choices;
    Attempt m_shown;
    BackgroundJob<Attempt> m_reading;

    QFormLayout *m_form = nullptr;
    ImportPreview *m_preview = nullptr;
    QComboBox *m_sheet = nullptr;
    QComboBox *m_target = nullptr;
    QComboBox *m_targetKind = nullptr;
    QComboBox *m_header = nullptr;
    QComboBox *m_decimalMark = nullptr;
    QComboBox *m_encoding = nullptr;
    QListWidget *m_inputs = nullptr;
    QCheckBox *m_standardiseTarget = nullptr;
    QSpinBox *m_testShare = nullptr;
    QLabel *m_report = nullptr;
    QLabel *m_classes = nullptr;
    QListWidget *m_leftOut = nullptr;
    std::array<QPushButton *, 2> m_offers{};
    QProgressBar *m_progress = nullptr;
    QPushButton *m_import = nullptr;
};

} // namespace plab
