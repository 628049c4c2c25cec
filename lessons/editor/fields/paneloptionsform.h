#pragma once

// The controls for a panel's own options, made from the keys that its options list for the file.

#include "lessons/content/lesson.h"

#include <QWidget>

namespace plab {

// What the form calls the option with this key. Empty for a key that has no words yet.
QString panelOptionTitle(const QString &key);

class PanelOptionsForm : public QWidget
{
    Q_OBJECT

public:
    explicit PanelOptionsForm(QWidget *parent);

    void showOptions(const PanelOptions::Own &options, const Setup &setup,
                     const Notation &notation);
    const PanelOptions::Own &options() const { return m_options; }

signals:
    void edited();

private:
    // Each control writes to its value, which is a part of m_options.
    void add(const QString &key, bool &value, Limits);
    template <std::integral Whole>
    void add(const QString &key, Whole &value, Limits limits);
    void add(const QString &key, std::vector<int> &axes, Limits);
    void add(const QString &key, std::vector<WeightId> &weights, Limits);

    template <typename Options>
    struct Keys;

    PanelOptions::Own m_options;
    Setup m_setup;
    Notation m_notation;
};

} // namespace plab
