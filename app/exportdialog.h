#pragma once

#include "experiment.h"
#include "figureexport.h"

#include <QDialog>

class QCheckBox;
class QComboBox;
class QDoubleSpinBox;
class QLabel;

namespace plab {

// Previews one panel as it will be exported, and saves or copies it.
class ExportDialog : public QDialog
{
public:
    ExportDialog(const Experiment &experiment, Panel panel, QWidget *parent);

    // With the choices last made in this dialog.
    static void copyFigure(const Experiment &experiment, Panel panel);

    void done(int result) override;

protected:
    void showEvent(QShowEvent *event) override;

private:
    QLayout *createForm(const ExportOptions &options);
    ExportOptions options() const;
    void setUnit(ExportOptions::Unit unit, double width);
    void refresh();
    void save();
    void copy();

    SnapshotPtr m_snapshot;
    FigureExport m_export;
    QString m_baseName;
    QLabel *m_preview;
    QLabel *m_size;
    QComboBox *m_format = nullptr;
    QDoubleSpinBox *m_width = nullptr;
    QComboBox *m_unit = nullptr;
    QDoubleSpinBox *m_font = nullptr;
    QCheckBox *m_transparent = nullptr;
    QCheckBox *m_greyscale = nullptr;
    std::map<Part, QCheckBox *> m_hidden;
};

} // namespace plab
