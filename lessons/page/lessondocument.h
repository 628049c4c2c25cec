#pragma once

// Lays out a lesson's Markdown, with its formulas and pictures, for the window and for print.

#include "lessons/base/markup.h"
#include "lessons/content/picture.h"
#include "lessons/explain/quantities.h"
#include "lessons/plots/drawing/terms.h"

#include <QTextDocument>
#include <QTextObjectInterface>

namespace plab {

// The text may come from anyone, so it loads no file.
class LessonDocument : public QTextDocument, public QTextObjectInterface
{
    Q_OBJECT
    Q_INTERFACES(QTextObjectInterface)

public:
    explicit LessonDocument(QObject *parent = nullptr);

    // The pictures that later texts can show.
    void setPictures(std::vector<Picture> pictures) { m_pictures = std::move(pictures); }
    void setLessonText(const QString &markdown, const QFont &font);
    // Patches the live numbers in place, which is far quicker than setting the text again. Returns
    // whether any has changed.
    bool fill(const QuantityLookup &lookUp);
    bool hasFormulas() const { return !m_formulas.empty(); }
    void setTermStyle(TermStyle style) { m_termStyle = std::move(style); }
    // The variable that was last painted at this point, if any.
    QString termAt(QPointF point) const;

    // The whole text, or a part, with each formula worded by markup::toPlain or markup::toSpoken.
    QString worded(QString (*wordsOf)(const QString &), int from = 0, int to = INT_MAX) const;

    QSizeF intrinsicSize(QTextDocument *, int position, const QTextFormat &format) override;
    void drawObject(QPainter *painter, const QRectF &rect, QTextDocument *, int position,
                    const QTextFormat &format) override;

protected:
    QVariant loadResource(int type, const QUrl &name) override;

private:
    struct LiveNumber
    {
        int position = 0;
        QString name;
        QString shown;
    };
    struct PlacedFormula
    {
        QString source; // markup, with its placeholders
        QString shown;
        Font font;
        std::vector<std::pair<QString, QRectF>> terms; // where they were painted
    };

    void insertPictures();
    void insertFormulas(const std::vector<markup::Piece> &pieces);
    void insertFormula(QTextCursor &cursor, const QString &text);

    double roomAt(int position) const;

    Font m_font;
    std::vector<Picture> m_pictures;
    std::vector<std::pair<QImage, QSizeF>> m_images; // each with the size that it is shown at
    std::vector<PlacedFormula> m_formulas;
    std::vector<LiveNumber> m_liveNumbers;
    TermStyle m_termStyle;
};

} // namespace plab
