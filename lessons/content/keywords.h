#pragma once

#include "lessons/content/work.h"

#include <QStringList>

// The words that files and the command line use for each enumeration, in its order.
namespace plab {

inline QStringList keywordsOf(Activation)
{
    return {"step", "sign", "sigmoid", "tanh", "relu", "linear", "softmax"};
}

inline QStringList keywordsOf(AtZero)
{
    return {"high", "low"};
}

inline QStringList keywordsOf(Frozen)
{
    return {"none", "biases", "all"};
}

inline QStringList keywordsOf(Rule)
{
    return {"fixed", "perceptron", "backprop"};
}

inline QStringList keywordsOf(Loss)
{
    return {"squared", "cross-entropy"};
}

inline QStringList keywordsOf(Optimizer)
{
    return {"sgd", "momentum", "adam"};
}

inline QStringList keywordsOf(Verdict::Kind)
{
    return {"converged", "cycle", "diverged"};
}

inline QStringList keywordsOf(Feature)
{
    return {"x1", "x2", "x1^2", "x2^2", "x1*x2", "sin(x1)", "sin(x2)"};
}

inline QStringList keywordsOf(Preset)
{
    return {"circle", "xor",        "gauss",     "spiral",    "moons", "blobs",
            "clouds", "xor-clouds", "reg-plane", "reg-gauss", "wave"};
}

inline QStringList keywordsOf(Panel)
{
    return {"input-plane", "hidden-plane", "network",      "curve",       "weights",
            "truth-table", "activation",   "inequalities", "gallery",     "morph",
            "collapsed",   "loss-slice",   "loss-map",     "neuron-maps", "fit",
            "confusion",   "starts",       "arithmetic",   "new-row"};
}

inline QStringList keywordsOf(Part)
{
    return {"lines", "boundary", "shading", "rings", "outputs", "weights", "controls"};
}

inline QStringList keywordsOf(Control)
{
    return {"step",    "epoch",   "play", "timeline",  "new-weights", "rate",
            "neurons", "penalty", "line", "steepness", "morph"};
}

inline QStringList keywordsOf(Setting)
{
    return {"problem",      "data-set",     "noise",      "test-share", "show-test",
            "discretise",   "layers",       "activation", "rate",       "batch",
            "penalty-kind", "penalty-size", "reset"};
}

inline QStringList keywordsOf(Unlock)
{
    return {"weights", "data"};
}

inline QStringList keywordsOf(PointTool)
{
    return {"move", "add", "relabel", "erase"};
}

inline QStringList keywordsOf(Pace)
{
    return {"update", "guess", "neuron"};
}

inline QStringList keywordsOf(Task::Kind)
{
    return {"classify-all", "reach-loss", "set-weights",  "choice", "multiple-choice",
            "number",       "fill-table", "predict-step", "written"};
}

template <typename Enum>
QString keyword(Enum value)
{
    return keywordsOf(value).at(int(value));
}

template <typename Enum>
std::optional<Enum> fromKeyword(const QString &word)
{
    const qsizetype index = keywordsOf(Enum()).indexOf(word);
    return index < 0 ? std::nullopt : std::optional(Enum(index));
}

} // namespace plab
