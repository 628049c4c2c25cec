#include "lessons/content/recoding.h"

#include "core/learning/decimal.h"
#include "lessons/base/error.h"
#include "lessons/content/lessontexts.h"
#include "lessons/content/sandboxedits.h"
#include "lessons/content/sharednetwork.h"

#include <QRegularExpression>

#include <set>

namespace plab {

namespace {

bool isTwoValued(const Matrix &values, Coding coding)
{
    return std::ranges::all_of(values.values(),
                               [coding](double x) { return x == 1 || x == lowValue(coding); });
}

// A 0/1 input is (x + 1)/2 of its ±1 form; the weights take up that change.
void recodeInputsOf(Rows &rows, Coding coding)
{
    for (std::vector<double> &row : rows) {
        for (std::size_t input = 1; input < row.size(); ++input) {
            row[0] = decimalSum(row[0], coding == Coding::PlusMinus ? row[input] / 2 : -row[input]);
            row[input] *= coding == Coding::PlusMinus ? 0.5 : 2;
        }
    }
}

Coding otherThan(Coding coding)
{
    return coding == Coding::ZeroOne ? Coding::PlusMinus : Coding::ZeroOne;
}

bool hasBitsIn(const Dataset &data, Coding coding)
{
    const Dataset::Source &source = data.source();
    return isTwoValued(source.training.inputs, coding) && isTwoValued(source.test.inputs, coding)
           && !isTwoValued(source.training.inputs, otherThan(coding))
           && data.inputMap().isIdentity();
}

// Returns whether the inputs changed.
bool recodeData(Setup &setup, Coding coding)
{
    Dataset::Source source = setup.data->source();
    const bool hasBits = hasBitsIn(*setup.data, otherThan(coding));
    // A smooth output keeps the targets that it can reach.
    const bool hasClasses =
        setup.coding()
        && (setup.network.isEmpty() || isHardLimiter(setup.network.outputLayer().activation));
    for (Samples *rows : {&source.training, &source.test}) {
        if (hasBits)
            rows->inputs = recoded(rows->inputs, coding);
        if (hasClasses)
            rows->targets = recoded(rows->targets, coding);
    }
    if (hasBits)
        source.recipe.reset();
    if (source != setup.data->source())
        setup.data = std::make_shared<const Dataset>(std::move(source));
    return hasBits;
}

// Returns the layers whose inputs changed their coding.
std::vector<int> recode(Setup &setup, Coding coding)
{
    const Network old = setup.network;
    std::vector<int> changed;
    if (recodeData(setup, coding))
        changed.push_back(0);
    if (old.isEmpty())
        return {};
    std::vector<Layer> layers = old.layers();
    for (int index = 0; index < old.depth(); ++index) {
        Activation &activation = layers[index].activation;
        if (isHardLimiter(activation) && codingOf(activation) != coding) {
            activation = coding == Coding::ZeroOne ? Activation::Step : Activation::Sign;
            changed.push_back(index + 1);
        }
    }
    std::erase(changed, old.depth());
    setup.network = Network(old.inputs(), layers);
    for (int index = 0; index < old.depth(); ++index) {
        Rows weights = old.rows(index);
        if (contains(changed, index) && !layers[index].hasBias)
            throw Error(
                Tr::tr("A layer without a bias cannot give the same answers in the other coding."));
        if (contains(changed, index))
            recodeInputsOf(weights, coding);
        setup.network.setRows(index, weights);
    }
    return changed;
}

} // namespace

Page withCoding(Page page, Coding coding)
{
    for (int index = 0; index < std::ssize(page.variants); ++index) {
        const std::vector<int> changed = recode(page.variants[index].setup, coding);
        for (Task &task : page.tasks) {
            if (!task.solution || task.solution->variant.value_or(1) != index + 1)
                continue;
            for (const int layer : changed) {
                if (layer < std::ssize(task.solution->weights))
                    recodeInputsOf(task.solution->weights[layer], coding);
            }
        }
    }
    return page;
}

std::optional<Coding> codingOf(const Lesson &lesson)
{
    std::set<Coding> ofLimiters;
    std::set<Coding> ofInputs;
    for (const Page &page : lesson.pages) {
        for (const Variant &variant : page.variants) {
            for (const Layer &layer : variant.setup.network.layers()) {
                if (isHardLimiter(layer.activation))
                    ofLimiters.insert(codingOf(layer.activation));
            }
            for (const Coding coding : {Coding::ZeroOne, Coding::PlusMinus}) {
                if (hasBitsIn(*variant.setup.data, coding))
                    ofInputs.insert(coding);
            }
        }
    }
    const std::set<Coding> &used = ofLimiters.empty() ? ofInputs : ofLimiters;
    return used.size() == 1 ? std::optional(*used.begin()) : std::nullopt;
}

std::vector<int> pagesToReread(const Lesson &before, const Lesson &after, Coding coding)
{
    const QRegularExpression oldValue(coding == Coding::ZeroOne ? R"([−+±-]1(?![.,]?\d))"
                                                                : R"((?<![\d.,_^])0(?![.,]?\d))");
    std::vector<int> pages;
    for (int index = 0; index < std::ssize(after.pages); ++index) {
        Page page = after.pages[index];
        if (haveSameSetups(page, before.pages[index]))
            continue;
        // The same start learns by other steps in the other coding.
        bool isInDoubt = page.hasTask(&Task::hasTypedAnswer)
                         || (!page.text.isEmpty() && page.variants.front().setup.learns());
        forEachText(page, [&](const QString &text, const QString &) {
            isInDoubt = isInDoubt || text.contains(oldValue);
        });
        if (isInDoubt)
            pages.push_back(index);
    }
    return pages;
}

} // namespace plab
