#pragma once

// Lets a test check the message that a user would see when something fails.

#include "lessons/base/error.h"

#include <functional>

namespace plab::testing {

// Returns the message of the Error that the action throws. It is empty if there is none.
inline QString errorOf(const std::function<void()> &action)
{
    try {
        action();
        return {};
    } catch (const Error &error) {
        return error.message();
    }
}

} // namespace plab::testing
