#include "lessons/explain/quantitywords.h"

#include "lessons/base/markup.h"
#include "lessons/base/math/parser.h"
#include "lessons/explain/quantities.h"

#include <numeric>

namespace plab {

namespace {

// Nobody looks through a longer list. Pointing reaches the others.
constexpr int kMostQuantitiesListed = 400;

struct RunQuantity
{
    QString name;
    QString title;
};

std::vector<RunQuantity> runQuantities()
{
    return {{"loss", Tr::tr("loss")},
            {"correct", Tr::tr("number of rows that are right")},
            {"accuracy", Tr::tr("share of rows that are right")},
            {"rows", Tr::tr("number of rows")},
            {"test-loss", Tr::tr("loss on the test rows")},
            {"test-accuracy", Tr::tr("share of test rows that are right")},
            {"test-rows", Tr::tr("number of test rows")},
            {"epoch", Tr::tr("epochs done")},
            {"rate", Tr::tr("learning rate")},
            {"hidden-neurons", Tr::tr("number of hidden neurons")},
            {"parameters", Tr::tr("number of weights and biases")},
            {"mistakes", Tr::tr("mistakes in the last epoch")},
            {"total-mistakes", Tr::tr("mistakes so far")},
            {"radius", Tr::tr("radius of the data")},
            {"margin", Tr::tr("margin of the data")},
            {"bound", Tr::tr("bound on the perceptron’s mistakes")}};
}

std::size_t placeOfRow(const QuantityAddress &address)
{
    return address.kind == "input" || address.kind == "target" ? 1 : 2;
}

std::optional<int> rowIn(const QuantityAddress &address)
{
    const bool hasRow = address.kind != "weight" && address.kind != "slope"
                        && address.numbers.size() > placeOfRow(address);
    return hasRow ? std::optional(address.at(placeOfRow(address)) - 1) : std::nullopt;
}

QString rowSuffix(std::optional<int> row)
{
    return row ? QString(".%1").arg(*row + 1) : QString();
}

QString neuronQuantity(const QString &kind, NeuronId id, std::optional<int> row)
{
    return QString("%1.%2.%3").arg(kind).arg(id.layer + 1).arg(id.index + 1) + rowSuffix(row);
}

QString weightQuantity(const QString &kind, WeightId id)
{
    return neuronQuantity(kind, id.neuron, {}) + u'.' + QString::number(id.input);
}

int editsBetween(const QString &a, const QString &b)
{
    std::vector<int> edits(b.size() + 1);
    std::ranges::iota(edits, 0);
    for (int i = 0; i < a.size(); ++i) {
        int diagonal = std::exchange(edits[0], i + 1);
        for (int j = 0; j < b.size(); ++j) {
            const int least = std::min({edits[j] + 1, edits[j + 1] + 1, diagonal + (a[i] != b[j])});
            diagonal = std::exchange(edits[j + 1], least);
        }
    }
    return edits.back();
}

} // namespace

QuantityWords::QuantityWords(Setup setup, Notation notation)
    : m_setup(std::move(setup)), m_notation(std::move(notation))
{}

QuantityWords::QuantityWords(const Page &page)
    : QuantityWords(page.variants.empty() ? Setup() : page.variants.front().setup, page.notation)
{}

std::optional<QuantityWords::Wording> QuantityWords::wordingOf(const QString &name) const
{
    if (!m_setup.data)
        return std::nullopt;
    const QuantityAddress address(name);
    const QString &kind = address.kind;
    const std::size_t parts = address.numbers.size();
    if (parts == 0) {
        const std::vector<RunQuantity> all = runQuantities();
        const auto found = std::ranges::find(all, name, &RunQuantity::name);
        return found == all.end() ? std::nullopt
                                  : std::optional(Wording{found->title, found->title});
    }
    const Names names(m_setup, m_notation);
    if (kind == "weight" || kind == "slope") {
        const WeightId id = address.weight();
        if (parts != 3 || !m_setup.network.contains(id))
            return std::nullopt;
        if (kind == "weight")
            return Wording{names.weightInWords(id), names.weight(id)};
        return Wording{Tr::tr("slope for the %1").arg(names.weightInWords(id)),
                       markup::formula("∂L/∂%1", {names.weight(id)})};
    }

    const std::optional<int> row = rowIn(address);
    if (parts > placeOfRow(address) + 1 || row.value_or(0) < 0 || isPastLastRow(name))
        return std::nullopt;
    const auto worded = [row](const QString &pattern, const QString &symbol) {
        return Wording{pattern.arg(symbol), symbol, row};
    };
    const Samples &samples = m_setup.data->training();
    const int column = address.at(0) - 1;
    if (kind == "input" && column >= 0 && column < samples.inputs.columns())
        return worded(Tr::tr("input %1", "a quantity"), names.source(0, column));
    if (kind == "target" && column >= 0 && column < samples.targets.columns())
        return worded(Tr::tr("target %1", "a quantity"), names.target(column));
    const NeuronId neuron = address.neuron();
    if (!m_setup.network.contains(neuron))
        return std::nullopt;
    if (kind == "output")
        return worded(Tr::tr("output %1", "a quantity"), names.neuron(neuron));
    if (kind == "sum")
        return worded(Tr::tr("sum %1", "a quantity"), names.sum(neuron));
    if (kind == "delta")
        return worded(Tr::tr("blame %1", "a quantity"), names.delta(neuron));
    return std::nullopt;
}

QString QuantityWords::title(const QString &name) const
{
    const std::optional<Wording> wording = wordingOf(name);
    if (!wording)
        return {};
    QString title = markup::toPlain(
        wording->row
            ? Tr::tr("%1 in row %2").arg(wording->title, QString::number(*wording->row + 1))
            : wording->title);
    if (m_names.value(title).isEmpty())
        m_names[title] = name;
    return title;
}

QString QuantityWords::label(const QString &name) const
{
    const std::optional<Wording> wording = wordingOf(name);
    if (!wording)
        return {};
    return wording->row && m_setup.data->rows() > 1
               ? Tr::tr("%1 in row %2").arg(wording->symbol, QString::number(*wording->row + 1))
               : wording->symbol;
}

bool QuantityWords::isPastLastRow(const QString &name) const
{
    return m_setup.data && rowIn(QuantityAddress(name)) >= m_setup.data->rows();
}

QString QuantityWords::nameOf(const QString &title) const
{
    if (m_names.contains(title))
        return m_names[title];
    // Any number in it may be the row's.
    static const QRegularExpression number("[0-9]{1,5}");
    std::vector<std::optional<int>> rows{std::nullopt};
    for (const QRegularExpressionMatch &match : number.globalMatch(title))
        rows.emplace_back(match.captured().toInt() - 1);
    for (const std::optional<int> row : rows) {
        for (const Group &group : groups(row)) {
            for (const QString &name : group.names) {
                if (this->title(name) == title)
                    return name;
            }
        }
    }
    return m_names[title] = QString();
}

bool QuantityWords::hasSlopes() const
{
    return !m_setup.network.isEmpty() && !isHardLimiter(m_setup.network.outputLayer().activation);
}

QStringList QuantityWords::ofNeurons(const QString &kind, std::optional<int> row) const
{
    QStringList names;
    for (const NeuronId id : m_setup.network.neurons())
        names << neuronQuantity(kind, id, row);
    return names.last(std::min<qsizetype>(names.size(), kMostQuantitiesListed));
}

QStringList QuantityWords::ofWeights(const QString &kind) const
{
    QStringList names;
    for (const NeuronId neuron : m_setup.network.neurons()) {
        if (names.size() >= kMostQuantitiesListed)
            break;
        for (const WeightId id : m_setup.network.weightIds(neuron))
            names << weightQuantity(kind, id);
    }
    return names;
}

QStringList QuantityWords::ofData(std::optional<int> row) const
{
    const Samples &samples = m_setup.data->training();
    QStringList names;
    for (int input = 1; input <= std::min(samples.inputs.columns(), kMostQuantitiesListed); ++input)
        names << QString("input.%1").arg(input) + rowSuffix(row);
    for (int target = 1; target <= samples.targets.columns(); ++target)
        names << QString("target.%1").arg(target) + rowSuffix(row);
    return names;
}

std::vector<QuantityWords::Group> QuantityWords::groups(std::optional<int> row) const
{
    if (!m_setup.data)
        return {};
    QStringList ofRun;
    for (const RunQuantity &each : runQuantities())
        ofRun << each.name;
    std::vector<Group> all{{Tr::tr("Outputs"), ofNeurons("output", row)},
                           {Tr::tr("Sums"), ofNeurons("sum", row)},
                           {Tr::tr("The whole run"), ofRun},
                           {Tr::tr("Weights"), ofWeights("weight")},
                           {Tr::tr("Blame"), hasSlopes() ? ofNeurons("delta", row) : QStringList()},
                           {Tr::tr("Slopes"), hasSlopes() ? ofWeights("slope") : QStringList()},
                           {Tr::tr("Data"), ofData(row)}};
    std::erase_if(all, [](const Group &group) { return group.names.isEmpty(); });
    return all;
}

QStringList QuantityWords::about(const Focus &focus, std::optional<int> row) const
{
    QStringList names;
    const auto addNeuron = [&](NeuronId id) {
        const std::optional<int> meant = focus.row ? focus.row : row;
        names << neuronQuantity("output", id, meant) << neuronQuantity("sum", id, meant);
        if (hasSlopes())
            names << neuronQuantity("delta", id, meant);
    };
    if (focus.weight) {
        names << weightQuantity("weight", *focus.weight);
        if (hasSlopes())
            names << weightQuantity("slope", *focus.weight);
    } else if (focus.neuron) {
        addNeuron(*focus.neuron);
    } else if (focus.row && m_setup.data) {
        for (NeuronId id{m_setup.network.depth() - 1, 0}; m_setup.network.contains(id); ++id.index)
            addNeuron(id);
        names << ofData(focus.row);
    }
    // The figures may show a network that is only being tried.
    names.removeIf([this](const QString &name) { return !wordingOf(name); });
    constexpr int kMostOffered = 20;
    return names.mid(0, kMostOffered);
}

QString QuantityWords::lookalikeOf(const QString &name)
{
    const std::vector<RunQuantity> all = runQuantities();
    const auto edits = [typed = name.left(40).toLower()](const RunQuantity &each) {
        return editsBetween(typed, each.name);
    };
    const RunQuantity &nearest = *std::ranges::min_element(all, {}, edits);
    return edits(nearest) <= 2 ? nearest.name : QString();
}

QString QuantityWords::inWords(const QString &text) const
{
    const QString worded = withMentionsChanged(text, [this](const QString &name) {
        // A name such as {loss} reads well as it is.
        return name.contains(u'.') ? title(name) : QString();
    });
    // Odd names of inputs can make a title that would not be read back.
    return inNames(worded) == text ? worded : text;
}

QString QuantityWords::inNames(const QString &text) const
{
    return withMentionsChanged(text, [this](const QString &words) {
        return wordingOf(words) ? QString() : nameOf(words);
    });
}

std::vector<Mention> mentionsIn(const QString &text)
{
    static const QRegularExpression inProse(
        R"((?:(`+)[\s\S]*?\1|\\.)(*SKIP)(*FAIL)|\{(\p{L}[^{}\n,]+)\})");
    // Words in a formula that are no command's argument are a title, since TeX would garble them.
    static const QRegularExpression titleInFormula(
        R"(\\(?:text\w*|operatorname|math\w+)\{[^{}]*\}(*SKIP)(*FAIL)|\{(\p{L}{3,} [^{}\\\n=+^_]+)\})");
    std::vector<Mention> mentions;
    qsizetype end = 0;
    const auto addProseUpTo = [&](qsizetype limit) {
        for (const QRegularExpressionMatch &match : inProse.globalMatch(text.mid(end, limit - end)))
            mentions.push_back({end + match.capturedStart(), match.captured(2)});
    };
    for (const markup::Piece &piece : markup::split(text, true)) {
        const qsizetype opening = piece.isFormula() ? text.indexOf(piece.source(), end) : -1;
        if (opening < 0)
            continue;
        addProseUpTo(opening);
        const qsizetype start = text.indexOf(piece.text, opening);
        for (const QStringView group : math::parse(piece.text).placeholders)
            mentions.push_back({start + (group.data() - piece.text.data()),
                                group.sliced(1).chopped(1).toString()});
        for (const QRegularExpressionMatch &match : titleInFormula.globalMatch(piece.text))
            mentions.push_back({start + match.capturedStart(), match.captured(1)});
        end = opening + piece.source().size();
    }
    addProseUpTo(text.size());
    std::ranges::sort(mentions, {}, &Mention::start);
    return mentions;
}

QString withMentionsChanged(QString text, const std::function<QString(const QString &)> &change)
{
    std::vector<Mention> mentions = mentionsIn(text);
    std::ranges::reverse(mentions);
    for (const Mention &mention : mentions) {
        if (const QString words = change(mention.words); !words.isEmpty())
            text.replace(mention.start + 1, mention.words.size(), words);
    }
    return text;
}

} // namespace plab
