#pragma once

// The dialog that saves or copies a panel as a picture, an animation or a table.

#include "lessons/document/experiment.h"
#include "lessons/page/panelboard.h"
#include "lessons/plots/export/figureexport.h"
#include "lessons/plots/export/slides.h"

#include <QDialog>

class QCheckBox;
class QComboBox;
class QDoubleSpinBox;
class QFormLayout;
class QLabel;
class QLineEdit;
class QSpinBox;

namespace plab {

// Previews a panel, alone or with others, as it will be exported, and saves or copies it.
class ExportDialog : public QDialog
{
public:
    ExportDialog(const Experiment &experiment, const PanelBoard &board, Panel panel,
                 QWidget *parent);

    // With the choices last made in this dialog.
    static void copyFigure(const Experiment &experiment, const PanelBoard &board, Panel panel);

    static ExportOptions usualOptions();

    void done(int result) override;

protected:
    void showEvent(QShowEvent *event) override;

private:
    enum class Series { Moment, Slides, Grid };

    QLayout *createForm(const ExportOptions &options);
    ExportOptions options() const;
    void setUnit(ExportOptions::Unit unit, double width);
    QLayout *createFigureForm();
    void addCompanyBoxes(QFormLayout &form);
    void addSeriesFields(QFormLayout &form);
    QString suffix() const;
    // Whether the chosen format is LaTeX, Markdown or CSV.
    bool isText() const { return !imageFormatOf(u'.' + suffix()); }
    Series series() const;
    // These throw Error for a range or steps that cannot be exported.
    FigurePlan plan() const;
    std::vector<Slide> slides() const;
    // What is saved, or of several slides the last. It adds that one's caption to the options.
    FigureExport figure(ExportOptions &options) const;
    QByteArray text() const;
    bool saveSteps(const QString &path);
    void enableFields();
    void refresh();
    void save();
    void copy();

    const Experiment &m_experiment;
    const PanelBoard &m_board;
    Panel m_panel{};
    QLabel *m_preview = nullptr;
    QLabel *m_size = nullptr;
    QComboBox *m_format = nullptr;
    QDoubleSpinBox *m_width = nullptr;
    QComboBox *m_unit = nullptr;
    QDoubleSpinBox *m_font = nullptr;
    QCheckBox *m_transparent = nullptr;
    QCheckBox *m_greyscale = nullptr;
    QCheckBox *m_serif = nullptr;
    std::map<Part, QCheckBox *> m_shown;
    std::vector<std::pair<Panel, QCheckBox *>> m_company; // the other panels that can join it
    QCheckBox *m_comparison = nullptr;
    QLineEdit *m_title = nullptr;
    std::array<QLineEdit *, 2> m_axisTitles{};
    QLineEdit *m_range = nullptr;
    QComboBox *m_series = nullptr;
    QSpinBox *m_firstStep = nullptr;
    QSpinBox *m_lastStep = nullptr;
    QSpinBox *m_stride = nullptr;
    QDoubleSpinBox *m_pause = nullptr;
    std::map<Part, QCheckBox *> m_hidden;
};

} // namespace plab
