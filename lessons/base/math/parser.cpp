#include "lessons/base/math/parser.h"

#include "lessons/base/error.h"
#include "lessons/base/math/symbols.h"
#include "lessons/base/tr.h"

#include <QRegularExpression>

#include <map>

namespace plab::math {

namespace {

using Kind = Node::Kind;

// A sign with no operand on its left, as in (−1), belongs to what follows.
Node rowOf(std::vector<Node> parts)
{
    Role before = Role::Open;
    for (Node &part : parts) {
        if (part.role == Role::Binary && before != Role::Operand && before != Role::Close)
            part.role = Role::Operand;
        before = part.kind == Kind::Space ? before : part.role;
    }
    return {.parts = std::move(parts)};
}

void restyle(Node &node, std::optional<bool> isItalic, bool isBold)
{
    node.isItalic = isItalic.value_or(node.isItalic);
    node.isBold = node.isBold || isBold;
    for (Node &part : node.parts)
        restyle(part, isItalic, isBold);
}

// Unicode has the script and double-struck capitals in two places, for reasons of history.
void respell(Node &node, char32_t capitalA, QStringView early)
{
    if (node.kind == Kind::Symbol && node.text.size() == 1 && node.text[0] >= u'A'
        && node.text[0] <= u'Z') {
        const char32_t late = capitalA + (node.text[0].unicode() - u'A');
        const auto found =
            std::ranges::find(early, node.text, [](QChar each) { return each.decomposition(); });
        node = {Kind::Symbol, found == early.end() ? QString::fromUcs4(&late, 1) : *found};
    }
    for (Node &part : node.parts)
        respell(part, capitalA, early);
}

class Parser
{
public:
    explicit Parser(QStringView tex) : m_tex(tex) {}

    Formula read()
    {
        std::vector<Node> parts;
        while (readRow(parts), !isAtEnd()) {
            const QString stray = takeToken();
            parts.push_back(fault(stray, Tr::tr("%1 is out of place.").arg(quoted(stray))));
        }
        m_formula.root = rowOf(std::move(parts));
        return m_formula;
    }

private:
    bool isAtEnd() const { return m_at >= m_tex.size(); }

    // A command, or one character with its combining marks.
    QString nextToken()
    {
        while (!isAtEnd() && m_tex[m_at].isSpace())
            ++m_at;
        if (isAtEnd())
            return {};
        const auto isLetter = [this](qsizetype at) {
            return at < m_tex.size() && m_tex[at].unicode() < 128 && m_tex[at].isLetter();
        };
        qsizetype end = m_at + 1;
        if (m_tex[m_at] == u'\\' && !isLetter(end))
            ++end;
        else if (m_tex[m_at] == u'\\')
            while (isLetter(end))
                ++end;
        while (end < m_tex.size() && (m_tex[end].isLowSurrogate() || m_tex[end].isMark()))
            ++end;
        return m_tex.mid(m_at, end - m_at).toString();
    }

    QString takeToken()
    {
        QString token = nextToken();
        m_at += token.size();
        return token;
    }

    bool takes(QStringView token) { return nextToken() == token && !takeToken().isEmpty(); }

    Node fault(const QString &source, const QString &problem)
    {
        if (m_formula.problem.isEmpty())
            m_formula.problem = problem;
        return {Kind::Fault, source};
    }

    void expect(const QString &token)
    {
        if (!takes(token))
            fault({}, Tr::tr("%1 is missing.").arg(quoted(token)));
    }

    bool isAtEndOfRow()
    {
        const QString token = nextToken();
        return token.isEmpty() || token == u'}' || token == u'&' || token == u"\\\\"
               || token == u"\\right" || token == u"\\end";
    }

    void readRow(std::vector<Node> &parts, QStringView until = {})
    {
        while (!isAtEndOfRow() && nextToken() != until)
            parts.push_back(withScripts());
    }

    Node row(QStringView until = {})
    {
        std::vector<Node> parts;
        readRow(parts, until);
        return rowOf(std::move(parts));
    }

    Node withScripts()
    {
        Node base = nextToken() == u'^' || nextToken() == u'_' ? Node() : atom(false);
        std::vector<Node> below;
        std::vector<Node> above;
        for (QString token; !(token = nextToken()).isEmpty();) {
            // Unicode's own small digits, as in x₁², count as scripts too.
            const QChar::Decomposition small = token[0].decompositionTag();
            if (token == u'_' || token == u'^') {
                takeToken();
                (token == u'_' ? below : above).push_back(argument(token));
            } else if (token == u'\'' || token == u'′') {
                takeToken();
                above.push_back({Kind::Symbol, "′"});
            } else if (small == QChar::Sub || small == QChar::Super) {
                (small == QChar::Sub ? below : above)
                    .push_back(symbolFor(takeToken()[0].decomposition()));
            } else if (!takes(u"\\limits") && !takes(u"\\nolimits")) {
                break;
            }
        }
        if (below.empty() && above.empty())
            return base;
        const Role role = base.role;
        return {Kind::Scripts, {}, {std::move(base), rowOf(below), rowOf(above)}, role};
    }

    Node argument(const QString &command)
    {
        if (isAtEndOfRow())
            return fault(command, Tr::tr("%1 needs something after it.").arg(quoted(command)));
        return atom(true);
    }

    Node atom(bool isArgument)
    {
        if (++m_depth > kDeepestFormula + 1) {
            m_formula.isPastLimit = true;
            m_at = m_tex.size();
        }
        Node node = isAtEnd() ? Node() : plainAtom(isArgument);
        --m_depth;
        return node;
    }

    Node plainAtom(bool isArgument)
    {
        const qsizetype start = m_at;
        const QString token = takeToken();
        if (token == u'{') {
            notePlaceholder(start, isArgument);
            Node group = row();
            expect("}");
            return group;
        }
        if (token.startsWith(u'\\'))
            return command(token);
        if (token == u'~')
            return {.kind = Kind::Space, .width = 0.25};
        if (token == u'½')
            return {Kind::Fraction, {}, {symbolFor("1"), symbolFor("2")}};
        if (!token[0].isDigit() || isArgument)
            return symbolFor(token);

        // A comma between digits is a decimal comma, and takes no space.
        const auto isDigit = [this](qsizetype at) {
            return at < m_tex.size() && m_tex[at].isDigit();
        };
        while (isDigit(m_at) || (isDigit(m_at + 1) && QStringView(u".,").contains(m_tex[m_at])))
            ++m_at;
        return {Kind::Symbol, m_tex.sliced(start, m_at - start).toString()};
    }

    // In x_{rate} the braces are TeX's own. A name with a dot in it can only be a quantity.
    void notePlaceholder(qsizetype start, bool isArgument)
    {
        const QStringView group = m_tex.mid(start, m_tex.indexOf(u'}', start) + 1 - start);
        static const QRegularExpression name(R"(^\{[a-z][a-z0-9.-]+\}$)");
        if (group.endsWith(u'}') && (!isArgument || group.contains(u'.'))
            && name.match(group.toString()).hasMatch())
            m_formula.placeholders.push_back(group);
    }

    // What stands between the next pair of braces, with its escapes undone.
    QString words()
    {
        if (!takes(u"{"))
            return takeToken();
        QString text;
        for (int depth = 1; !isAtEnd();) {
            const QChar character = m_tex[m_at++];
            if (character == u'\\' && m_tex.sliced(m_at).startsWith(u"backslash ")) {
                text += character;
                m_at += 10;
            } else if (character == u'\\' && !isAtEnd() && !m_tex[m_at].isLetter()) {
                text += m_tex[m_at++];
            } else if (character != u'{' && character != u'}') {
                text += character;
            } else if (character == u'{') {
                ++depth;
            } else if (--depth == 0) {
                return text;
            }
        }
        expect("}");
        return text;
    }

    QString bracket(const QString &command)
    {
        const QString token = takeToken();
        QString shown =
            token.startsWith(u'\\') ? symbolNamed(token.mid(1)).value_or(Node()).text : token;
        if (shown.size() == 1 && QStringView(u"()[]{}|‖⟨⟩.").contains(shown))
            return shown;
        fault({}, Tr::tr("%1 needs a bracket after it.").arg(quoted(command)));
        return ".";
    }

    Node fenced()
    {
        const QString open = bracket("\\left");
        Node inside = row();
        if (takes(u"\\right"))
            return {Kind::Fenced, open + bracket("\\right"), {std::move(inside)}};
        expect("\\right");
        return {Kind::Fenced, open + u'.', {std::move(inside)}};
    }

    Node environment()
    {
        // The brackets, and the columns' alignment.
        static const std::map<QString, std::pair<QString, QString>> known{
            {"matrix", {"..", "c"}},  {"pmatrix", {"()", "c"}}, {"bmatrix", {"[]", "c"}},
            {"vmatrix", {"||", "c"}}, {"cases", {"{.", "l"}},   {"aligned", {"..", "rl"}},
            {"align", {"..", "rl"}},  {"align*", {"..", "rl"}}};
        const QString name = words();
        const auto found = known.find(name);
        const auto [brackets, alignment] =
            found == known.end() ? known.at("matrix") : found->second;

        Node grid{.kind = Kind::Grid, .text = alignment, .isDisplayed = alignment == u"rl"};
        do {
            Node line;
            do {
                // The sign after an & has its left operand in the cell before.
                std::vector<Node> cell(alignment == u"rl" && line.parts.size() % 2 == 1 ? 1 : 0);
                readRow(cell);
                line.parts.push_back(rowOf(std::move(cell)));
            } while (takes(u"&"));
            if (line.parts.size() > 1 || !line.parts[0].isEmpty())
                grid.parts.push_back(std::move(line));
        } while (takes(u"\\\\"));

        if (found == known.end())
            return {.parts = {unknown("\\begin{" + name + u'}'),
                              takes(u"\\end") ? (words(), grid) : grid}};
        if (!takes(u"\\end") || words() != name)
            fault({}, Tr::tr("%1 is missing.").arg(quoted("\\end{" + name + u'}')));
        return {Kind::Fenced, brackets, {std::move(grid)}};
    }

    Node unknown(const QString &source)
    {
        return fault(source, Tr::tr("The command %1 is unknown.").arg(quoted(source)));
    }

    std::optional<Node> styled(const QString &token)
    {
        const QString name = token.mid(1);
        if (name == u"text" || name == u"textrm" || name == u"textit" || name == u"textbf"
            || name == u"mbox")
            return Node{Kind::Text,    words(),           {},
                        Role::Operand, name == u"textit", name == u"textbf"};
        if (name == u"operatorname")
            return Node{Kind::Symbol, words(), {}, Role::Function};

        // Whether the letters are italic, and whether all is bold.
        static const std::map<QString, std::pair<std::optional<bool>, bool>> faces{
            {"mathbf", {false, true}},
            {"boldsymbol", {std::nullopt, true}},
            {"bm", {std::nullopt, true}},
            {"mathrm", {false, false}},
            {"mathit", {true, false}},
            {"mathcal", {}},
            {"mathbb", {}}};
        const auto face = faces.find(name);
        if (face == faces.end())
            return std::nullopt;
        Node node = argument(token);
        if (name == u"mathcal")
            respell(node, U'𝒜', u"ℬℰℱℋℐℒℳℛ");
        else if (name == u"mathbb")
            respell(node, U'𝔸', u"ℂℍℕℙℚℝℤ");
        restyle(node, face->second.first, face->second.second);
        return node;
    }

    Node command(const QString &token)
    {
        static const std::map<QString, double> spaces{{",", 0.17},  {":", 0.22},        {";", 0.28},
                                                      {"!", -0.17}, {" ", 0.25},        {"quad", 1},
                                                      {"qquad", 2}, {"displaystyle", 0}};
        static const std::map<QString, QString> accents{
            {"hat", "ˆ"},      {"widehat", "ˆ"}, {"tilde", "˜"}, {"bar", "¯"},
            {"overline", "¯"}, {"vec", "→"},     {"dot", "˙"}};
        const QString name = token.mid(1);
        if (spaces.contains(name))
            return {.kind = Kind::Space, .width = spaces.at(name)};
        if (accents.contains(name))
            return {Kind::Accent, accents.at(name), {argument(token)}};
        if (name == u"frac" || name == u"dfrac" || name == u"tfrac")
            return {.kind = Kind::Fraction,
                    .text = name,
                    .parts = {argument(token), argument(token)},
                    .isDisplayed = name == u"dfrac"};
        if (name == u"sqrt") {
            Node degree;
            if (takes(u"[")) {
                degree = row(u"]");
                expect("]");
            }
            return {Kind::Root, {}, {argument(token), std::move(degree)}};
        }
        if (name == u"left")
            return fenced();
        if (name == u"begin")
            return environment();
        if (std::optional<Node> node = styled(token))
            return *node;
        if (std::optional<Node> node = symbolNamed(name))
            return *node;

        const qsizetype start = m_at - token.size();
        Node source = unknown(token);
        while (m_tex.sliced(m_at).startsWith(u'{'))
            words();
        source.text = m_tex.sliced(start, m_at - start).toString();
        return source;
    }

    QStringView m_tex;
    qsizetype m_at = 0;
    int m_depth = 0;
    Formula m_formula;
};

} // namespace

Formula parse(QStringView tex)
{
    const auto refused = [tex](const QString &problem) {
        return Formula{{Kind::Fault, tex.left(40).toString() + u'…'}, problem, true};
    };
    if (tex.size() > kLongestFormula)
        return refused(
            Tr::tr("A formula is longer than the limit of %L1 characters.").arg(kLongestFormula));
    Formula formula = Parser(tex).read();
    return formula.isPastLimit
               ? refused(Tr::tr("A formula is nested deeper than the limit of %1 levels.")
                             .arg(kDeepestFormula))
               : formula;
}

QStringList breakablePieces(const QString &tex)
{
    static const QRegularExpression token(R"(\\[a-zA-Z]+|\\?\S)");
    static const QStringList opening{"{", "(", "[", "\\{", "\\left", "\\begin"};
    static const QStringList closing{"}", ")", "]", "\\}", "\\right", "\\end"};
    QStringList pieces;
    qsizetype start = 0;
    int depth = 0;
    bool followsOperand = false;
    for (const QRegularExpressionMatch &match : token.globalMatch(tex)) {
        const QString text = match.captured();
        const Node symbol =
            text.startsWith(u'\\') ? symbolNamed(text.mid(1)).value_or(Node()) : symbolFor(text);
        const bool isSign =
            symbol.role == Role::Relation || symbol.text == u'+' || symbol.text == u'−';
        if (isSign && followsOperand && depth == 0) {
            pieces << (start > 0 ? "{}" : "")
                          + tex.sliced(start, match.capturedStart() - start).trimmed();
            start = match.capturedStart();
        }
        depth += int(opening.contains(text)) - int(closing.contains(text));
        followsOperand = text != u'^' && text != u'_'
                         && (symbol.role == Role::Operand || symbol.role == Role::Close);
    }
    return pieces << (start > 0 ? "{}" : "") + tex.sliced(start);
}

} // namespace plab::math
