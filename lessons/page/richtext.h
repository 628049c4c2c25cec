#pragma once

// Shows a lesson's Markdown.

#include "lessons/document/experiment.h"
#include "lessons/explain/quantities.h"
#include "lessons/page/lessondocument.h"

#include <QPointer>
#include <QTextBrowser>

namespace plab {

// Lesson text as tall as it needs to be, with live numbers and glossary links.
class RichText : public QTextBrowser
{
    Q_OBJECT

public:
    explicit RichText(QWidget *parent = nullptr);

    // Hides the widget if there is no text.
    void setLessonText(const QString &markdown);
    // Gives the text the page's pictures and live numbers, and ties its formulas to the network.
    // Call it before the text is set.
    void follow(Experiment &experiment);
    QString plainText() const { return m_document->worded(markup::toPlain); }
    QString spokenText() const { return m_document->worded(markup::toSpoken); }
    void refreshAccess();

    int heightForWidth(int width) const override;
    QSize sizeHint() const override { return {100, heightForWidth(width())}; }
    QSize minimumSizeHint() const override { return {40, 0}; }

signals:
    // A link to "page:LESSON/PAGE" was followed.
    void pageRequested(const QString &address);

protected:
    void paintEvent(QPaintEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void leaveEvent(QEvent *) override { pointAt({}); }
    QMimeData *createMimeDataFromSelection() const override;

private:
    void fill();
    void pointAt(const QString &term);
    void openLink(const QUrl &link, bool isClick);

    LessonDocument *m_document = nullptr;
    std::optional<QString> m_markdown;
    QPointer<Experiment> m_experiment; // only if it has data
    Terms m_terms;
    QString m_pointedAt;
    LiveQuantities m_quantities;
    mutable std::map<int, int> m_heights;
};

} // namespace plab
