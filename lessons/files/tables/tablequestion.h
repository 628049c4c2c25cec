#pragma once

// The error for a table that can be read in more than one way. The dialog offers the answers as
// buttons, and the command line names the option that gives one.

#include "lessons/base/error.h"

namespace plab {

class TableQuestion : public Error
{
public:
    enum class Topic { Header, DecimalMark, Encoding };

    TableQuestion(Topic asked, const QString &message) : Error(message), topic(asked) {}

    Topic topic;
};

} // namespace plab
