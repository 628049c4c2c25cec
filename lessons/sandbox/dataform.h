#pragma once

// The sandbox's controls for the data.

#include "lessons/explain/witness.h"
#include "lessons/sandbox/form.h"
#include "lessons/sandbox/sandboxcontrols.h"

namespace plab {

// What the network learns from, and how it is plotted.
class DataForm : public Form
{
public:
    DataForm(Experiment &experiment, const TableActions &actions, QWidget *parent,
             Use use = Use::Sandbox);

    // The settings of a lesson's data that few pages need, folded away.
    static DataForm *moreForLesson(Experiment &experiment, QWidget *parent);

private:
    DataForm(Experiment &experiment, QWidget *parent);

    const Dataset::Source &source() const { return setup().data->source(); }
    Recipe recipe() const { return source().recipe.value_or(Recipe()); }
    void addSetChoice(Use use);
    void addPointTools();
    void addSeparability();
    void addSampling();
    void addInputs();
    void addAxes();
    template <typename Value>
    void setInRecipe(Value Recipe::*member, const std::type_identity_t<Value> &value) const;
    QWidget *sourceCheck(const QString &name, const QString &text, bool Dataset::Source::*member);
    void showSeparability(QLabel &verdict);

    SeparabilityCheck m_separability;
};

} // namespace plab
