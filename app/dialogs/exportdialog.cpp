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
#include "lessons/widgets/smallwidgets.h"
#include "lessons/widgets/theme.h"

#include <QCheckBox>
#include <QClipboard>
#include <QComboBox>
#include <QDoubleSpinBox>
#include <QFormLayout>
#include <QGuiApplication>
#include <QLineEdit>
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
    settings.setValue("hidden", keywordsOf(options.hidden));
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
    : QDialog(parent), m_experiment(experiment), m_panel(panel),
      m_preview(plainLabel("preview", {}, this)), m_size(new QLabel(this))
{
    setWindowTitle(Tr::tr("Export: %1").arg(panelTitle(experiment.page(), panel)));
    m_preview->setAccessibleName(Tr::tr("Preview"));
    m_preview->setFixedSize(kPreviewSize);
    m_preview->setAlignment(Qt::AlignCenter);
    m_size->setForegroundRole(QPalette::PlaceholderText);

    QBoxLayout *top = inRow({m_preview, createForm(rememberedOptions()), createFigureForm()});
    top->setSpacing(16);
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Cancel, this);
    QPushButton *copy =
        buttons->addButton(Tr::tr("&Copy to Clipboard"), QDialogButtonBox::ActionRole);
    QPushButton *save = buttons->addButton(Tr::tr("&Save…"), QDialogButtonBox::AcceptRole);
    copy->setObjectName("copy");
    save->setObjectName("save");
    save->setDefault(true);
    makePrimary(*save);
    inColumn({top, buttons}, this);
    scrollIfTooLarge(*this);
    connect(copy, &QPushButton::clicked, this, &ExportDialog::copy);
    connect(buttons, &QDialogButtonBox::accepted, this, &ExportDialog::save);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
}

QLayout *ExportDialog::createForm(const ExportOptions &options)
{
    m_format = named("format", new QComboBox(this));
    m_format->addItem(Tr::tr("PNG picture"), "png");
    m_format->addItem(Tr::tr("SVG drawing"), "svg");
    m_format->addItem(Tr::tr("PDF drawing"), "pdf");
    m_format->setCurrentIndex(std::max(0, m_format->findData(QSettings().value("export/format"))));
    m_width = named("width", new QDoubleSpinBox(this));
    m_width->setDecimals(0);
    m_unit = named("unit", new QComboBox(this));
    m_unit->addItem(Tr::tr("pixels"), int(Unit::Pixels));
    m_unit->addItem(Tr::tr("millimetres"), int(Unit::Millimetres));
    m_unit->setCurrentIndex(m_unit->findData(int(options.unit)));
    setUnit(options.unit, options.width);
    m_font = named("font", new QDoubleSpinBox(this));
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
        auto *box = named(name, new QCheckBox(text, this));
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
    for (const auto &[part, name] : names)
        m_hidden[part] = addBox("hide-" + keyword(part), name, contains(options.hidden, part));

    connect(m_unit, &QComboBox::currentIndexChanged, this, [this] {
        const auto unit = Unit(m_unit->currentData().toInt());
        setUnit(unit,
                unit == Unit::Pixels ? ExportOptions().width : ExportOptions::kUsualMillimetres);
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
        auto *line = named(name, new QLineEdit(this));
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

    m_series = named("series", new QComboBox(this));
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
    const auto addStep = [this, form](const QString &label, int least, int usual) {
        auto *box = new QSpinBox(this);
        box->setRange(least, 1'000'000);
        box->setValue(usual);
        box->setEnabled(false);
        form->addRow(label, box);
        connect(m_series, &QComboBox::currentIndexChanged, box, &QWidget::setEnabled);
        return box;
    };
    m_firstStep = addStep(Tr::tr("From step"), 0, 1);
    m_lastStep = addStep(Tr::tr("To step"), 0, 8);
    m_stride = addStep(Tr::tr("Every"), 1, 1);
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
                                  m_firstStep->value(), m_lastStep->value(), m_stride->value(),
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
    ExportOptions chosen{m_width->value(), Unit(m_unit->currentData().toInt()), m_font->value(),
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
    const QString path = askWhereToSave(this, windowTitle(), keyword(m_panel) + u'.' + suffix,
                                        QString("%1 (*.%2);;").arg(m_format->currentText(), suffix)
                                            + Tr::tr("Any figure (*.png *.svg *.pdf)"));
    if (path.isEmpty())
        return;
    reportingErrors(this, [&] {
        const ImageFormat format = imageFormatOf(path).value_or(*imageFormatOf(u'.' + suffix));
        if (m_series->currentIndex() == 0)
            writeFile(path, figure().toBytes(format, options()));
        else if (!saveSteps(path))
            return;
        accept();
    });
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
