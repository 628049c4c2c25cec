#include "lessons/files/numpyexport.h"

#include "lessons/base/numberformat.h"
#include "lessons/content/keywords.h"

#include <set>

namespace plab {

namespace {

QString list(std::span<const double> values)
{
    QStringList items;
    for (const double value : values)
        items << shortestText(value);
    return u'[' + items.join(", ") + u']';
}

// Only harmless characters stand as themselves, so a name can never end its string.
QString names(const std::vector<std::string> &given)
{
    QStringList items;
    for (const std::string &name : given) {
        QString text;
        for (const char32_t code : QString::fromStdString(name).toUcs4()) {
            const bool isPlain = code >= u' ' && code < 0x7f && code != u'"' && code != u'\\';
            text += isPlain || QChar::isLetterOrNumber(code)
                        ? QString::fromUcs4(&code, 1)
                        : QString("\\U%1").arg(uint(code), 8, 16, QChar(u'0'));
        }
        items << u'"' + text + u'"';
    }
    return u'[' + items.join(", ") + u']';
}

QString functionName(const Layer &layer)
{
    return keyword(layer.activation).replace(u'-', u'_')
           + (isHardLimiter(layer.activation) ? "_" + keyword(layer.atZero) + "_at_zero" : "")
           + (layer.hasBias ? "" : "_without_bias");
}

QString functionCode(const Layer &layer, const Notation &notation)
{
    const QString sum = !layer.hasBias       ? "x @ w.T"
                        : notation.threshold ? "x @ w[:, 1:].T - w[:, 0]"
                                             : "w[:, 0] + x @ w[:, 1:].T";
    const QString head =
        QString("def %1(x: np.ndarray, w: np.ndarray) -> np.ndarray:\n    z = %2\n")
            .arg(functionName(layer), sum);
    if (!isHardLimiter(layer.activation))
        return head + "    return " + rowOf(layer.activation).numpy + u'\n';
    return head
           + QString("    # A sum that is zero but for rounding is a tie, as it is on paper.\n"
                     "    tiny = np.abs(%1 * w)\n"
                     "    z[np.abs(z) < %2] = 0\n"
                     "    return np.where(z %3 0, 1.0, %4.0)\n")
                 .arg(shortestText(kTieTolerance),
                      layer.hasBias ? "tiny[:, 0] + np.abs(x) @ tiny[:, 1:].T"
                                    : "np.abs(x) @ tiny.T",
                      layer.atZero == AtZero::High ? ">=" : ">",
                      shortestText(lowValue(codingOf(layer.activation))));
}

} // namespace

QByteArray numpyModule(const Setup &setup, const Notation &notation)
{
    const Network &network = setup.network;
    const Dataset::Source &source = setup.data->source();
    const InputMap &map = setup.data->inputMap();
    QString head = "\"\"\"A network from Perceptron Lab. Call predict(rows).\"\"\"\n\nimport numpy "
                   "as np\nfrom numpy.typing import ArrayLike\n\n";
    QString body = QString("def predict(rows: ArrayLike) -> np.ndarray:\n"
                           "    \"\"\"Takes rows of %1 raw inputs, and returns one row of %2 "
                           "outputs for each.\"\"\"\n"
                           "    x = np.atleast_2d(np.asarray(rows, dtype=float))\n")
                       .arg(setup.data->rawInputs())
                       .arg(setup.data->outputs());
    if (!source.inputNames.empty())
        head += "INPUTS = " + names(source.inputNames) + u'\n';
    if (!source.classNames.empty())
        head += "CLASSES = " + names(source.classNames)
                + (setup.data->outputs() == 1 ? "  # low, high\n" : "\n");
    if (!map.means.empty()) {
        head += "MEANS = np.array(" + list(map.means) + ")\nSCALES = np.array(" + list(map.scales)
                + ")\n";
        body += "    x = (x - MEANS) / SCALES\n";
    }
    if (!map.features.empty()) {
        QStringList features;
        for (const Feature feature : map.features)
            features << rowOf(feature).numpy;
        body += "    x1, x2 = x.T\n    x = np.column_stack([" + features.join(", ") + "])\n";
    }

    head += u'\n';
    std::set<QString> functions;
    for (int layer = 0; layer < network.depth(); ++layer) {
        const bool hasBias = network.layer(layer).hasBias;
        head += QString("# One row per neuron, %1.\nLAYER_%2 = np.array([\n")
                    .arg(!hasBias             ? "with no bias"
                         : notation.threshold ? "threshold first"
                                              : "bias first")
                    .arg(layer + 1);
        for (std::vector<double> &row : network.rows(layer)) {
            row[0] = hasBias ? notation.shown({}, row[0]) : row[0];
            head += "    " + list(row) + ",\n";
        }
        head += "], dtype=float)\n";
        functions.insert(functionCode(network.layer(layer), notation));
        body += QString("    x = %1(x, LAYER_%2)\n")
                    .arg(functionName(network.layer(layer)))
                    .arg(layer + 1);
    }
    if (const InputMap &targets = setup.data->targetMap(); !targets.isIdentity()) {
        head += "\n# The network learned standardised targets. These take them back to their own "
                "units.\nTARGET_MEANS = np.array("
                + list(targets.means) + ")\nTARGET_SCALES = np.array(" + list(targets.scales)
                + ")\n";
        body += "    x = TARGET_MEANS + TARGET_SCALES * x\n";
    }
    for (const QString &function : functions)
        head += "\n\n" + function;
    return (head + "\n\n" + body + "    return x\n").toUtf8();
}

} // namespace plab
