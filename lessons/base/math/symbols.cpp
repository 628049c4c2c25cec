#include "lessons/base/math/symbols.h"

#include <QHash>
#include <QStringList>

namespace plab::math {

namespace {

struct SymbolTable
{
    SymbolTable()
    {
        add(Role::Operand,
            u"αalpha βbeta γgamma δdelta εvarepsilon ϵepsilon ζzeta ηeta θtheta ϑvartheta ιiota "
            u"κkappa λlambda μmu νnu ξxi πpi ρrho ςvarsigma σsigma τtau υupsilon φvarphi ϕphi χchi "
            u"ψpsi ωomega ΓGamma ΔDelta ΘTheta ΛLambda ΞXi ΠPi ΣSigma ΥUpsilon ΦPhi ΨPsi ΩOmega "
            u"∂partial ∇nabla ∞infty ℓell ∅emptyset ∀forall ∃exists ¬neg ¬lnot ⊤top ′prime …ldots "
            u"…dots ⋯cdots ⋮vdots ⋱ddots ‖| ‖Vert |vert \\backslash †dagger %% $$ ## && __");
        add(Role::BigOperator, u"∑sum ∏prod ∫int");
        add(Role::Binary, u"++ −- ·cdot ⋅cdot ×times ÷div ±pm ∓mp ∗ast ∘circ •bullet ∧wedge ∧land "
                          u"∨vee ∨lor ⊕oplus ⊗otimes ⊙odot ∩cap ∪cup");
        add(Role::Relation,
            u"== << <lt >> >gt :: ≤le ≤leq ≥ge ≥geq ≠ne ≠neq ≈approx ≡equiv ∼sim ∝propto ≪ll ≫gg "
            u"→to →rightarrow ←gets ←leftarrow ↔leftrightarrow ↦mapsto ⇒Rightarrow ⇒implies "
            u"⇐Leftarrow ⇔Leftrightarrow ⇔iff ↑uparrow ↓downarrow ∈in ∉notin ⊂subset ⊆subseteq "
            u"⊥perp ∣mid");
        add(Role::Open, u"(( [[ {{ {lbrace ⟨langle |lvert ‖lVert");
        add(Role::Close, u")) ]] }} }rbrace ⟩rangle |rvert ‖rVert");
        add(Role::Punctuation, u",, ;;");
    }

    // Each entry is a symbol followed by its command. A symbol's first entry is its usual one.
    void add(Role role, QStringView entries)
    {
        for (const QStringView entry : entries.split(u' ')) {
            byCommand[entry.sliced(1).toString()] = {entry.front(), role};
            if (!bySymbol.contains(entry.front()))
                bySymbol[entry.front()] = {entry.sliced(1).toString(), role};
        }
    }

    QHash<QString, std::pair<QChar, Role>> byCommand;
    QHash<QChar, std::pair<QString, Role>> bySymbol;
};

const SymbolTable &symbolTable()
{
    static const SymbolTable table;
    return table;
}

} // namespace

std::optional<Node> symbolNamed(const QString &command)
{
    static const QStringList functions =
        QString("sin cos tan sinh cosh tanh exp ln log det dim arg sgn").split(u' ');
    // These take their subscript underneath, as a sum does.
    static const QStringList withLimits = QString("max min lim argmax argmin").split(u' ');
    if (functions.contains(command))
        return Node{Node::Kind::Symbol, command, {}, Role::Function};
    if (withLimits.contains(command))
        return Node{Node::Kind::Symbol, command, {}, Role::BigOperator};

    const auto found = symbolTable().byCommand.find(command);
    if (found == symbolTable().byCommand.end())
        return std::nullopt;
    Node symbol = symbolFor(found->first);
    symbol.role = found->second;
    return symbol;
}

Node symbolFor(const QString &character)
{
    const QString shown = character == u'-' ? "−" : character == u'*' ? "∗" : character;
    const QChar first = shown.front();
    // As in TeX, Greek capitals stand upright.
    const bool isVariable = first.script() == QChar::Script_Latin || first == u'∂'
                            || (first.script() == QChar::Script_Greek && first.isLower());
    return {Node::Kind::Symbol, shown, {}, symbolTable().bySymbol.value(first).second, isVariable};
}

QString commandFor(QChar symbol)
{
    return symbol.unicode() < 128 || symbol == u'−' ? QString()
                                                    : symbolTable().bySymbol.value(symbol).first;
}

} // namespace plab::math
