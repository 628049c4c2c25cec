#pragma once

// Names a page's quantities as a teacher would, such as "output h₁ in row 4" for "output.1.1.4".

#include "lessons/content/lesson.h"
#include "lessons/explain/focus.h"

#include <QHash>

namespace plab {

class QuantityWords
{
public:
    struct Group
    {
        QString title;
        QStringList names;
    };

    // For a page without data, which has no quantities.
    QuantityWords() = default;
    QuantityWords(Setup setup, Notation notation);
    // Of the page's first tab.
    explicit QuantityWords(const Page &page);

    // In plain characters. Empty if the setup has no such quantity.
    QString title(const QString &name) const;
    // The reverse. Empty if no quantity has this title.
    QString nameOf(const QString &title) const;
    // What would stand before its blank, in markup.
    QString label(const QString &name) const;
    // The row that it names, from 0, if it names one.
    std::optional<int> rowOf(const QString &name) const
    {
        return wordingOf(name).and_then([](const Wording &wording) { return wording.row; });
    }
    // Whether it ends in the number of a row that the data does not have.
    bool isPastLastRow(const QString &name) const;

    // A row counts from 0. Without one, the quantities are those of whichever row is selected.
    std::vector<Group> groups(std::optional<int> row) const;
    // Those of what is pointed at, the likeliest first. The row serves if the focus has none.
    QStringList about(const Focus &focus, std::optional<int> row) const;
    // The quantity of the whole run whose name is nearly this one, if any.
    static QString lookalikeOf(const QString &name);

    // A text with each {output.1.1.4} as {output h₁ in row 4}, and the reverse.
    QString inWords(const QString &text) const;
    QString inNames(const QString &text) const;

private:
    struct Wording
    {
        QString title;  // markup
        QString symbol; // markup
        std::optional<int> row;
    };
    std::optional<Wording> wordingOf(const QString &name) const;
    QStringList ofNeurons(const QString &kind, std::optional<int> row) const;
    QStringList ofWeights(const QString &kind) const;
    QStringList ofData(std::optional<int> row) const;
    bool hasSlopes() const;

    Setup m_setup;
    Notation m_notation;
    mutable QHash<QString, QString> m_names; // by title, as far as they have been looked for
};

// Something in braces that is meant for a quantity.
struct Mention
{
    qsizetype start = 0; // of the opening brace
    QString words;       // between the braces

    qsizetype length() const { return words.size() + 2; }
};

// In Markdown. It passes over code, sets such as {0, 1}, and the braces that TeX takes for its own.
std::vector<Mention> mentionsIn(const QString &text);
// Where the function gives nothing, the mention stays.
QString withMentionsChanged(QString text, const std::function<QString(const QString &)> &change);

} // namespace plab
