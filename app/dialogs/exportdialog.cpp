#include "app/dialogs/exportdialog.h"

#include "app/dialogs/commondialogs.h"
#include "app/dialogs/exportsettings.h"
#include "core/geometry/line.h"
#include "lessons/base/error.h"
#include "lessons/base/markup.h"
#include "lessons/base/numberinput.h"
#include "lessons/base/tr.h"
#include "lessons/content/keywords.h"
#include "lessons/content/lessontexts.h"
#include "lessons/content/panels.h"
#include "lessons/content/secrets.h"
#include "lessons/files/diskfile.h"
#include "lessons/files/textexport.h"
#include "lessons/plots/export/slides.h"
#include "lessons/plots/export/tabletext.h"
#include "lessons/plots/figures/makefigure.h"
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

void addHeading(QFormLayout &form, const QString &text, QWidget *dialog)
{
    auto *heading = new QLabel(text, dialog);
    heading->setFont(styleOf(*dialog).scaledFont(1, true));
    heading->setContentsMargins(0, 10, 0, 0);
    form.addRow(heading);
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

ExportDialog::ExportDialog(const Experiment &experiment, const PanelBoard &board, Panel panel,
                           QWidget *parent)
    : QDialog(parent), m_experiment(experiment), m_board(board), m_panel(panel),
      m_preview(plainLabel("preview", {}, this)), m_size(new QLabel(this))
{
    setWindowTitle(Tr::tr("Export: %1").arg(markup::toPlain(panelTitle(experiment.page(), panel))));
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
    if (m_experiment.setup().network.depth() > 0
        && mayMoveRun(m_experiment.page(), m_experiment.work()))
        m_format->addItem(Tr::tr("GIF animation"), "gif");
    if (dynamic_cast<TableFigure *>(makeFigure(m_panel, {}).get())) {
        m_format->addItem(Tr::tr("LaTeX table"), "tex");
        m_format->addItem(Tr::tr("Markdown table"), "md");
    }
    if (csvOf(m_panel))
        m_format->addItem(Tr::tr("CSV table"), "csv");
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
    m_serif = addBox("serif", Tr::tr("Serif face, as in a boo&k"), options.serif);
    m_shown[Part::Legend] =
        addBox("legend", Tr::tr("Legen&d"), !contains(options.hidden, Part::Legend));
    m_shown[Part::RowNumbers] =
        addBox("row-numbers", Tr::tr("Row numbers"), !contains(options.hidden, Part::RowNumbers));
    if (m_experiment.setup().training.goesRowByRow()) {
        m_shown[Part::Turn] = addBox("turn", Tr::tr("The row whose turn it is"), true);
        m_shown[Part::Turn]->setToolTip(
            Tr::tr("Without it, the figure shows only the weights as they now are."));
    }
    addHeading(*form, Tr::tr("Hide, for an exam question"), this);
    const std::map<Part, QString> names{{Part::Lines, Tr::tr("Hidden neurons’ &lines")},
                                        {Part::Boundary, Tr::tr("Decision &boundary")},
                                        {Part::Shading, Tr::tr("S&hading")},
                                        {Part::Rings, Tr::tr("&Rings on wrong points")},
                                        {Part::Outputs, Tr::tr("O&utputs and scores")},
                                        {Part::Weights, Tr::tr("W&eights")}};
    for (const auto &[part, name] : names)
        m_hidden[part] = addBox("hide-" + keyword(part), name, contains(options.hidden, part));

    connect(m_format, &QComboBox::currentIndexChanged, this, &ExportDialog::refresh);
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
    m_axisTitles = {addLine("x-title", Tr::tr("Horizontal &axis"), Tr::tr("as shown")),
                    addLine("y-title", Tr::tr("&Vertical axis"), Tr::tr("as shown"))};
    m_range = addLine("range", Tr::tr("Ra&nge"), Tr::tr("left, right, bottom, top"));
    addSeriesFields(*form);
    addCompanyBoxes(*form);
    return form;
}

void ExportDialog::addCompanyBoxes(QFormLayout &form)
{
    const Page &page = m_experiment.page();
    const auto addBox = [this, &form](const QString &name, const QString &text) {
        auto *box =
            named(name, new QCheckBox(markup::toPlain(text).left(40).replace(u'&', "&&"), this));
        form.addRow(box);
        connect(box, &QCheckBox::toggled, this, &ExportDialog::refresh);
        return box;
    };
    std::vector<Panel> others = m_board.panels();
    if (!page.isAssignment && suits(Panel::Narration, m_experiment.setup())
        && !contains(others, Panel::Narration))
        others.push_back(Panel::Narration);
    std::erase(others, m_panel);
    if (!others.empty() || page.compare)
        addHeading(form, Tr::tr("In the same figure"), this);
    for (const Panel panel : others)
        m_company.emplace_back(panel, addBox("with-" + keyword(panel), panelTitle(page, panel)));
    if (page.compare) {
        m_comparison = addBox("comparison", variantTitle(page, *page.compare - 1));
        const QSignalBlocker blocker(m_comparison);
        m_comparison->setChecked(true);
    }
}

void ExportDialog::addSeriesFields(QFormLayout &form)
{
    m_series = named("series", new QComboBox(this));
    m_series->addItems(
        {Tr::tr("This moment"), Tr::tr("A slide for each step"), Tr::tr("A grid of steps")});
    m_series->setToolTip(
        Tr::tr("Slides are numbered files, or the pages of one PDF. All have the same axes."));
    if (!mayMoveRun(m_experiment.page(), m_experiment.work()))
        m_series->setToolTip(
            Tr::tr("This page cannot be run, since that would give its answer away."));
    form.addRow(Tr::tr("E&xport"), m_series);
    connect(m_series, &QComboBox::currentIndexChanged, this, &ExportDialog::refresh);

    const auto addStep = [this, &form](const char *name, const QString &label, int least,
                                       std::int64_t usual) {
        constexpr int kLastStep = 1'000'000'000;
        auto *box = named(name, new QSpinBox(this));
        box->setRange(least, kLastStep);
        box->setValue(int(std::min<std::int64_t>(usual, kLastStep)));
        box->setKeyboardTracking(false);
        form.addRow(label, box);
        connect(box, &QSpinBox::valueChanged, this, &ExportDialog::refresh);
        return box;
    };
    // Single steps suit a rule that goes row by row. A long run is shown in nine strides.
    const Run &run = m_experiment.snapshot()->run();
    const bool isLong = run.setup().training.rule == Rule::Backprop;
    const std::int64_t last =
        run.setup().learns() && !isLong ? 8 : usualLastStep(m_experiment.page(), run);
    m_firstStep = addStep("first-step", Tr::tr("From step"), 0, isLong ? 0 : 1);
    m_lastStep = addStep("last-step", Tr::tr("To step"), 0, last);
    m_stride = addStep("stride", Tr::tr("Every"), 1, (last + 7) / 8);
    m_pause = named("pause", new QDoubleSpinBox(this));
    m_pause->setRange(0, 60);
    m_pause->setSingleStep(0.25);
    m_pause->setSpecialValueText(Tr::tr("automatic"));
    form.addRow(Tr::tr("Seconds a ste&p"), m_pause);
}

QString ExportDialog::suffix() const
{
    return m_format->currentData().toString();
}

ExportDialog::Series ExportDialog::series() const
{
    return suffix() == u"gif" ? Series::Slides
           : isText()         ? Series::Moment
                              : Series(m_series->currentIndex());
}

FigurePlan ExportDialog::plan() const
{
    FigurePlan chosen{{{m_panel, m_board.optionsOf(m_panel)}}};
    if (!m_range->text().trimmed().isEmpty())
        chosen.parts.front().options.range = parseRange(m_range->text());
    for (const auto &[panel, box] : m_company) {
        if (box->isChecked())
            chosen.parts.push_back({panel, m_board.optionsOf(panel)});
    }
    if (m_comparison && m_comparison->isChecked())
        chosen.comparison = comparisonOn(m_experiment.page(), m_experiment.work());
    return chosen;
}

std::vector<Slide> ExportDialog::slides() const
{
    return stepSlides(m_experiment.page(), m_experiment.work(), plan(), m_firstStep->value(),
                      m_lastStep->value(), m_stride->value(), progressDialog());
}

FigureExport ExportDialog::figure(ExportOptions &options) const
{
    if (series() == Series::Moment)
        return {plan(), m_experiment.readout()};
    return series() == Series::Grid ? gridOf(slides(), m_experiment.format(), options.wait)
                                    : exportOf(slides().back(), m_experiment.format(), options);
}

QByteArray ExportDialog::text() const
{
    Readout readout = m_experiment.readout();
    if (suffix() == u"csv") {
        const TextExport kind = *csvOf(m_panel);
        requireMayExport(kind, m_experiment.page(), m_experiment.work());
        const DecimalMark mark =
            readout.format.locale.decimalPoint() == u',' ? DecimalMark::Comma : DecimalMark::Point;
        return runAndWait(progressDialog(), [&] {
            return exportedText(kind, readout.snapshot.run(), readout.notation, mark);
        });
    }
    readout.concealment.parts.append_range(options().hidden);
    const std::unique_ptr<Figure> table = makeFigure(m_panel, m_board.optionsOf(m_panel));
    return tableText(static_cast<const TableFigure &>(*table), readout,
                     suffix() == u"tex" ? TableMarkup::Latex : TableMarkup::Markdown)
        .toUtf8();
}

bool ExportDialog::saveSteps(const QString &path)
{
    SlideWriter writer(slides(), path, options(), m_experiment.format(), series() == Series::Grid);
    writer.setPause(m_pause->value() > 0 ? std::max(20, qRound(1000 * m_pause->value())) : 0);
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
    ExportOptions chosen{m_width->value(),         Unit(m_unit->currentData().toInt()),
                         m_font->value(),          m_transparent->isChecked(),
                         m_greyscale->isChecked(), m_serif->isChecked()};
    for (const auto &[part, box] : m_shown) {
        if (!box->isChecked())
            chosen.hidden.push_back(part);
    }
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

void ExportDialog::enableFields()
{
    const bool isPicture = !isText();
    for (QWidget *field : QWidgetList{m_width, m_unit, m_font, m_greyscale, m_serif, m_title,
                                      m_shown[Part::Legend], m_shown[Part::RowNumbers]})
        field->setEnabled(isPicture);
    m_transparent->setEnabled(isPicture && suffix() != u"gif");
    m_series->setEnabled(m_transparent->isEnabled()
                         && mayMoveRun(m_experiment.page(), m_experiment.work()));
    for (QLineEdit *line : {m_axisTitles[0], m_axisTitles[1], m_range})
        line->setEnabled(isPicture && rowOf(m_panel).traits & kRanged);
    for (QSpinBox *box : {m_firstStep, m_lastStep, m_stride})
        box->setEnabled(series() != Series::Moment);
    for (const auto &entry : m_company)
        entry.second->setEnabled(isPicture);
    // A CSV file holds the numbers themselves.
    for (const auto &[part, box] : m_hidden)
        box->setEnabled(isPicture || (suffix() != u"csv" && part >= Part::Outputs));
    m_pause->setEnabled(suffix() == u"gif");
    m_series->setItemText(0,
                          suffix() == u"gif" ? Tr::tr("A range of steps") : Tr::tr("This moment"));
}

void ExportDialog::refresh()
{
    enableFields();
    m_size->clear();
    m_preview->setAlignment(isText() ? Qt::AlignLeft | Qt::AlignTop : Qt::AlignCenter);
    try {
        if (isText())
            return m_preview->setText(QString::fromUtf8(text().left(3000)).remove(u'\r'));
        ExportOptions chosen = options();
        chosen.transparent = chosen.transparent && suffix() != u"gif";
        FigureExport shown = figure(chosen);
        QPixmap preview = QPixmap::fromImage(
            onChequers(shown.preview(chosen, kPreviewSize * devicePixelRatio())));
        preview.setDevicePixelRatio(devicePixelRatio());
        m_preview->setPixmap(preview);
        const QSize size = shown.pixelSize(chosen);
        m_size->setText(
            Tr::tr("As a picture: %1 × %2 pixels").arg(size.width()).arg(size.height()));
    } catch (const Error &error) {
        m_preview->setText(error.message());
    }
}

void ExportDialog::save()
{
    const bool isStill = !isText() && suffix() != u"gif";
    const QString path =
        askWhereToSave(this, windowTitle(), keyword(m_panel) + u'.' + suffix(),
                       QString("%1 (*.%2)").arg(m_format->currentText(), suffix())
                           + (isStill ? ";;" + Tr::tr("Any figure (*.png *.svg *.pdf)") : ""));
    if (path.isEmpty())
        return;
    reportingErrors(this, [&] {
        if (isText())
            writeFile(path, text());
        else if (series() == Series::Moment)
            writeFile(path,
                      FigureExport(plan(), m_experiment.readout())
                          .toBytes(imageFormatOf(path).value_or(*imageFormatOf(u'.' + suffix())),
                                   options()));
        else if (!saveSteps(path))
            return;
        accept();
    });
}

void ExportDialog::copy()
{
    reportingErrors(this, [this] {
        ExportOptions chosen = options();
        if (isText())
            QGuiApplication::clipboard()->setText(QString::fromUtf8(text()));
        else
            QGuiApplication::clipboard()->setImage(figure(chosen).toImage(chosen));
        accept();
    });
}

// What was last hidden is not hidden again here: with no preview, the user would not notice.
ExportOptions ExportDialog::usualOptions()
{
    ExportOptions options = rememberedOptions();
    std::erase_if(options.hidden,
                  [](Part part) { return part != Part::Legend && part != Part::RowNumbers; });
    return options;
}

void ExportDialog::copyFigure(const Experiment &experiment, const PanelBoard &board, Panel panel)
{
    FigureExport figure(
        {{{panel, board.optionsOf(panel)}}, comparisonOn(experiment.page(), experiment.work())},
        experiment.readout());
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
