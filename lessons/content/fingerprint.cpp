#include "lessons/content/fingerprint.h"

#include "lessons/content/keywords.h"

#include <QCryptographicHash>
#include <QtEndian>

#include <bit>

namespace plab {
namespace {

// Hashes values, and not their text in a file. A setting that is added later must go in only
// where it is not at its default.
class Digest
{
public:
    template <typename... Values>
    void add(const Values &...values)
    {
        (addOne(values), ...);
    }

    QString text() const { return m_hash.result().toHex().left(12); }

private:
    template <typename T>
    void addOne(const T &value)
    {
        if constexpr (std::is_arithmetic_v<T>) {
            const auto bits = qToBigEndian(std::bit_cast<quint64>(double(value) + 0.0));
            m_hash.addData(QByteArrayView(reinterpret_cast<const char *>(&bits), sizeof bits));
        } else if constexpr (std::is_enum_v<T>) {
            addOne(keyword(value));
        } else if constexpr (std::is_same_v<T, QString>) {
            addOne(value.size());
            m_hash.addData(value.toUtf8());
        } else if constexpr (std::is_same_v<T, Samples>) {
            add(value.inputs.toRows(), value.targets.toRows());
        } else if constexpr (std::is_same_v<T, TaskOption>) {
            addOne(value.correct);
        } else if constexpr (std::is_same_v<T, TaskBlank>) {
            add(value.quantity, value.answer);
        } else if constexpr (std::ranges::sized_range<T>) {
            addOne(value.size());
            for (const auto &item : value)
                addOne(item);
        } else {
            addOne(value.has_value());
            if (value)
                addOne(*value);
        }
    }

    QCryptographicHash m_hash{QCryptographicHash::Sha256};
};

void addSetup(Digest &digest, const Setup &setup)
{
    const Dataset::Source &data = setup.data->source();
    digest.add(data.training, data.test, data.features, data.standardise);
    if (data.standardiseTargets)
        digest.add(QString("standardise_targets"));
    for (const Layer &layer : setup.network.layers()) {
        digest.add(layer.neurons, layer.activation, layer.atZero, layer.frozen);
        if (!layer.hasBias)
            digest.add(QString("no_bias"));
    }
    const Training &training = setup.training;
    digest.add(setup.network.weights(), training.rule, training.rate, training.loss, training.batch,
               training.shuffle, training.optimizer, training.momentum, training.l1, training.l2,
               training.seed);
    if (training.l1Prunes)
        digest.add(QString("l1_prunes"));
    if (training.update != Update::Error || training.objective() != Objective(training.loss))
        digest.add(training.update, training.margin, training.half, training.reduce);
}

// Adds those of a kind's own keys that are not at their defaults, without their prose.
template <typename Kind>
struct KeyHasher
{
    void operator()(const char *key, auto member, Limits = {})
    {
        if (kind.*member != Kind().*member)
            digest.add(QString(key), kind.*member);
    }
    void operator()(const char *key, std::optional<double> NumbersTask::*member, Limits)
    {
        // Format 1 gives every task the usual tolerance, which its fingerprints leave out.
        if (const double tolerance = (kind.*member).value_or(kUsualTolerance);
            tolerance != kUsualTolerance)
            digest.add(QString(key), tolerance);
    }

    Digest &digest;
    const Kind &kind;
};

void addTask(Digest &digest, const Task &task)
{
    digest.add(keyword(task.kind), task.fresh, task.personal);
    std::visit(
        [&digest]<typename Kind>(const Kind &kind) {
            KeyHasher<Kind> hasher{digest, kind};
            Kind::listKeys(hasher);
        },
        task.kind);
    if (task.as<SetWeightsTask>() && task.solution)
        digest.add(task.solution->weights);
}

} // namespace

QString fingerprint(const Page &page)
{
    Digest digest;
    for (const Variant &variant : page.variants)
        addSetup(digest, variant.setup);
    for (const Task &task : page.tasks)
        addTask(digest, task);
    if (page.notation.threshold || page.notation.negatesDeltas())
        digest.add(page.notation.threshold, page.notation.error);
    return digest.text();
}

} // namespace plab
