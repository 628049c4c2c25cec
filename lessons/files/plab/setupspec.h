#pragma once

// Converts between a Setup and the tables data, layer and training of a file.

#include "lessons/files/plab/spec.h"

namespace plab {

// Builds setups, and counts the numbers that they draw against the file's limit, since a short
// file can ask for a great many points and neurons.
class SetupBuilder
{
public:
    // What the spec leaves out comes from base. Throws InvalidKey.
    Setup build(const spec::Setup &spec, const Setup *base, const QString &path);
    void spend(std::int64_t numbers, const QString &path);

private:
    std::shared_ptr<const Dataset>
    buildData(const spec::Data &data, const std::optional<Layer> &output, const QString &path);
    Network buildNetwork(const std::vector<spec::Layer> &specs, const Setup &setup,
                         const QString &path);

    std::int64_t m_numbers = 0;
};

// Leaves out what is the same as in base.
spec::Setup toSpec(const Setup &setup, const Setup *base);

} // namespace plab
