#include "workspace.h"

#include <algorithm>

namespace plab::kernels {

Workspace::Workspace(const Network &network)
{
    for (int layer = 0; layer <= network.depth(); ++layer) {
        m_starts.push_back(m_size);
        m_size += (network.inputsOf(layer) + 1) * kStride;
    }
    constexpr std::size_t kAlignment = 64;
    const std::size_t count = 3 * m_size + network.inputsOf(network.depth()) * kStride;
    std::size_t bytes = count * sizeof(double) + kAlignment;
    m_storage = std::make_unique_for_overwrite<double[]>(bytes / sizeof(double));
    void *aligned = m_storage.get();
    m_values =
        static_cast<double *>(std::align(kAlignment, count * sizeof(double), aligned, bytes));
    for (int layer = 0; layer < network.depth(); ++layer)
        std::fill_n(inputs(layer), kTileRows, 1.0);
}

} // namespace plab::kernels
