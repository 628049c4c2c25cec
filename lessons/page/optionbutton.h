#pragma once

// The button for one option of a choice task.

#include "lessons/page/lessondocument.h"

#include <QAbstractButton>

namespace plab {

// One answer of a choice. Unlike a radio button, it wraps its text and sets mathematics.
class OptionButton : public QAbstractButton
{
public:
    OptionButton(const QString &markdown, const std::vector<Picture> &pictures, bool isOneOfMany,
                 QWidget *parent);

    int heightForWidth(int width) const override;
    QSize sizeHint() const override { return {100, heightForWidth(width())}; }

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    int indent() const { return fontMetrics().height() + 12; }

    mutable LessonDocument m_document;
};

} // namespace plab
