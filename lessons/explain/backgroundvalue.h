#pragma once

// A value that is worked out from a setup and kept until that changes, without holding up the
// window.

#include "lessons/base/backgroundjob.h"
#include "lessons/explain/results.h"

namespace plab {

// How a value that takes longer than a frame reaches whoever asked for it.
struct Delivery
{
    // Called once the value is ready to be asked for again. Without it, the asker waits.
    std::function<void()> notify;
    Waiter wait;
};

// The subject is whatever the value depends on besides the setup.
template <typename Value, typename Subject = bool>
class BackgroundValue
{
public:
    // Null while there is nothing to show yet. The job must own what it uses. While training runs
    // on, the value may be that of a few frames ago.
    const Value *of(const Setup &setup, const Subject &subject, double cost,
                    const Delivery &delivery, const std::function<Value(const CancelCheck &)> &job,
                    Position moment = {})
    {
        constexpr double kUnnoticedCost = 30 * kCostPerFrame;
        const bool isAlike = setup.data == m_setup.data && subject == m_subject
                             && setup.network.layers() == m_setup.network.layers();
        const bool mayLag = isAlike && cost <= kUnnoticedCost;
        const bool isAsked = isAlike && setup == m_setup && moment == m_moment;
        if (isAsked || (mayLag && m_job.isRunning()))
            return m_value ? &*m_value : nullptr;

        m_job.cancel();
        if (cost <= kCostPerFrame) {
            m_value = job({});
        } else if (!delivery.notify) {
            m_value = runAndWait(delivery.wait, job);
        } else {
            if (!mayLag)
                m_value.reset();
            m_job.start(job, [this, notify = delivery.notify](Value value) {
                m_value = std::move(value);
                notify();
            });
        }
        m_setup = setup;
        m_subject = subject;
        m_moment = moment;
        return m_value ? &*m_value : nullptr;
    }

    // Forgets the value, and drops one that is on its way.
    void clear()
    {
        m_job.cancel();
        m_setup = {};
        m_value.reset();
    }

private:
    Setup m_setup;
    Subject m_subject{};
    Position m_moment;
    std::optional<Value> m_value;
    BackgroundJob<Value> m_job;
};

} // namespace plab
