#pragma once

// Shows a lesson's Markdown.

#include "lessons/document/experiment.h"
#include "lessons/explain/quantities.h"

#include <QTextBrowser>

namespace plab {

// Markdown from a lesson, which may come from anyone: it loads no picture and no file.
class LessonDocument : public QTextDocument
{
public:
    using QTextDocument::QTextDocument;

    void setLessonText(const QString &markdown, const QFont &font);

protected:
    QVariant loadResource(int type, const QUrl &name) override;
};

// Lesson text as tall as it needs to be, with live numbers and glossary links.
class RichText : public QTextBrowser
{
    Q_OBJECT

public:
    explicit RichText(QWidget *parent = nullptr);

    // Hides the widget if there is no text.
    void setLessonText(const QString &markdown);
    // Patches the placeholders in place, which is far quicker than setting the text again.
    void fill(const Experiment &experiment);
    // Fills them now, and whenever the experiment changes.
    void keepFilled(const Experiment &experiment)
    {
        experiment.watch(this, [this, &experiment] { fill(experiment); });
    }
    void refreshAccess();

    int heightForWidth(int width) const override;
    QSize sizeHint() const override { return {100, heightForWidth(width())}; }
    QSize minimumSizeHint() const override { return {40, 0}; }

private:
    struct Placeholder
    {
        QString name;
        int position;
        QString shown;
    };

    void follow(const QUrl &link, bool isClick);

    LessonDocument *m_document = nullptr;
    std::optional<QString> m_markdown;
    std::vector<Placeholder> m_placeholders;
    LiveQuantities m_quantities;
    mutable std::map<int, int> m_heights;
};

} // namespace plab
