#include "app/dialogs/exportdialog.h"

#include "app/dialogs/commondialogs.h"
#include "core/geometry/line.h"
#include "lessons/base/error.h"
#include "lessons/base/numberinput.h"
#include "lessons/base/tr.h"
#include "lessons/content/keywords.h"
#include "lessons/content/panels.h"
#include "lessons/content/secrets.h"
#include "lessons/files/diskfile.h"
#include "lessons/plots/export/slides.h"
#include "lessons/widgets/theme.h"

#include <QCheckBox>
#include <QClipboard>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QDoubleSpinBox>
#include <QFormLayout>
#include <QGuiApplication>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QSettings>

namespace plab {

namespace {

using Unit = ExportOptions::Unit;

constexpr QSize kPreviewSize(500, 440);

Range widthRange(Unit unit)
{
    return unit == Unit::Pixels
               ? Range{ExportOptions::kNarrowestPixels, ExportOptions::kWidestPixels}
               : Range{30, 800};
}

ExportOptions rememberedOptions()
{
    QSettings settings;
    settings.beginGroup("export");
    ExportOptions options{.wait = progressDialog()};
    options.unit = settings.value("millimetres").toBool() ? Unit::Millimetres : Unit::Pixels;
    const Range widths = widthRange(options.unit);
    options.width =
        std::clamp(settings.value("width", options.width).toDouble(), widths.low, widths.high);
    options.fontPoints =
        std::clamp(settings.value("font", options.fontPoints).toDouble(), 5.0, 36.0);
    options.transparent = settings.value("transparent").toBool();
    options.greyscale = settings.value("greyscale").toBool();
    for (const QString &word : settings.value("hidden").toStringList()) {
        if (const std::optional<Part> part = fromKeyword<Part>(word))
            options.hidden.push_back(*part);
    }
    return options;
}

void remember(const ExportOptions &options)
{
    QSettings settings;
    settings.beginGroup("export");
    settings.setValue("millimetres", options.unit == Unit::Millimetres);
    settings.setValue("width", options.width);
    settings.setValue("font", options.fontPoints);
    settings.setValue("transparent", options.transparent);
    settings.setValue("greyscale", options.greyscale);
    QStringList hidden;
    for (const Part part : options.hidden)
        hidden << keyword(part);
    settings.setValue("hidden", hidden);
}

QImage onChequers(const QImage &picture)
{
    QImage ground(picture.size(), QImage::Format_RGB32);
    ground.fill(Qt::white);
    QPainter painter(&ground);
    for (int y = 0; y < ground.height(); y += 8) {
        for (int x = y % 16; x < ground.width(); x += 16)
            painter.fillRect(x, y, 8, 8, QColor(0xe8e8e8));
    }
    painter.drawImage(0, 0, picture);
    return ground;
}

} // namespace

ExportDialog::ExportDialog(const Experiment &experiment, Panel panel, QWidget *parent)
    : QDialog(parent), m_experiment(experiment), m_panel(panel), m_baseName(keyword(panel)),
      m_preview(new QLabel(this)), m_size(new QLabel(this))
{
    setWindowTitle(Tr::tr("Export: %1").arg(panelTitle(experiment.page(), panel)));
    m_preview->setObjectName("preview");
    m_preview->setAccessibleName(Tr::tr("Preview"));
    m_preview->setTextFormat(Qt::PlainText);
    m_preview->setWordWrap(true);
    m_preview->setFixedSize(kPreviewSize);
    m_preview->setAlignment(Qt::AlignCenter);
    m_size->setForegroundRole(QPalette::PlaceholderText);

    auto *top = new QHBoxLayout;
    top->setSpacing(16);
    top->addWidget(m_preview);
    top->addLayout(createForm(rememberedOptions()));
    top->addLayout(createFigureForm());
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Cancel, this);
    QPushButton *copy =
        buttons->addButton(Tr::tr("&Copy to Clipboard"), QDialogButtonBox::ActionRole);
    QPushButton *save = buttons->addButton(Tr::tr("&Save…"), QDialogButtonBox::AcceptRole);
    copy->setObjectName("copy");
    save->setObjectName("save");
    save->setDefault(true);
    makePrimary(*save);
    auto *layout = new QVBoxLayout(this);
    layout->addLayout(top);
    layout->addWidget(buttons);
    scrollIfTooLarge(*this);
    connect(copy, &QPushButton::clicked, this, &ExportDialog::copy);
    connect(buttons, &QDialogButtonBox::accepted, this, &ExportDialog::save);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
}

QLayout *ExportDialog::createForm(const ExportOptions &options)
{
    m_format = new QComboBox(this);
    m_format->setObjectName("format");
    m_format->addItem(Tr::tr("PNG picture"), "png");
    m_format->addItem(Tr::tr("SVG drawing"), "svg");
    m_format->addItem(Tr::tr("PDF drawing"), "pdf");
    m_format->setCurrentIndex(std::max(0, m_format->findData(QSettings().value("export/format"))));
    m_width = new QDoubleSpinBox(this);
    m_width->setObjectName("width");
    m_width->setDecimals(0);
    m_unit = new QComboBox(this);
    m_unit->setObjectName("unit");
    m_unit->addItems({Tr::tr("pixels"), Tr::tr("millimetres")});
    m_unit->setCurrentIndex(int(options.unit));
    setUnit(options.unit, options.width);
    m_font = new QDoubleSpinBox(this);
    m_font->setObjectName("font");
    m_font->setDecimals(0);
    m_font->setRange(5, 36);
    m_font->setSuffix(Tr::tr(" pt"));
    m_font->setValue(options.fontPoints);

    auto *form = new QFormLayout;
    form->addRow(Tr::tr("&Format"), m_format);
    form->addRow(Tr::tr("&Width"), m_width);
    form->addRow(Tr::tr("&Measured in"), m_unit);
    form->addRow(Tr::tr("F&ont size"), m_font);
    form->addRow(m_size);
    const auto addBox = [this, form](const QString &name, const QString &text, bool isChecked) {
        auto *box = new QCheckBox(text, this);
        box->setObjectName(name);
        box->setChecked(isChecked);
        form->addRow(box);
        connect(box, &QCheckBox::toggled, this, &ExportDialog::refresh);
        return box;
    };
    m_transparent = addBox("transparent", Tr::tr("&Transparent ground"), options.transparent);
    m_greyscale = addBox("greyscale", Tr::tr("&Greyscale"), options.greyscale);
    auto *heading = new QLabel(Tr::tr("Hide, for an exam question"), this);
    heading->setFont(styleOf(*this).scaledFont(1, true));
    heading->setContentsMargins(0, 10, 0, 0);
    form->addRow(heading);
    const std::map<Part, QString> names{{Part::Lines, Tr::tr("Hidden neurons’ &lines")},
                                        {Part::Boundary, Tr::tr("Decision &boundary")},
                                        {Part::Shading, Tr::tr("S&hading")},
                                        {Part::Rings, Tr::tr("&Rings on wrong points")},
                                        {Part::Outputs, Tr::tr("O&utputs and scores")},
                                        {Part::Weights, Tr::tr("W&eights")}};
    for (const auto &[part, name] : names) {
        m_hidden[part] = addBox("hide-" + keyword(part), name, contains(options.hidden, part));
    }

    connect(m_unit, &QComboBox::currentIndexChanged, this, [this](int index) {
        setUnit(Unit(index), Unit(index) == Unit::Pixels ? ExportOptions().width
                                                         : ExportOptions::kUsualMillimetres);
        refresh();
    });
    for (QDoubleSpinBox *box : {m_width, m_font})
        connect(box, &QDoubleSpinBox::valueChanged, this, &ExportDialog::refresh);
    return form;
}

QLayout *ExportDialog::createFigureForm()
{
    auto *form = new QFormLayout;
    const auto addLine = [this, form](const char *name, const QString &label,
                                      const QString &placeholder) {
        auto *line = new QLineEdit(this);
        line->setObjectName(name);
        line->setPlaceholderText(placeholder);
        form->addRow(label, line);
        connect(line, &QLineEdit::textChanged, this, &ExportDialog::refresh);
        return line;
    };
    m_title = addLine("title", Tr::tr("T&itle"), Tr::tr("none"));
    m_axisTitles = {addLine("x-title", Tr::tr("&Across"), Tr::tr("as shown")),
                    addLine("y-title", Tr::tr("U&pwards"), Tr::tr("as shown"))};
    m_range = addLine("range", Tr::tr("Ra&nge"), Tr::tr("left, right, bottom, top"));
    const bool hasAxes = (rowOf(m_panel).traits & kRanged) != 0;
    for (QLineEdit *line : {m_axisTitles[0], m_axisTitles[1], m_range})
        line->setEnabled(hasAxes);

    m_series = new QComboBox(this);
    m_series->setObjectName("series");
    m_series->addItems(
        {Tr::tr("This moment"), Tr::tr("A slide for each step"), Tr::tr("A grid of steps")});
    m_series->setToolTip(
        Tr::tr("Slides are numbered files, or the pages of one PDF. All have the same axes."));
    if (!mayMoveRun(m_experiment.page(), m_experiment.work())) {
        m_series->setEnabled(false);
        m_series->setToolTip(
            Tr::tr("This page cannot be run, since that would give its answer away."));
    }
    form->addRow(Tr::tr("E&xport"), m_series);
    const QStringList labels{Tr::tr("From step"), Tr::tr("To step"), Tr::tr("Every")};
    for (int index = 0; index < 3; ++index) {
        QSpinBox *box = m_steps[index] = new QSpinBox(this);
        box->setRange(index == 2 ? 1 : 0, 1'000'000);
        box->setValue(index == 1 ? 8 : 1);
        box->setEnabled(false);
        form->addRow(labels[index], box);
        connect(m_series, &QComboBox::currentIndexChanged, box, &QWidget::setEnabled);
    }
    return form;
}

PanelOptions ExportDialog::panelOptions() const
{
    PanelOptions chosen = m_experiment.page().optionsOf(m_panel);
    if (!m_range->text().trimmed().isEmpty())
        chosen.range = parseRange(m_range->text());
    return chosen;
}

FigureExport ExportDialog::figure() const
{
    return {m_panel, panelOptions(), m_experiment.readout()};
}

bool ExportDialog::saveSteps(const QString &path)
{
    SlideWriter writer(stepSlides(m_experiment.page(), m_experiment.work(), m_panel, panelOptions(),
                                  m_steps[0]->value(), m_steps[1]->value(), m_steps[2]->value(),
                                  progressDialog()),
                       path, options(), m_experiment.format(), m_series->currentIndex() == 2);
    if (!mayWrite(this, writer.paths(), path))
        return false;
    runInSteps(this, Tr::tr("Exporting…"), writer.count(),
               [&writer](int index) { writer.write(index); });
    return true;
}

void ExportDialog::setUnit(Unit unit, double width)
{
    const QSignalBlocker blocker(m_width);
    m_width->setRange(widthRange(unit).low, widthRange(unit).high);
    m_width->setSingleStep(unit == Unit::Pixels ? 100 : 5);
    m_width->setValue(width);
}

ExportOptions ExportDialog::options() const
{
    ExportOptions chosen{m_width->value(), Unit(m_unit->currentIndex()), m_font->value(),
                         m_transparent->isChecked(), m_greyscale->isChecked()};
    for (const auto &[part, box] : m_hidden) {
        if (box->isChecked())
            chosen.hidden.push_back(part);
    }
    chosen.wait = progressDialog();
    chosen.title = m_title->text();
    chosen.axisTitles = {m_axisTitles[0]->text(), m_axisTitles[1]->text()};
    return chosen;
}

void ExportDialog::showEvent(QShowEvent *event)
{
    refresh();
    QDialog::showEvent(event);
}

void ExportDialog::refresh()
{
    try {
        FigureExport shown = figure();
        QPixmap preview = QPixmap::fromImage(
            onChequers(shown.preview(options(), kPreviewSize * devicePixelRatio())));
        preview.setDevicePixelRatio(devicePixelRatio());
        m_preview->setPixmap(preview);
        const QSize size = shown.pixelSize(options());
        m_size->setText(
            Tr::tr("As a picture: %1 × %2 pixels").arg(size.width()).arg(size.height()));
    } catch (const Error &error) {
        m_preview->setText(error.message());
    }
}

void ExportDialog::save()
{
    const QString suffix = m_format->currentData().toString();
    const QString path = askWhereToSave(this, windowTitle(), m_baseName + u'.' + suffix,
                                        QString("%1 (*.%2);;").arg(m_format->currentText(), suffix)
                                            + Tr::tr("Any figure (*.png *.svg *.pdf)"));
    if (path.isEmpty())
        return;
    bool isDeclined = false;
    const bool isSaved = reportingErrors(this, [&] {
        const ImageFormat format = imageFormatOf(path).value_or(*imageFormatOf(u'.' + suffix));
        if (m_series->currentIndex() > 0)
            isDeclined = !saveSteps(path);
        else
            writeFile(path, figure().toBytes(format, options()));
    });
    if (isSaved && !isDeclined)
        accept();
}

void ExportDialog::copy()
{
    if (reportingErrors(
            this, [this] { QGuiApplication::clipboard()->setImage(figure().toImage(options())); }))
        accept();
}

// What was last hidden is not hidden again here: with no preview, the user would not notice.
ExportOptions ExportDialog::usualOptions()
{
    ExportOptions options = rememberedOptions();
    options.hidden.clear();
    return options;
}

void ExportDialog::copyFigure(const Experiment &experiment, Panel panel)
{
    FigureExport figure(panel, experiment.page().optionsOf(panel), experiment.readout());
    QGuiApplication::clipboard()->setImage(figure.toImage(usualOptions()));
}

void ExportDialog::done(int result)
{
    if (result == Accepted) {
        remember(options());
        QSettings().setValue("export/format", m_format->currentData());
    }
    QDialog::done(result);
}

} // namespace plab
