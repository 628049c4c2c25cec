#include "importdialog.h"

#include "dialogs.h"
#include "sandbox/building.h"
#include "theme.h"
#include "tr.h"
#include "workers.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QHeaderView>
#include <QLabel>
#include <QListWidget>
#include <QProgressBar>
#include <QPushButton>
#include <QSpinBox>
#include <QTableWidget>
#include <QtConcurrentRun>

namespace plab {

namespace {

constexpr int kPreviewRows = 50;

QString summary(const Reading &reading)
{
    const QString target =
        reading.classes.isEmpty()
            ? Tr::tr("The target is a quantity to fit.")
            : Tr::tr("The target has %n class(es): %1.", nullptr, int(reading.classes.size()))
                  .arg(reading.classes.join(", ").left(200));
    const QString skipped =
        reading.skipped == 0
            ? Tr::tr("No row is left out.")
            : Tr::tr("Left out for a missing value: %Ln row(s).", nullptr, reading.skipped);
    return QStringList{Tr::tr("Kept: %Ln row(s).", nullptr, reading.values.rows()), skipped, target}
        .join(u' ');
}

} // namespace

ImportDialog::ImportDialog(QByteArray bytes, const QString &name, Setup base, QWidget *parent)
    : QDialog(parent), m_bytes(std::move(bytes)), m_base(std::move(base)),
      m_preview(new QTableWidget(this)), m_report(new QLabel(this)),
      m_progress(new QProgressBar(this))
{
    setWindowTitle(Tr::tr("Import: %1").arg(name));
    m_preview->setAccessibleName(Tr::tr("The table’s first rows"));
    m_preview->setEditTriggers(QAbstractItemView::NoEditTriggers);
    m_preview->setTabKeyNavigation(false);
    m_preview->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 6);
    m_report->setObjectName("report");
    m_report->setTextFormat(Qt::PlainText);
    m_report->setWordWrap(true);
    m_report->setMinimumHeight(2 * fontMetrics().height());
    m_progress->setAccessibleName(Tr::tr("Reading the table"));
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Cancel, this);
    m_import = buttons->addButton(Tr::tr("I&mport"), QDialogButtonBox::AcceptRole);
    m_import->setObjectName("import");
    makePrimary(*m_import);

    auto *top = new QHBoxLayout;
    top->setSpacing(14);
    top->addWidget(m_preview, 2);
    top->addLayout(createChoices(), 1);
    auto *foot = new QHBoxLayout;
    foot->addWidget(m_progress, 1);
    foot->addWidget(buttons, 1);
    auto *layout = new QVBoxLayout(this);
    layout->addLayout(top, 1);
    layout->addWidget(m_report);
    layout->addLayout(foot);
    resize(QSizeF(64, 38).toSize() * fontInfo().pixelSize());
    scrollIfTooLarge(*this);

    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(&m_reading, &QFutureWatcherBase::progressValueChanged, m_progress,
            &QProgressBar::setValue);
    connect(&m_reading, &QFutureWatcherBase::resultReadyAt, this,
            [this] { show(m_reading.result()); });
    read();
}

ImportDialog::~ImportDialog()
{
    m_reading.cancel();
}

QLayout *ImportDialog::createChoices()
{
    auto *form = new QFormLayout;
    const auto addChoice = [this, form](const char *name, const QString &label,
                                        const QStringList &items) {
        auto *box = new QComboBox(this);
        box->setObjectName(name);
        box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        box->setMinimumContentsLength(14);
        box->addItems(items);
        form->addRow(label, box);
        return box;
    };
    m_target = addChoice("target", Tr::tr("&Target"), {});
    connect(m_target, &QComboBox::activated, this, [this] {
        m_options.target = m_target->currentText();
        m_options.inputs.reset();
        read();
    });
    m_inputs = new QListWidget(this);
    m_inputs->setObjectName("inputs");
    form->addRow(Tr::tr("&Inputs"), m_inputs);
    connect(m_inputs, &QListWidget::itemChanged, this, [this] {
        m_options.inputs.emplace();
        for (int row = 0; row < m_inputs->count(); ++row) {
            if (m_inputs->item(row)->checkState() == Qt::Checked)
                *m_options.inputs << m_inputs->item(row)->text();
        }
        read();
    });
    m_standardise = new QCheckBox(Tr::tr("&Standardise the inputs"), this);
    m_standardise->setChecked(true);
    m_standardise->setToolTip(
        Tr::tr("Shifts and scales each input to mean 0 and spread 1 on the training rows."));
    form->addRow(m_standardise);
    connect(m_standardise, &QCheckBox::toggled, this, &ImportDialog::read);
    m_testShare = new QSpinBox(this);
    m_testShare->setRange(0, 90);
    m_testShare->setSuffix("%");
    form->addRow(Tr::tr("&For testing"), m_testShare);
    connect(m_testShare, &QSpinBox::valueChanged, this, &ImportDialog::read);

    const QString detect = Tr::tr("As the table shows");
    connect(addChoice("header", Tr::tr("&Header"),
                      {detect, Tr::tr("First row is names"), Tr::tr("First row is data")}),
            &QComboBox::activated, this, [this](int index) {
                m_options.header = Header(index);
                rereadLayout();
            });
    connect(
        addChoice("decimal", Tr::tr("&Decimal mark"), {detect, Tr::tr("Point"), Tr::tr("Comma")}),
        &QComboBox::activated, this, [this](int index) {
            m_options.decimalMark = DecimalMark(index);
            read();
        });
    QComboBox *encoding =
        addChoice("encoding", Tr::tr("&Encoding"),
                  {"Unicode", "windows-1252", "windows-1250", "windows-1251", "macintosh",
                   "GB18030", "Big5", "Shift_JIS", "EUC-KR", "UTF-16LE"});
    encoding->setEditable(true);
    connect(encoding, &QComboBox::activated, this, [this, encoding](int index) {
        m_options.encoding = index == 0 ? QString() : encoding->currentText();
        rereadLayout();
    });
    return form;
}

void ImportDialog::rereadLayout()
{
    m_table.reset();
    m_options.target.clear();
    m_options.inputs.reset();
    read();
}

void ImportDialog::read()
{
    m_import->setEnabled(false);
    m_progress->setValue(0);
    m_progress->show();
    m_reading.cancel();
    m_reading.setFuture(
        QtConcurrent::run(workers(), [bytes = m_bytes, table = m_table, options = m_options,
                                      base = m_base, standardise = m_standardise->isChecked(),
                                      test = m_testShare->value()](QPromise<Attempt> &promise) {
            promise.setProgressRange(0, 100);
            const auto pulseFrom = [&promise](int start) {
                return [&promise, start](double share) {
                    promise.setProgressValue(start + int(50 * share));
                    if (promise.isCanceled())
                        throw Error({});
                };
            };
            Attempt attempt{table};
            try {
                if (!attempt.table)
                    attempt.table = std::make_shared<const Table>(bytes, options, pulseFrom(0));
                const Reading reading = attempt.table->read(options, pulseFrom(50));
                attempt.setup = withTable(base, reading, standardise, test);
                attempt.report = summary(reading);
            } catch (const Error &error) {
                attempt.report = error.message();
            }
            promise.addResult(attempt);
        }));
}

void ImportDialog::show(const Attempt &attempt)
{
    m_progress->hide();
    m_report->setText(attempt.report);
    QPalette colours = palette();
    colours.setColor(QPalette::WindowText,
                     attempt.setup ? styleOf(*this).ink : styleOf(*this).wrong);
    m_report->setPalette(colours);
    m_import->setEnabled(attempt.setup.has_value());
    m_setup = attempt.setup.value_or(m_base);

    const QSignalBlocker blocker(m_inputs);
    if (std::exchange(m_table, attempt.table) != attempt.table || !m_table) {
        m_preview->setRowCount(0);
        m_preview->setColumnCount(0);
        m_target->clear();
        m_inputs->clear();
        if (m_table)
            showColumns(*m_table);
    }
    if (!m_table)
        return;
    const QStringList inputs = m_table->inputsFor(m_options);
    m_target->setCurrentText(m_table->targetFor(m_options));
    for (int row = 0; row < m_inputs->count(); ++row) {
        QListWidgetItem &item = *m_inputs->item(row);
        item.setCheckState(inputs.contains(item.text()) ? Qt::Checked : Qt::Unchecked);
        const bool canBeInput =
            m_table->columns()[row].isNumeric && item.text() != m_target->currentText();
        item.setFlags(item.flags().setFlag(Qt::ItemIsEnabled, canBeInput));
    }
}

void ImportDialog::showColumns(const Table &table)
{
    QStringList names;
    std::ranges::transform(table.columns(), std::back_inserter(names), &Table::Column::name);
    m_target->addItems(names);
    m_inputs->addItems(names);
    m_preview->setColumnCount(int(names.size()));
    m_preview->setHorizontalHeaderLabels(names);
    m_preview->setRowCount(std::min(table.rows(), kPreviewRows));
    for (int row = 0; row < m_preview->rowCount(); ++row) {
        for (int column = 0; column < m_preview->columnCount(); ++column)
            m_preview->setItem(row, column, new QTableWidgetItem(table.text(row, column).left(40)));
    }
    m_preview->resizeColumnsToContents();
}

} // namespace plab
