#include "lessons/explain/byhand/handcalculation.h"

#include "core/learning/trainer.h"
#include "lessons/base/error.h"
#include "lessons/base/tr.h"
#include "lessons/explain/byhand/working.h"

namespace plab {

HandCalculation::HandCalculation(const Setup &setup, Notation notation, int updates)
    : m_setup(setup), m_notation(std::move(notation))
{
    if (updates > 1 && setup.training.rule == Rule::Backprop && !setup.training.isPlainDescent())
        throw Error(Tr::tr(
            "With momentum, Adam or a penalty, only the first update can be worked by hand."));
    const int rows = setup.data->rows();
    Position next;
    std::vector<int> order;
    for (int update = 0; update < updates; ++update) {
        if (next.row == 0)
            order = rowOrder(setup, next.epoch);
        for (const int row : batchAt(setup, order, next.row)) {
            m_turns.push_back({setup.learns() ? row : next.row, update});
            add(turnSteps(setup, int(m_turns.size()) - 1));
            ++next.row;
        }
        add(updateSteps(setup, update, kMostSteps));
        if (next.row == rows)
            next = {next.epoch + 1, 0};
    }
    for (int step = 0; step < std::ssize(m_steps); ++step)
        m_right.push_back(work(step, m_right));
}

HandCalculation::Key HandCalculation::keyOf(const HandStep &step)
{
    return {step.kind, step.when, step.id.neuron.layer, step.id.neuron.index, step.id.input};
}

void HandCalculation::add(const std::vector<HandStep> &steps)
{
    if (m_steps.size() + steps.size() > kMostSteps)
        throw Error(Tr::tr("This calculation has more than the limit of %L1 steps. Use a smaller "
                           "network or batch.")
                        .arg(kMostSteps));
    for (const HandStep &step : steps) {
        m_places[keyOf(step)] = int(m_steps.size());
        m_steps.push_back(step);
    }
}

QString HandCalculation::nameOf(int step) const
{
    const HandStep &named = m_steps[step];
    QStringList parts{keyword(named.kind)};
    if (named.kind != StepKind::Error)
        parts << QString::number(named.id.neuron.layer + 1);
    parts << QString::number(named.id.neuron.index + 1);
    if (named.isOfWeight())
        parts << QString::number(named.id.input);
    if (named.isOfWeight() ? m_turns.back().update > 0 : m_turns.size() > 1)
        parts << QString::number(named.when + 1);
    return parts.join(u'.');
}

std::vector<int> HandCalculation::stepsNamed(const QString &beginning) const
{
    std::vector<int> found;
    for (int step = 0; step < std::ssize(m_steps); ++step) {
        if ((nameOf(step) + u'.').startsWith(beginning + u'.'))
            found.push_back(step);
    }
    return found;
}

QStringList HandCalculation::names() const
{
    QStringList all;
    for (int step = 0; step < std::ssize(m_steps); ++step)
        all << nameOf(step);
    return all;
}

std::optional<int> HandCalculation::find(const QString &name) const
{
    const int step = int(names().indexOf(name));
    return step < 0 ? std::nullopt : std::optional(step);
}

std::optional<int> HandCalculation::find(const HandStep &step) const
{
    const auto place = m_places.find(keyOf(step));
    return place == m_places.end() ? std::nullopt : std::optional(place->second);
}

HandCalculation::Turn HandCalculation::turnOf(int step) const
{
    const HandStep &asked = m_steps[step];
    return asked.isOfWeight()
               ? *(std::ranges::upper_bound(m_turns, asked.when, {}, &Turn::update) - 1)
               : m_turns[asked.when];
}

std::vector<int> HandCalculation::uses(int step) const
{
    const Working working(*this, m_right);
    working.valueOf(m_steps[step]);
    return {working.used().begin(), working.used().end()};
}

double HandCalculation::work(int step, std::span<const double> values) const
{
    return shown(m_steps[step], Working(*this, values).valueOf(m_steps[step]), m_notation);
}

std::vector<SlippedValue> HandCalculation::slips(int step, std::span<const double> values) const
{

    std::vector<SlippedValue> found = Working(*this, values).slipsOf(m_steps[step]);
    for (SlippedValue &each : found)
        each.value = shown(m_steps[step], each.value, m_notation);

    std::ranges::stable_sort(found, {}, &SlippedValue::slip);
    return found;
}

double HandCalculation::oldWeight(int step, std::span<const double> values) const
{
    const HandStep &asked = m_steps[step];
    return shown(asked, Working(*this, values).weight(asked.when, asked.id), m_notation);
}

} // namespace plab
