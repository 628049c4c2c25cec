#include "app/dialogs/importdialog.h"

#include "app/dialogs/commondialogs.h"
#include "app/dialogs/importpreview.h"
#include "lessons/base/bounds.h"
#include "lessons/base/tr.h"
#include "lessons/files/tables/xlsx.h"
#include "lessons/widgets/focusring.h"
#include "lessons/widgets/screenreader.h"
#include "lessons/widgets/theme.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QListWidget>
#include <QProgressBar>
#include <QPushButton>
#include <QSpinBox>

#include <cmath>

namespace plab {
namespace {

QString classesInWords(const QStringList &classes)
{
    constexpr int kLongestName = 24;
    QStringList names = classes.mid(0, bounds::kClasses);
    for (QString &name : names)
        name = name.size() > kLongestName ? name.left(kLongestName) + u'…' : name;
    if (names.size() < classes.size())
        names << "…";
    return Tr::tr("The classes: %1").arg(names.join(", ").simplified());
}

// A line for each column that is left out, and for each reason to leave rows out.
QStringList omissionsOf(const Reading &reading)
{
    constexpr int kMostNamed = 8;
    QStringList lines;
    for (const Reading::OmittedColumn &column : reading.omittedColumns)
        lines << Tr::tr("The column %1 is left out. %2").arg(quoted(column.name), column.why);
    std::map<QString, QStringList> rows;
    for (const Reading::OmittedRow &row : reading.omittedRows)
        rows[row.why] << QString::number(row.line);
    for (const auto &[why, numbers] : rows) {
        const QString list =
            numbers.mid(0, kMostNamed).join(", ") + (numbers.size() > kMostNamed ? ", …" : "");
        lines
            << Tr::tr("%Ln row(s) left out (%1). %2", nullptr, int(numbers.size())).arg(list, why);
    }
    return lines;
}

} // namespace

ImportDialog::ImportDialog(QByteArray bytes, const QString &name, QWidget *parent)
    : QDialog(parent), m_bytes(std::move(bytes)),
      m_reading([this](int percent) { m_progress->setValue(percent); }), m_form(new QFormLayout),
      m_preview(new ImportPreview(this)), m_progress(new QProgressBar(this))
{
    setWindowTitle(Tr::tr("Import: %1").arg(name));
    m_progress->setObjectName("progress");
    m_progress->setAccessibleName(Tr::tr("Reading the table"));
    auto *left = new QVBoxLayout;
    left->addLayout(createReport());
    left->addWidget(m_preview, 1);
    left->addWidget(m_classes);
    left->addWidget(m_leftOut);
    addColumnChoices();
    addLearningChoices();
    addFileChoices();
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Cancel, this);
    m_import = buttons->addButton(Tr::tr("I&mport"), QDialogButtonBox::AcceptRole);
    m_import->setObjectName("import");
    m_import->setDefault(true);
    makePrimary(*m_import);

    auto *top = new QHBoxLayout;
    top->setSpacing(14);
    top->addLayout(left, 2);
    top->addLayout(m_form, 1);
    auto *foot = new QHBoxLayout;
    foot->addWidget(m_progress, 1);
    foot->addWidget(buttons, 1);
    auto *layout = new QVBoxLayout(this);
    layout->addLayout(top, 1);
    layout->addLayout(foot);
    resize(QSizeF(72, 42).toSize() * fontInfo().pixelSize());
    scrollIfTooLarge(*this);

    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    read();
}

QLayout *ImportDialog::createReport()
{
    m_report = new QLabel(this);
    m_report->setObjectName("report");
    m_report->setTextFormat(Qt::PlainText);
    m_report->setWordWrap(true);
    m_report->setFont(styleOf(*this).scaledFont(1.15, true));
    m_classes = new QLabel(this);
    m_classes->setObjectName("classes");
    m_classes->setTextFormat(Qt::PlainText);
    m_classes->setWordWrap(true);
    m_leftOut = new QListWidget(this);
    m_leftOut->setObjectName("left-out");
    m_leftOut->setAccessibleName(Tr::tr("What is left out"));
    m_leftOut->setWordWrap(true);
    m_leftOut->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_leftOut->hide();
    auto *buttons = new QHBoxLayout;
    for (int place = 0; place < 2; ++place) {
        buttons->addWidget(m_offers[place] = new QPushButton(this));
        m_offers[place]->setObjectName(QString("offer-%1").arg(place + 1));
        m_offers[place]->setAutoDefault(false);
        m_offers[place]->hide();
        connect(m_offers[place], &QPushButton::clicked, this,
                [this, place] { offers().at(place).take(); });
    }
    buttons->addStretch();
    auto *layout = new QVBoxLayout;
    layout->addWidget(m_report);
    layout->addLayout(buttons);
    return layout;
}

QComboBox *ImportDialog::addChoice(const char *name, const QString &label, const QStringList &items,
                                   const std::function<void(int)> &choose)
{
    auto *box = new QComboBox(this);
    box->setObjectName(name);
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box->setMinimumContentsLength(14);
    box->addItems(items);
    m_form->addRow(label, box);
    connect(box, &QComboBox::activated, this, choose);
    return box;
}

void ImportDialog::addColumnChoices()
{
    m_sheet = addChoice("sheet", Tr::tr("Sh&eet"), {}, [this](int) {
        m_options.sheet = m_sheet->currentText();
        rereadLayout();
    });
    m_form->setRowVisible(m_sheet, false);
    m_target = addChoice("target", Tr::tr("&Target"), {},
                         [this](int) { chooseTargets(m_target->currentData().toStringList()); });
    m_targetKind =
        addChoice("target-kind", Tr::tr("It is &a"),
                  {Tr::tr("Class (a category)"), Tr::tr("Quantity (a number)")}, [this](int index) {
                      m_options.targetKind = index == 0 ? TargetKind::Class : TargetKind::Quantity;
                      read();
                  });
    m_inputs = new QListWidget(this);
    m_inputs->setObjectName("inputs");
    m_form->addRow(Tr::tr("&Inputs"), m_inputs);
    connect(m_inputs, &QListWidget::itemChanged, this, [this] {
        m_options.inputs.emplace();
        for (int row = 0; row < m_inputs->count(); ++row) {
            if (m_inputs->item(row)->checkState() == Qt::Checked)
                *m_options.inputs << m_inputs->item(row)->text();
        }
        read();
    });
}

void ImportDialog::addLearningChoices()
{
    const auto addCheck = [this](const char *name, const QString &text, const QString &tip,
                                 bool &choice) {
        auto *box = new QCheckBox(text, this);
        box->setObjectName(name);
        box->setChecked(choice);
        box->setToolTip(tip);
        m_form->addRow(box);
        connect(box, &QCheckBox::toggled, this, [this, &choice](bool on) {
            choice = on;
            read();
        });
        return box;
    };
    addCheck("standardise", Tr::tr("&Standardise the inputs"),
             Tr::tr("Shifts and scales each input to mean 0 and spread 1 on the training rows."),
             m_choices.standardiseInputs);
    m_standardiseTarget = addCheck(
        "standardise-target", Tr::tr("Standardise the target too"),
        Tr::tr(
            "The network learns the scaled target. Its answers are shown in the data’s own units."),
        m_choices.standardiseTarget);
    m_testShare = new QSpinBox(this);
    m_testShare->setObjectName("test-share");
    m_testShare->setRange(0, 90);
    m_testShare->setSingleStep(5);
    m_testShare->setSuffix("%");
    m_testShare->setToolTip(Tr::tr("Share of the rows held out for testing"));
    m_form->addRow(Tr::tr("&For testing"), m_testShare);
    connect(m_testShare, &QSpinBox::valueChanged, this, [this](int percent) {
        m_choices.testPercent = percent;
        read();
    });
}

void ImportDialog::addFileChoices()
{
    const QString detect = Tr::tr("As the table shows");
    m_header = addChoice("header", Tr::tr("&Header"),
                         {detect, Tr::tr("First row is names"), Tr::tr("First row is data")},
                         [this](int index) {
                             m_options.header = Header(index);
                             rereadLayout();
                         });
    m_decimalMark = addChoice("decimal", Tr::tr("&Decimal mark"),
                              {detect, Tr::tr("Point"), Tr::tr("Comma")}, [this](int index) {
                                  m_options.decimalMark = DecimalMark(index);
                                  read();
                              });
    m_encoding = addChoice("encoding", Tr::tr("E&ncoding"),
                           {"Unicode", "windows-1252", "windows-1250", "windows-1251", "macintosh",
                            "GB18030", "Big5", "Shift_JIS", "EUC-KR", "UTF-16LE"},
                           [this](int index) {
                               m_options.encoding =
                                   index == 0 ? QString() : m_encoding->currentText();
                               rereadLayout();
                           });
    m_encoding->setEditable(true);
    m_form->setRowVisible(m_encoding, !isWorkbook(m_bytes));
}

void ImportDialog::chooseTargets(const QStringList &targets)
{
    m_options.targets = targets;
    m_options.targetKind = TargetKind::Detect;
    m_options.inputs.reset();
    read();
}

void ImportDialog::rereadLayout()
{
    m_shown.table.reset();
    chooseTargets({});
}

ImportDialog::Attempt ImportDialog::attempt(Attempt known, const QByteArray &bytes,
                                            const TableOptions &options,
                                            const ImportChoices &choices,
                                            const ReportProgress &reportProgress)
{
    // Cutting the file into cells takes most of the time.
    constexpr double kShareOfCutting = 0.8;
    try {
        if (known.sheets.isEmpty() && isWorkbook(bytes)) {
            known.sheets = sheetNames(bytes);
            known.usualSheet = usualSheet(bytes);
        }
        if (!known.table)
            known.table =
                std::make_shared<const Table>(bytes, options, [&reportProgress](double share) {
                    reportProgress(kShareOfCutting * share);
                });
        known.reading = std::make_shared<const Reading>(
            known.table->read(options, [&reportProgress](double share) {
                reportProgress(std::lerp(kShareOfCutting, 1, share));
            }));
        known.setup = setupFor(*known.reading, choices);
    } catch (const TableQuestion &question) {
        known.problem = question.message();
        known.question = question.topic;
    } catch (const Error &error) {
        known.problem = error.message();
    }
    return known;
}

void ImportDialog::read()
{
    m_import->setEnabled(false);
    m_progress->setValue(0);
    m_progress->show();
    m_reading.start(
        [known = Attempt{m_shown.sheets, m_shown.usualSheet, m_shown.table}, bytes = m_bytes,
         options = m_options, choices = m_choices](const ReportProgress &reportProgress) {
            return attempt(known, bytes, options, choices, reportProgress);
        },
        [this](const Attempt &result) { show(result); });
}

void ImportDialog::show(const Attempt &attempt)
{
    const QSignalBlocker inputsBlocker(m_inputs);
    const QSignalBlocker shareBlocker(m_testShare);
    const bool isNewTable =
        std::exchange(m_shown, attempt).table != attempt.table || !attempt.table;
    m_progress->hide();
    m_import->setEnabled(attempt.setup.has_value());
    if (m_sheet->count() == 0) {
        m_sheet->addItems(attempt.sheets);
        m_sheet->setCurrentText(attempt.usualSheet);
    }
    m_form->setRowVisible(m_sheet, attempt.sheets.size() > 1);
    m_header->setCurrentIndex(int(m_options.header));
    m_decimalMark->setCurrentIndex(int(m_options.decimalMark));
    showReport();
    showOffers();
    if (isNewTable) {
        m_target->clear();
        m_inputs->clear();
    }
    if (!attempt.table)
        return m_preview->showNothing();
    showColumns(*attempt.table);
    if (!attempt.reading)
        return m_preview->showCells(*attempt.table);

    const Reading &reading = *attempt.reading;
    m_preview->showReading(reading);
    m_targetKind->setCurrentIndex(reading.classes.isEmpty() ? 1 : 0);
    m_form->setRowVisible(m_standardiseTarget, reading.classes.isEmpty());
    if (!m_choices.testPercent)
        m_testShare->setValue(usualTestPercent(reading.values.rows()));
}

void ImportDialog::showColumns(const Table &table)
{
    const bool isNew = m_target->count() == 0;
    for (const Table::Column &column : table.columns()) {
        if (!isNew || (!column.isNamed && column.kind == Table::Kind::Empty))
            continue;
        m_target->addItem(column.name, QStringList(column.name));
        m_inputs->addItem(column.name);
    }
    if (const QStringList &group = table.oneHotColumns(); isNew && !group.isEmpty())
        m_target->addItem(Tr::tr("The last %1 columns, as one class").arg(group.size()), group);

    const QStringList targets = table.targetsFor(m_options);
    const QStringList inputs = table.inputsFor(m_options);
    m_target->setCurrentIndex(m_target->findData(targets));
    for (int row = 0; row < m_inputs->count(); ++row) {
        QListWidgetItem &item = *m_inputs->item(row);
        item.setCheckState(inputs.contains(item.text()) ? Qt::Checked : Qt::Unchecked);
        item.setFlags(item.flags().setFlag(Qt::ItemIsEnabled, !targets.contains(item.text())));
    }
}

void ImportDialog::showReport()
{
    const bool isFault = !m_shown.setup && !m_shown.question;
    m_report->setText(m_shown.setup ? purposeInWords(*m_shown.reading) : m_shown.problem);
    QPalette colours = palette();
    colours.setColor(QPalette::WindowText, isFault ? styleOf(*this).wrong : styleOf(*this).ink);
    m_report->setPalette(colours);
    announce(*m_report, m_report->text());

    const QStringList classes = m_shown.reading ? m_shown.reading->classes : QStringList();
    m_classes->setText(classesInWords(classes));
    m_classes->setVisible(!classes.isEmpty());
    m_leftOut->clear();
    m_leftOut->addItems(m_shown.reading ? omissionsOf(*m_shown.reading) : QStringList());
    m_leftOut->setFixedHeight(std::min(m_leftOut->count() + 1, 6) * (fontMetrics().height() + 3));
    m_leftOut->setVisible(m_leftOut->count() > 0);
}

std::vector<ImportDialog::Offer> ImportDialog::offers()
{
    // An answer chooses an entry of the list that the question is about.
    const auto answer = [](QComboBox *list, int index, const QString &text) {
        return Offer{text, [list, index] {
                         list->setCurrentIndex(index);
                         emit list->activated(index);
                     }};
    };
    if (m_shown.question == TableQuestion::Topic::Header)
        return {answer(m_header, 1, m_header->itemText(1)),
                answer(m_header, 2, m_header->itemText(2))};
    if (m_shown.question == TableQuestion::Topic::DecimalMark)
        return {answer(m_decimalMark, 1, Tr::tr("Decimal points: 1,000.5")),
                answer(m_decimalMark, 2, Tr::tr("Decimal commas: 1.000,5"))};
    if (m_shown.question == TableQuestion::Topic::Encoding)
        return {answer(m_encoding, 1, Tr::tr("Read it as windows-1252 (Western European)"))};
    const QStringList other = m_shown.reading ? m_shown.reading->suggestedTarget : QStringList();
    if (other.isEmpty())
        return {};
    return {{other.size() > 1
                 ? Tr::tr("Take the last two columns as one class")
                 : Tr::tr("%1 could be the target: learn that instead").arg(quoted(other.front())),
             [this, other] { chooseTargets(other); }}};
}

void ImportDialog::showOffers()
{
    std::vector<Offer> shown = offers();
    shown.resize(m_offers.size());
    for (std::size_t place = 0; place < shown.size(); ++place) {
        if (!shown[place].take)
            releaseFocus(*m_offers[place]);
        m_offers[place]->setText(shown[place].text.replace(u'&', "&&"));
        m_offers[place]->setVisible(bool(shown[place].take));
    }
}

} // namespace plab
