#include "app/window/sandboxcommands.h"

#include "app/dialogs/commondialogs.h"
#include "app/dialogs/importdialog.h"
#include "lessons/base/tr.h"
#include "lessons/content/lessontexts.h"
#include "lessons/content/sandboxedits.h"
#include "lessons/files/diskfile.h"
#include "lessons/files/playground.h"

#include <QClipboard>
#include <QDropEvent>
#include <QFileInfo>
#include <QGuiApplication>
#include <QInputDialog>
#include <QMimeData>

namespace plab {

namespace {

// The sandbox shows the names of inputs and classes as they are written.
Run inUsersLanguage(const Run &run)
{
    Run::Record record = run.record();
    record.present.setup = withTranslatedNames(record.present.setup);
    for (Run::Segment &segment : record.segments) {
        State start = *segment.start;
        start.setup = withTranslatedNames(start.setup);
        segment.start = std::make_shared<const State>(std::move(start));
    }
    return Run(std::move(record));
}

QString askWhichTable(QWidget &window)
{
    return askWhatToOpen(&window, Tr::tr("Open a Table"),
                         Tr::tr("Tables (%1)").arg(FileCommands::kTablePatterns));
}

QByteArray pastedTable(const QString &text)
{
    if (text.trimmed().isEmpty())
        throw Error(Tr::tr("There is no table to paste. Copy some cells in a spreadsheet first."));
    return text.toUtf8();
}

std::optional<Setup> setupFromTable(QWidget &window, const QByteArray &bytes, const QString &name)
{
    ImportDialog dialog(bytes, name, &window);
    return dialog.exec() == QDialog::Accepted ? std::optional(dialog.setup()) : std::nullopt;
}

} // namespace

SandboxCommands::SandboxCommands(MainWindow &window, FileCommands &files)
    : QObject(&window), m_window(window), m_files(files)
{
    files.setTableImporter(std::bind_front(&SandboxCommands::importTable, this));
    window.setAcceptDrops(true);
    window.installEventFilter(this);
}

bool SandboxCommands::eventFilter(QObject *, QEvent *event)
{
    if (event->type() == QEvent::DragEnter) {
        auto *drag = static_cast<QDragEnterEvent *>(event);
        drag->setAccepted(drag->mimeData()->hasUrls() || drag->mimeData()->hasText());
    } else if (event->type() == QEvent::Drop) {
        receive(*static_cast<QDropEvent *>(event)->mimeData());
    } else if (event->type() == QEvent::KeyPress
               && static_cast<QKeyEvent *>(event)->matches(QKeySequence::Paste)) {
        paste();
    } else {
        return false;
    }
    return true;
}

void SandboxCommands::showSandbox()
{
    if (!m_window.page().experiment().page().sandbox)
        m_window.showPage(m_window.documents().sandbox(), 0);
}

bool SandboxCommands::mayReplaceSandbox() const
{
    const Document &sandbox = m_window.documents().sandbox();
    const Setup start = runOf(sandbox.page(0), sandbox.work(0)).start();
    const Setup present = runOf(sandbox.page(0), sandbox.work(0)).setup();
    const auto isStill = [&](const Setup &given) {
        return start == given && sameData(present, given);
    };
    if (isStill(sandbox.page(0).variants.front().setup) || (m_lastCopied && isStill(*m_lastCopied)))
        return true;
    return confirm(&m_window,
                   Tr::tr("The sandbox holds data or a network of your own. Replace it with this "
                          "page? To keep it, cancel and save the sandbox as a file first."),
                   Tr::tr("&Replace It"));
}

void SandboxCommands::openCurrentPage()
{
    const Experiment &here = m_window.page().experiment();
    if (!here.hasData() || here.page().isAssignment) {
        showMessage(&m_window, QMessageBox::Information,
                    here.hasData() ? Tr::tr("A page of an assignment cannot be opened in the "
                                            "sandbox, which would show all that the page hides.")
                                   : Tr::tr("This page has no data."));
        return;
    }
    if (&m_window.document() == &m_window.documents().sandbox() || !mayReplaceSandbox())
        return;
    Run run = here.snapshot()->run();
    if (here.page().notation.translatesNames)
        run = inUsersLanguage(run);
    if (run.setup().network.isEmpty())
        run = Run(withLayers(
            run.setup(), {{1, run.setup().coding() ? Activation::Sigmoid : Activation::Linear}}));
    Work work{
        .view = {.panels = {Panel::Network,
                            run.setup().data->rows() <= 16 ? Panel::TruthTable : Panel::Weights}}};
    if (const Notation &notation = here.page().notation;
        notation.threshold || notation.negatesDeltas()) {
        work.view.threshold = notation.threshold;
        work.view.error = notation.error;
    }
    m_lastCopied = run.start();
    work.setRun(std::move(run));
    Document &sandbox = m_window.documents().sandbox();
    m_window.showPage(sandbox, 0);
    sandbox.change(0, std::move(work), Tr::tr("Open a page in the sandbox"));
}

void SandboxCommands::openTable()
{
    if (const QString path = askWhichTable(m_window); !path.isEmpty())
        receive(path, {});
}

std::optional<Setup> SandboxCommands::askForTable(bool isPasted)
{
    if (isPasted)
        return setupFromTable(m_window, pastedTable(QGuiApplication::clipboard()->text()),
                              Tr::tr("pasted table"));
    const QString path = askWhichTable(m_window);
    return path.isEmpty() ? std::nullopt
                          : setupFromTable(m_window, readFile(path), QFileInfo(path).fileName());
}

void SandboxCommands::openLink()
{
    const QString link = QInputDialog::getText(
        &m_window, Tr::tr("Open a Playground Link"),
        Tr::tr("Paste a link from TensorFlow Playground. It is only read; nothing is fetched."));
    if (isPlaygroundLink(link))
        receive({}, link);
    else if (!link.isEmpty())
        showMessage(&m_window, QMessageBox::Warning,
                    Tr::tr("%1 is not a link to playground.tensorflow.org.").arg(quoted(link)));
}

void SandboxCommands::paste()
{
    if (const QMimeData *data = QGuiApplication::clipboard()->mimeData())
        receive(*data);
}

// Later, so that the program which the data came from is not kept waiting on a dialog.
void SandboxCommands::receive(const QMimeData &data)
{
    QTimer::singleShot(0, this,
                       [this, path = data.urls().value(0).toLocalFile(), text = data.text()] {
                           m_window.runCommand([&] { receive(path, text); });
                       });
}

void SandboxCommands::receive(const QString &path, const QString &text)
{
    if (!path.isEmpty()) {
        m_files.open(path);
    } else if (text.size() > 10'000 || !isPlaygroundLink(text)) {
        importTable(pastedTable(text), Tr::tr("pasted table"));
    } else if (Workbook workbook = openPlaygroundLink(text); m_files.mayCloseFile()) {
        m_window.showFile(std::move(workbook), {});
    }
}

void SandboxCommands::importTable(const QByteArray &bytes, const QString &name)
{
    const std::optional<Setup> setup = setupFromTable(m_window, bytes, name);
    if (!setup)
        return;
    showSandbox();
    Experiment &sandbox = m_window.page().experiment();
    const QString gesture = sandbox.newGesture();
    sandbox.restartWith(*setup, Tr::tr("Import a table"), gesture);
    // What was chosen for the last data, such as when to stop, would only mislead.
    sandbox.setView({.panels = {setup->coding() ? Panel::Confusion : Panel::Network, Panel::NewRow},
                     .axes = tellingAxes(*setup->data)},
                    {}, gesture);
}

void SandboxCommands::exportText(TextExport kind)
{
    const SnapshotPtr snapshot = m_window.page().experiment().snapshot();
    if (!snapshot)
        return;
    requireMayExport(kind, m_window.page().experiment().page(),
                     m_window.page().experiment().work());
    const Notation notation = m_window.page().experiment().readout().notation;
    const QString name = keyword(kind);
    const CsvFile file =
        kind == TextExport::Numpy
            ? CsvFile{askWhereToSave(&m_window, Tr::tr("Export"), name, Tr::tr("Python (*.py)")),
                      DecimalMark::Point}
            : askWhereToSaveCsv(&m_window, Tr::tr("Export"), name);
    if (!file.path.isEmpty())
        runAndWait(progressDialog(&m_window, Tr::tr("Exporting…")), [&] {
            writeFile(file.path, exportedText(kind, snapshot->run(), notation, file.mark));
        });
}

} // namespace plab
