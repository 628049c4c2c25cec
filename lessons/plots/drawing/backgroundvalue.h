#pragma once

#include "lessons/plots/drawing/figure.h"
#include "lessons/widgets/waiting.h"

namespace plab {

// Something that a figure works out from a setup, and keeps until that changes. On screen, what
// would take longer than a frame goes to a worker. The subject is whatever else it depends on.
template <typename Value, typename Subject>
class BackgroundValue
{
public:
    // Null while there is nothing to show yet. The job must own what it uses. While training runs
    // on, the value may be that of a few frames ago.
    const Value *of(const Setup &setup, const Subject &subject, double work, const Scene &scene,
                    const std::function<Value(const CancelCheck &)> &job, Position moment = {})
    {
        constexpr double kUnnoticedCost = 30 * kCostPerFrame;
        const bool isAlike = setup.data == m_setup.data && subject == m_subject
                             && setup.network.layers() == m_setup.network.layers();
        const bool mayLag = isAlike && work <= kUnnoticedCost;
        const bool isAsked = isAlike && setup == m_setup && moment == m_moment;
        if (isAsked || (mayLag && m_job.isRunning()))
            return m_value ? &*m_value : nullptr;

        m_job.cancel();
        if (work <= kCostPerFrame) {
            m_value = job({});
        } else if (!scene.isOnScreen()) {
            m_value = awaited(job);
        } else {
            if (!mayLag)
                m_value.reset();
            m_job.start(job, [this, repaint = scene.repaint](Value value) {
                m_value = std::move(value);
                repaint();
            });
        }
        m_setup = setup;
        m_subject = subject;
        m_moment = moment;
        return m_value ? &*m_value : nullptr;
    }

private:
    Setup m_setup;
    Subject m_subject{};
    Position m_moment;
    std::optional<Value> m_value;
    LatestJob<Value> m_job;
};

} // namespace plab
