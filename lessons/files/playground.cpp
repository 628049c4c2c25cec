#include "lessons/files/playground.h"

#include "core/data/presets.h"
#include "core/data/random.h"
#include "lessons/base/bounds.h"
#include "lessons/base/error.h"
#include "lessons/base/tr.h"
#include "lessons/content/keywords.h"
#include "lessons/files/course.h"

#include <QCryptographicHash>
#include <QFileInfo>
#include <QRegularExpression>
#include <QUrl>
#include <QtEndian>

#include <cmath>

namespace plab {

namespace {

// Undoes what mail programs and web pages do to a link: they wrap, bracket and escape it.
QString bareLink(const QString &text)
{
    static const QRegularExpression wrapping(
        R"(^[\s<("'“‘]+|(?<![\s)>"'”’.,;])[\s)>"'”’.,;]+$|\R)");
    static const QRegularExpression ampersand("&(amp;|#0*38;|#x0*26;)+",
                                              QRegularExpression::CaseInsensitiveOption);
    return QUrl::fromPercentEncoding(text.toUtf8()).remove(wrapping).replace(ampersand, "&");
}

// The keys after # or ?. An empty or unknown value keeps the default, as it does in Playground.
class Fragment
{
public:
    explicit Fragment(const QString &link)
    {
        static const QRegularExpression separator("[?#&]");
        for (const QString &pair : bareLink(link).split(separator))
            m_values[pair.section(u'=', 0, 0)] = pair.section(u'=', 1);
    }

    QString text(const QString &key, const QString &usual = {}) const
    {
        return m_values.value(key, usual);
    }
    bool flag(const QString &key, bool usual = false) const
    {
        return m_values.value(key).isEmpty() ? usual : m_values.value(key) != "false";
    }
    double number(const QString &key, double usual) const
    {
        bool isNumber = false;
        const double value = m_values.value(key).toDouble(&isNumber);
        return isNumber && std::isfinite(value) ? value : usual;
    }
    // The first word is the default.
    template <typename Enum>
    Enum choice(const QString &key, const QStringList &words) const
    {
        return *fromKeyword<Enum>(words.contains(m_values.value(key)) ? m_values.value(key)
                                                                      : words.front());
    }

private:
    QHash<QString, QString> m_values;
};

std::vector<Layer> layersOf(const Fragment &link, bool isRegression)
{
    const auto activation =
        link.choice<Activation>("activation", {"tanh", "relu", "sigmoid", "linear"});
    const QString shape = link.text("networkShape", "4,2");
    std::vector<Layer> layers;
    for (const QString &size : shape.split(u',', Qt::SkipEmptyParts)) {
        if (size.toInt() < 1 || size.toInt() > bounds::kNeurons
            || layers.size() + 2 > bounds::kLayers) {
            throw Error(Tr::tr("The link’s networkShape, %1, must be sizes from 1 to the limit of "
                               "%2, for at most %3 hidden layers.")
                            .arg(quoted(shape), QString::number(bounds::kNeurons),
                                 QString::number(bounds::kLayers - 1)));
        }
        layers.push_back({size.toInt(), activation});
    }
    layers.push_back({1, isRegression ? Activation::Linear : Activation::Tanh});
    return layers;
}

Dataset::Source dataOf(const Fragment &link, bool isRegression, std::int64_t seed,
                       std::vector<Feature> &hidden)
{
    const double noise = link.number("noise", 0);
    Dataset::Source source = drawPreset(
        {.preset = isRegression
                       ? link.choice<Preset>("regDataset", {"reg-plane", "reg-gauss"})
                       : link.choice<Preset>("dataset", {"circle", "xor", "gauss", "spiral"}),
         .points = isRegression ? 1200 : 500,
         .noise = noise > 80 ? 50 : std::max(0.0, noise),
         .test = 100 - std::clamp(link.number("percTrainData", 50), 10.0, 90.0),
         .seed = seed},
        Coding::PlusMinus);
    const std::map<Feature, QString> names{{Feature::X1, "x"},
                                           {Feature::X2, "y"},
                                           {Feature::X1Squared, "xSquared"},
                                           {Feature::X2Squared, "ySquared"},
                                           {Feature::Product, "xTimesY"},
                                           {Feature::SinX1, "sinX"},
                                           {Feature::SinX2, "sinY"}};
    for (const auto &[feature, name] : names) {
        if (link.flag(name + "_hide"))
            hidden.push_back(feature);
        else if (link.flag(name, feature <= Feature::X2))
            source.features.push_back(feature);
    }
    if (source.features.empty())
        throw Error(
            Tr::tr("The link switches every input off, so its network has nothing to look at."));
    if (source.features == std::vector{Feature::X1, Feature::X2})
        source.features.clear();
    return source;
}

Training trainingOf(const Fragment &link, std::int64_t seed)
{
    const double rate = link.number("learningRate", -1);
    const double batch = link.number("batchSize", 0);
    const double penalty = std::max(0.0, link.number("regularizationRate", 0));
    const bool isL1 = link.text("regularization") == "L1";
    return {.rule = Rule::Backprop,
            .rate = rate >= 0 ? rate : 0.03,
            .batch = batch >= 1 ? int(std::min<double>(batch, bounds::kRows)) : 10,
            .l1 = isL1 ? penalty : 0,
            .l2 = link.text("regularization") == "L2" ? penalty : 0,
            .seed = seed,
            .l1Prunes = isL1};
}

void hideControls(Page &page, const Fragment &link)
{
    const std::map<QString, Setting> settings{{"showTestData", Setting::ShowTest},
                                              {"discretize", Setting::Discretise},
                                              {"learningRate", Setting::Rate},
                                              {"activation", Setting::Activation},
                                              {"regularization", Setting::PenaltyKind},
                                              {"regularizationRate", Setting::PenaltySize},
                                              {"problem", Setting::Problem},
                                              {"dataset", Setting::Dataset},
                                              {"percTrainData", Setting::TestShare},
                                              {"noise", Setting::Noise},
                                              {"batchSize", Setting::Batch},
                                              {"numHiddenLayers", Setting::Layers},
                                              {"resetButton", Setting::Reset}};
    for (const auto &[name, setting] : settings) {
        if (link.flag(name + "_hide"))
            page.hideSettings.push_back(setting);
    }
    std::erase_if(*page.controls, [&link](Control control) {
        return (control == Control::Play && link.flag("playButton_hide"))
               || ((control == Control::Step || control == Control::Epoch)
                   && link.flag("stepButton_hide"))
               || (control == Control::NewWeights && link.flag("resetButton_hide"));
    });
}

} // namespace

bool isPlaygroundLink(const QString &text)
{
    static const QRegularExpression address(
        R"(^(https?://)?(www\.)?(playground\.tensorflow\.org(:\d+)?)"
        R"(|developers\.google\.(com|cn)/machine-learning/crash-course/playground))"
        R"(/*(index\.html)?([?#]|$))",
        QRegularExpression::CaseInsensitiveOption);
    return bareLink(text).contains(address) && !QFileInfo::exists(text);
}

Workbook openPlaygroundLink(const QString &link)
{
    const Fragment fragment(link);
    const bool isRegression = fragment.text("problem") == "regression";
    const QByteArray digest =
        QCryptographicHash::hash(fragment.text("seed").toUtf8(), QCryptographicHash::Sha256);
    const std::int64_t seed = qFromBigEndian<quint32>(digest.constData());

    Workbook workbook{
        {.title = Tr::tr("From a Playground link"), .pages = course::sandbox().lesson.pages}, {{}}};
    Page &page = workbook.lesson.pages.front();
    Setup &setup = page.variants.front().setup;
    setup.data =
        std::make_shared<const Dataset>(dataOf(fragment, isRegression, seed, page.hideFeatures));
    setup.network =
        Network(setup.data->training().inputs.columns(), layersOf(fragment, isRegression));
    setup.training = trainingOf(fragment, seed);
    Random random(seed, Random::Stream::Weights);
    for (const WeightId id :
         fragment.flag("initZero") ? std::vector<WeightId>() : setup.network.weightIds())
        setup.network[id] = id.input == 0 ? 0.1 : random.uniform(-0.5, 0.5);
    hideControls(page, fragment);
    View &view = workbook.work.front().view;
    view.showTest = fragment.flag("showTestData");
    view.discretise = fragment.flag("discretize");
    view.penaltyIsL1 = fragment.text("regularization") == "L1";
    return workbook;
}

} // namespace plab
