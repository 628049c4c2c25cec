#include "lessons/editor/fields/paneloptionsform.h"

#include "lessons/base/markup.h"
#include "lessons/content/sandboxedits.h"
#include "lessons/editor/fields/checktable.h"
#include "lessons/editor/fields/fieldrows.h"
#include "lessons/explain/names.h"
#include "lessons/widgets/unwheeled.h"

#include <QCheckBox>
#include <QComboBox>
#include <QSpinBox>

namespace plab {

QString panelOptionTitle(const QString &key)
{
    const std::map<QString, QString> titles{
        {"axes", Tr::tr("Inputs to plot")},
        {"weights", Tr::tr("The weights that it is about")},
        {"layer", Tr::tr("Hidden layer")},
        {"count", Tr::tr("Number of starts")},
        {"epochs", Tr::tr("Epochs for each")},
        {"drag", Tr::tr("Students can drag the lines")},
        {"points", Tr::tr("Students can move, add and erase points")},
        {"trails", Tr::tr("Keep the perceptron’s last lines in view")},
        {"guess", Tr::tr("Tag the selected row with the guess")},
        {"green", Tr::tr("Draw the boundary in green")},
        {"weight_vector", Tr::tr("Draw the weight vector")},
        {"diagonals", Tr::tr("Join the points of each class")},
        {"output_line", Tr::tr("Draw the output neuron’s line too")},
        {"margin", Tr::tr("Mark the margin")},
        {"calm", Tr::tr("Among many points, draw fewer marks")},
        {"grid", Tr::tr("Draw the bent grid of inputs")},
        {"arrows", Tr::tr("Give the links arrowheads")},
        {"bias_node", Tr::tr("Give the biases a node of their own")},
        {"names", Tr::tr("Name the weights")},
        {"maps", Tr::tr("Show each neuron’s map in its node")},
        {"build", Tr::tr("Students can add and remove neurons")},
        {"ridges", Tr::tr("Draw the hidden neurons’ outputs too")},
        {"lift", Tr::tr("Lift the points by the third input")},
        {"sums", Tr::tr("Add a column for the output’s sum")},
        {"hidden", Tr::tr("Add a column for each hidden neuron")},
        {"slopes", Tr::tr("Draw the slope too")},
        {"losses", Tr::tr("Compare the two losses instead")},
        {"steepness", Tr::tr("Compare hard limiters with sigmoids")},
        {"tangent", Tr::tr("Draw the tangent")},
        {"gradient", Tr::tr("Draw the gradient")},
        {"draw", Tr::tr("Students can redraw the targets")},
        {"parts", Tr::tr("Draw each hidden neuron’s share")},
        {"errors", Tr::tr("Draw each row’s error")}};
    const auto found = titles.find(key);
    return found == titles.end() ? QString() : found->second;
}

template <std::integral Whole>
void PanelOptionsForm::add(const QString &key, Whole &value, Limits limits)
{
    auto *box = new Unwheeled<QSpinBox>("panel-option-" + key, panelOptionTitle(key), this);
    // A layer is left at zero for the program to choose.
    const bool isLayer = key == "layer";
    box->setRange(isLayer ? 0 : int(limits.low),
                  isLayer ? m_setup.network.depth() - 1 : int(limits.high));
    box->setSpecialValueText(isLayer ? Tr::tr("automatic") : QString());
    box->setValue(int(value));
    connect(box, &QSpinBox::valueChanged, this, [this, &value](int number) {
        value = number;
        emit edited();
    });
    layout()->addWidget(labelledRow(box->accessibleName(), {{box, 1}}, this));
}

void PanelOptionsForm::add(const QString &key, bool &value, Limits)
{
    auto *box = named("panel-option-" + key, new QCheckBox(panelOptionTitle(key), this));
    box->setChecked(value);
    connect(box, &QCheckBox::clicked, this, [this, &value](bool on) {
        value = on;
        emit edited();
    });
    layout()->addWidget(box);
}

void PanelOptionsForm::add(const QString &key, std::vector<int> &axes, Limits)
{
    QStringList inputs;
    for (int input = 0; input < m_setup.data->rawInputs(); ++input)
        inputs << markup::toPlain(Names(m_setup, m_notation).rawInput(input));
    const std::array<QComboBox *, 2> boxes{
        new Unwheeled<QComboBox>("panel-option-across", Tr::tr("Input to plot across"), this),
        new Unwheeled<QComboBox>("panel-option-upwards", Tr::tr("Input to plot upwards"), this)};
    for (const int axis : {0, 1}) {
        boxes[axis]->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        boxes[axis]->addItems(inputs);
        boxes[axis]->setCurrentIndex(axes.size() == 2 ? axes[axis] - 1 : axis);
        connect(boxes[axis], &QComboBox::activated, this, [this, &axes, boxes, axis](int index) {
            axes = withAxis(axes, axis, index + 1);
            boxes[1 - axis]->setCurrentIndex(axes[1 - axis] - 1);
            emit edited();
        });
    }
    layout()->addWidget(labelledRow(panelOptionTitle(key), {{boxes[0], 1}, {boxes[1], 1}}, this));
}

void PanelOptionsForm::add(const QString &key, std::vector<WeightId> &weights, Limits)
{
    constexpr std::size_t kMostListed = 2000;
    std::vector<WeightId> ids = m_setup.network.weightIds();
    ids.resize(std::min(ids.size(), kMostListed));
    QStringList names;
    for (const WeightId id : ids)
        names << markup::toPlain(Names(m_setup, m_notation).weightInWords(id));
    auto *table = new CheckTable(panelOptionTitle(key), {Tr::tr("Show")}, this);
    table->setObjectName("panel-option-" + key);
    table->setRows(names, [&](int row, int) { return contains(weights, ids[row]); });
    connect(table, &CheckTable::edited, this, [this, &weights, table, ids] {
        weights.clear();
        for (const int row : table->ticked(0))
            weights.push_back(ids[row]);
        emit edited();
    });
    layout()->addWidget(table);
}

template <typename Options>
struct PanelOptionsForm::Keys
{
    PanelOptionsForm &form;
    Options &options;

    void operator()(const char *key, auto member, Limits limits = {})
    {
        form.add(key, options.*member, limits);
    }
};

PanelOptionsForm::PanelOptionsForm(QWidget *parent) : QWidget(parent)
{
    inColumn({}, this)->setContentsMargins({});
}

void PanelOptionsForm::showOptions(const PanelOptions::Own &options, const Setup &setup,
                                   const Notation &notation)
{
    qDeleteAll(findChildren<QWidget *>(Qt::FindDirectChildrenOnly));
    m_options = options;
    m_setup = setup;
    m_notation = notation;
    std::visit(
        [this]<typename Options>(Options &own) {
            Keys<Options> keys{*this, own};
            Options::listKeys(keys);
        },
        m_options);
}

} // namespace plab
