#include "lessons/sandbox/conventionsform.h"

#include "lessons/base/tr.h"
#include "lessons/widgets/conventionsbox.h"

namespace plab {

ConventionsForm::ConventionsForm(Experiment &experiment, QWidget *parent, Use use)
    : Form(experiment, "conventions",
           use == Use::Lesson ? Tr::tr("Conventions of this page only") : Tr::tr("Conventions"),
           parent)
{
    const auto present = [this] {
        return Conventions{setup(),
                           notationOf(this->experiment().page(), this->experiment().work())};
    };
    const auto apply = [=, this](const ConventionsBox::Change &change, const QString &title) {
        Conventions next = present();
        change(next);
        if (next.notation == present().notation)
            return this->experiment().edit(next.setup, title);
        View noted = view();
        noted.threshold = next.notation.threshold;
        noted.error = next.notation.error;
        this->experiment().setView(noted, title);
    };
    // The notation belongs to the whole lesson.
    auto *box = new ConventionsBox(
        use == Use::Lesson ? setupConventionChoices() : conventionChoices(), apply, this);
    beginMore();
    addRow({}, {box});
    // While it is folded away, it need not keep up with a run.
    onChange([=, this] {
        if (box->isVisibleTo(this))
            box->display({present()});
    });
}

} // namespace plab
