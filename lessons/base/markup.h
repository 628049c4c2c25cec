#pragma once

// Markup is the text of labels, titles and narration: plain words, with TeX between dollar signs,
// as in "the sum $z_1$". A lesson's Markdown holds its formulas in the same way.

#include <QStringList>

#include <functional>
#include <vector>

namespace plab::markup {

struct Piece
{
    enum class Kind { Words, Formula, DisplayedFormula };

    QString text; // without the dollar signs around a formula, or the backslash before one in words
    Kind kind = Kind::Words;

    bool isFormula() const { return kind != Kind::Words; }
    // As it is written in markup.
    QString source() const;
};

// By Pandoc's rule: an opening $ has no space after it, and a closing one has no space before it
// and no digit after it. In Markdown, code and the addresses of links hold no formulas.
std::vector<Piece> split(const QString &text, bool isMarkdown = false);
// Replaces the TeX of each formula, and leaves all else as it is.
QString withEachFormula(const QString &markdown,
                        const std::function<QString(const QString &)> &change);

// Text from a user, made unable to start a formula.
QString literal(QString text);
QString toPlain(const QString &text);
// For a screen reader.
QString toSpoken(const QString &text);

// One formula of markup that mixes formulas, numbers, signs and words, such as "rate·$x$ = 0.5".
QString asFormula(const QString &text);
// The same, for TeX with a %1, %2 and so on for each part.
QString formula(const QString &tex, const QStringList &parts);

// Markdown with this sign for each star that means "times", as in 2*3*4 but not in 2*x*.
QString withProductsAs(QChar sign, QString markdown);

QString superscript(int number);

enum class Medium { Screen, Paper };

// Resolves the passages that are for one medium only: [Press Play.]{.screen} and [Draw it.]{.paper}
QString forMedium(const QString &markdown, Medium medium);
// Markup with the words and formulas of a short piece of Markdown, on one line.
QString withoutMarkdown(const QString &markdown);

} // namespace plab::markup
