#include "lessons/sandbox/dataform.h"

#include "core/data/presets.h"
#include "lessons/base/bounds.h"
#include "lessons/base/markup.h"
#include "lessons/base/tr.h"
#include "lessons/content/panels.h"
#include "lessons/content/sandboxedits.h"
#include "lessons/plots/drawing/legend.h"
#include "lessons/sandbox/datasetpicker.h"

namespace plab {

namespace {

constexpr int kLargestTruthTable = 4;

bool isTruthTable(const Dataset &data, Coding bits)
{
    const Matrix &inputs = data.source().training.inputs;
    return data.rawInputs() <= kLargestTruthTable && data.rows() == 1 << data.rawInputs()
           && std::ranges::all_of(inputs.values(),
                                  [bits](double x) { return x == lowValue(bits) || x == 1; });
}

} // namespace

DataForm::DataForm(Experiment &experiment, const TableActions &actions, QWidget *parent, Use use)
    : Form(experiment, "data", use == Use::Lesson ? QString() : Tr::tr("Data"), parent)
{
    addSetChoice(use);
    addRow(Tr::tr("Your table"),
           {button("open-table", Tr::tr("Open…"), actions.open),
            button("paste-table", Tr::tr("Paste"), actions.paste), new QWidget(this)},
           ifOffered(Setting::Dataset));
    addRow(count(
               "noise", Tr::tr("Noise"), 0, 100, [this] { return int(recipe().noise); },
               [this](int noise) { setInRecipe(&Recipe::noise, noise); }, "%"),
           [this] { return source().recipe && isOffered(Setting::Noise); });
    addRow(count(
               "classes", Tr::tr("Classes"), 2, 10, [this] { return recipe().classes; },
               [this](int classes) { setInRecipe(&Recipe::classes, classes); }),
           [this] { return recipe().preset == Preset::Blobs; });
    if (use == Use::Lesson)
        return;
    addPointTools();
    addAxes();
    addSeparability();
    beginMore();
    addSampling();
    addInputs();
    addRow(viewCheck("show-lines", Tr::tr("Show the neurons’ lines"), &View::showLines));
    addRow(viewCheck("show-test", Tr::tr("Show the test points"), &View::showTest),
           ifOffered(Setting::ShowTest));
    addRow(viewCheck("discretise", Tr::tr("Shade by class only, not by confidence"),
                     &View::discretise),
           ifOffered(Setting::Discretise));
}

DataForm::DataForm(Experiment &experiment, QWidget *parent)
    : Form(experiment, "data", Tr::tr("Test rows and features"), parent)
{
    beginMore();
    addSampling();
    addInputs();
}

DataForm *DataForm::moreForLesson(Experiment &experiment, QWidget *parent)
{
    return new DataForm(experiment, parent);
}

template <typename Value>
void DataForm::setInRecipe(Value Recipe::*member, const std::type_identity_t<Value> &value) const
{
    Recipe next = source().recipe.value_or(Recipe{.points = 300, .test = 30});
    next.*member = value;
    experiment().restartWith(withRecipe(experiment().rewound(), next), stepName(), stepName());
}

QWidget *DataForm::sourceCheck(const QString &name, const QString &text,
                               bool Dataset::Source::*member)
{
    const auto write = [this, member](bool on) {
        Dataset::Source next = source();
        next.*member = on;
        experiment().restartWith(withSource(experiment().rewound(), next), Tr::tr("Standardise"));
    };
    return check(name, text, [this, member] { return source().*member; }, write);
}

void DataForm::addSetChoice(Use use)
{
    // Entries from 0 are presets, and negative ones truth tables of so many inputs.
    std::vector<int> entries;
    auto *picker = new DataSetPicker(this);
    const bool wasRegression = !setup().coding();
    for (const Preset preset : allOf<Preset>()) {
        const bool isOtherProblem = (classCount({preset}) == 0) != wasRegression;
        const bool isOwn =
            preset == recipe().preset
            || (isOtherProblem && (preset == Preset::Circle || preset == Preset::RegPlane));
        if ((isOffered(Setting::Problem) || !isOtherProblem)
            && (isOffered(Setting::Dataset) || isOwn)) {
            entries.push_back(int(preset));
            picker->addPreset(preset);
        }
    }
    for (int inputs = 1; inputs <= kLargestTruthTable && isOffered(Setting::Dataset)
                         && (isOffered(Setting::Problem) || !wasRegression);
         ++inputs) {
        entries.push_back(-inputs);
        picker->addTruthTable(inputs);
    }
    // A lesson that is written with −1 and +1 stays so.
    const auto bits = [this, use] {
        return use == Use::Lesson && setup().network.outputLayer().activation == Activation::Sign
                   ? Coding::PlusMinus
                   : Coding::ZeroOne;
    };
    const auto current = [this, entries, bits] {
        const int entry = source().recipe                       ? int(recipe().preset)
                          : isTruthTable(*setup().data, bits()) ? -setup().data->rawInputs()
                                                                : 99;
        return contains(entries, entry) ? std::optional(indexIn(entries, entry)) : std::nullopt;
    };
    const auto choose = [this, entries, bits](int index) {
        if (entries[index] >= 0)
            return setInRecipe(&Recipe::preset, Preset(entries[index]));
        experiment().restartWith(withTruthTable(setup(), -entries[index], bits()), stepName());
        View next = view();
        next.showPanel(2, Panel::TruthTable);
        experiment().setView(next, Tr::tr("Show the truth table"));
    };
    connect(
        picker, &QListWidget::currentRowChanged, this,
        [=, this](int index) {
            if (index >= 0 && index < std::ssize(entries) && index != current())
                attempt(*picker, picker->accessibleName(), [&] { choose(index); });
        },
        Qt::QueuedConnection);
    QLabel *name = plainLabel("data-set-name", {}, this);
    onChange([=, this] {
        picker->showChoice(current(), setup());
        name->setText(picker->currentItem()->text());
    });
    const auto isChoice = [count = entries.size()] { return count > 1; };
    addRow({}, {picker}, isChoice);
    addRow(picker->accessibleName(), {name}, isChoice);
}

void DataForm::addPointTools()
{
    const auto classes = [this] {
        if (!setup().coding())
            return QStringList{"−1", "1"};
        QStringList names;
        for (int index = 0; index < classCountOf(*setup().data); ++index)
            names << markup::toPlain(className(experiment().readout(), index));
        return names;
    };
    // Unlike setInView(), this makes no step on the undo stack.
    const auto look = [this](auto member, auto value) {
        View next = view();
        next.*member = value;
        experiment().look(next);
    };
    QWidget *label = choice(
        "label", Tr::tr("Class of the points that you add or relabel"), classes,
        [this] { return std::min(view().label, classCountOf(*setup().data) - 1); },
        [look](int index) { look(&View::label, index); });
    addRow(
        Tr::tr("Click to"),
        {enumChoice<PointTool>(
             "tool", Tr::tr("What clicking in the plane does to points"),
             [this] { return view().tool; }, [look](PointTool tool) { look(&View::tool, tool); }),
         label},
        [this] { return setup().data->rawInputs() == 2 && isOffered(Setting::Dataset); });
    onChange([this, label] {
        label->setEnabled(view().tool == PointTool::Add || view().tool == PointTool::Relabel);
    });
}

void DataForm::addAxes()
{
    const auto names = [this] {
        QStringList all;
        for (int input = 0; input < setup().data->rawInputs(); ++input)
            all << markup::toPlain(experiment().readout().names().rawInput(input));
        return all;
    };
    const auto axes = [this] {
        const std::vector<int> &chosen = view().axes;
        return areAxesOf(chosen, *setup().data) ? chosen : std::vector{1, 2};
    };
    QList<QWidget *> boxes;
    for (const int axis : {0, 1}) {
        const QString title =
            axis == 0 ? Tr::tr("Input to plot across") : Tr::tr("Input to plot upwards");
        boxes << choice(
            QString("axis-%1").arg(axis + 1), title, names, [=] { return axes()[axis] - 1; },
            [=, this](int index) { setInView(&View::axes, withAxis(axes(), axis, index + 1)); });
    }
    addRow(Tr::tr("Plot"), boxes, [this] { return setup().data->rawInputs() > 2; });
}

void DataForm::showSeparability(QLabel &verdict)
{
    using Answer = Separability::Answer;
    if (!hasTwoClasses(setup()))
        return;
    const Separability *known =
        m_separability.of(setup(), {[this, &verdict] { showSeparability(verdict); }});
    verdict.setText(!known                                 ? Tr::tr("Separable by a line?…")
                    : known->answer == Answer::Separable   ? Tr::tr("Linearly separable.")
                    : known->answer == Answer::Inseparable ? Tr::tr("Not linearly separable.")
                                                           : Tr::tr("Separability is undecided."));
}

void DataForm::addSeparability()
{
    QLabel *verdict = plainLabel("separability", {}, this);
    verdict->setWordWrap(false);

    addRow({}, {verdict, viewCheck("witness", Tr::tr("Show why"), &View::showWitness)},
           [this] { return hasTwoClasses(setup()); });
    onChange([this, verdict] { showSeparability(*verdict); });
}

void DataForm::addSampling()
{
    addRow(Tr::tr("Points"),
           {count(
                "points", Tr::tr("Points"), 2, bounds::kRows, [this] { return recipe().points; },
                [this](int points) { setInRecipe(&Recipe::points, points); }),
            button("redraw", Tr::tr("Draw anew"),
                   [this] { setInRecipe(&Recipe::seed, recipe().seed % 1'000'000'000 + 1); })},
           [this] { return source().recipe.has_value(); });
    const auto share = [this] {
        const int test = source().test.rows();
        return source().recipe ? qRound(recipe().test)
                               : qRound(100.0 * test / (test + setup().data->rows()));
    };
    addRow(Tr::tr("For testing"),
           {count(
               "test-share", Tr::tr("Share of the rows held out for testing"), 0, 90, share,
               [this](int percent) {
                   experiment().restartWith(withTestShare(experiment().rewound(), percent),
                                            Tr::tr("For testing"), "test");
               },
               "%")},
           ifOffered(Setting::TestShare));
}

void DataForm::addInputs()
{
    QList<QWidget *> boxes;
    for (const Feature feature : allOf<Feature>()) {
        if (contains(experiment().page().hideFeatures, feature))
            continue;
        boxes << check(
            QString("feature-%1").arg(int(feature) + 1), markup::toPlain(rowOf(feature).title),
            [this, feature] { return usesFeature(setup(), feature); },
            [this, feature](bool on) {
                experiment().edit(withFeature(setup(), feature, on), Tr::tr("Features"));
            });
    }
    const auto hasTwoInputs = [this] { return setup().data->rawInputs() == 2; };
    for (int first = 0; first < boxes.size(); first += 4)
        addRow(first == 0 ? Tr::tr("Features") : " ", boxes.mid(first, 4), hasTwoInputs);
    addRow(sourceCheck("standardise", Tr::tr("Standardise the inputs on the training rows"),
                       &Dataset::Source::standardise));
    addRow(sourceCheck("standardise-target", Tr::tr("Standardise the target too"),
                       &Dataset::Source::standardiseTargets),
           [this] { return !setup().coding(); });
}

} // namespace plab
