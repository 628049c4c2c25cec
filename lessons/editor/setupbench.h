#pragma once

// The sandbox's forms and tables, at work on a copy of one setup of a lesson.

#include "lessons/document/experiment.h"

#include <QWidget>

namespace plab {

class Figure;

// Asks the user for a table to open, or reads the one on the clipboard. It gives nothing if they
// cancel, and may throw Error.
using TableImport = std::function<std::optional<Setup>(bool isPasted)>;

class SetupBench : public QWidget
{
    Q_OBJECT

public:
    enum class Section { Data, Network, Training };

    // Every setup that it gets must have a network.
    SetupBench(const Setup &setup, const TableImport &importTable, QWidget *parent);
    ~SetupBench() override;

    void load(const Setup &setup, const Notation &notation);
    const Setup &setup() const { return m_experiment.setup(); }
    void showSection(Section section);
    // It stays the same through one drag.
    QString gesture();
    // Takes in a number that is still being typed, and signals any edit now.
    void finishEditing();

signals:
    // It comes from the event loop, since leaving a field by a click on the page is an edit, and
    // the page must outlast the click.
    void edited();

private:
    QWidget *createTable(std::unique_ptr<Figure> figure, const QString &name,
                         const QString &heading);
    QWidget *createWeightButtons();
    void signalEdit();

    Document m_document;
    Experiment m_experiment;
    Setup m_signalled;
    QString m_loadGesture;
    QWidgetList m_sections;
};

} // namespace plab
