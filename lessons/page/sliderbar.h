#pragma once

// The row of sliders that some pages have under their panels.

#include "lessons/content/setupedits.h"
#include "lessons/document/experiment.h"

#include <QWidget>

class QHBoxLayout;

namespace plab {

// The page's sliders: for a setting, the line's pose, or how a figure looks.
class SliderBar : public QWidget
{
public:
    SliderBar(Experiment &experiment, QWidget *parent);

private:
    // A slider over a list of values.
    struct Slider
    {
        const char *name;
        QString title;
        std::vector<double> values;
        std::function<double()> read;
        std::function<void(double value, const QString &gesture)> write;
        QString unit;
    };

    void add(Control control);
    void add(const Slider &dial);
    void addTraining(const char *name, const QString &title, std::vector<double> values,
                     double Training::*member);
    void addView(const char *name, const QString &title, std::vector<double> values,
                 double View::*member);
    void addPose(const char *name, const QString &title, std::vector<double> values,
                 double LinePose::*member, const QString &unit);

    Experiment &m_experiment;
    QHBoxLayout *m_layout = nullptr;
};

} // namespace plab
