#pragma once

// The dialog that saves or copies a panel as a picture.

#include "lessons/document/experiment.h"
#include "lessons/plots/export/figureexport.h"

#include <QDialog>

class QCheckBox;
class QComboBox;
class QDoubleSpinBox;
class QLabel;
class QLineEdit;
class QSpinBox;

namespace plab {

// Previews one panel as it will be exported, and saves or copies it.
class ExportDialog : public QDialog
{
public:
    ExportDialog(const Experiment &experiment, Panel panel, QWidget *parent);

    // With the choices last made in this dialog.
    static void copyFigure(const Experiment &experiment, Panel panel);

    static ExportOptions usualOptions();

    void done(int result) override;

protected:
    void showEvent(QShowEvent *event) override;

private:
    QLayout *createForm(const ExportOptions &options);
    ExportOptions options() const;
    void setUnit(ExportOptions::Unit unit, double width);
    QLayout *createFigureForm();
    // Both throw Error for a range that cannot be read.
    PanelOptions panelOptions() const;
    FigureExport figure() const;
    bool saveSteps(const QString &path);
    void refresh();
    void save();
    void copy();

    const Experiment &m_experiment;
    Panel m_panel{};
    QLabel *m_preview = nullptr;
    QLabel *m_size = nullptr;
    QComboBox *m_format = nullptr;
    QDoubleSpinBox *m_width = nullptr;
    QComboBox *m_unit = nullptr;
    QDoubleSpinBox *m_font = nullptr;
    QCheckBox *m_transparent = nullptr;
    QCheckBox *m_greyscale = nullptr;
    QLineEdit *m_title = nullptr;
    std::array<QLineEdit *, 2> m_axisTitles{};
    QLineEdit *m_range = nullptr;
    QComboBox *m_series = nullptr;
    QSpinBox *m_firstStep = nullptr;
    QSpinBox *m_lastStep = nullptr;
    QSpinBox *m_stride = nullptr;
    std::map<Part, QCheckBox *> m_hidden;
};

} // namespace plab
