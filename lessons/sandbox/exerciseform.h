#pragma once

// The sizes of a table whose rows are typed in, as those of a book's exercise are.

#include "lessons/sandbox/form.h"

namespace plab {

class ExerciseForm : public Form
{
public:
    ExerciseForm(Experiment &experiment, QWidget *parent, Use use = Use::Exercise);

private:
    const Samples &rows() const { return setup().data->source().training; }
    // The numbers that still have a place stay, and new places hold the low value.
    void resizeRows(int count, int inputs, int outputs) const;
};

} // namespace plab
