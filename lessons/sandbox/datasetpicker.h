#pragma once

// The sandbox's data sets as thumbnails.

#include "core/learning/setup.h"

#include <QListWidget>

namespace plab {

class DataSetPicker : public QListWidget
{
public:
    explicit DataSetPicker(QWidget *parent);

    void addPreset(Preset preset);
    void addTruthTable(int inputs);
    // A last thumbnail stands for data that is none of the others, for as long as that is in use.
    void showChoice(std::optional<int> index, const Setup &setup);

protected:
    void resizeEvent(QResizeEvent *event) override;

private:
    void add(const QString &title, const QPixmap &picture);
    QPixmap thumbnailOf(const Samples &samples, bool areClasses) const;
    void fitRows();

    int m_offered = 0;
    std::shared_ptr<const Dataset> m_own;
};

} // namespace plab
