#include "core/data/random.h"
#include "lessons/files/plab/lessonfile.h"
#include "tests/fuzz/fuzzer.h"

#include <QRegularExpression>

void plab::fuzzing::read(const QByteArray &bytes)
{
    requireUsable(parseWorkbook(bytes, "fuzzed.plab"));
}

// NOLINTBEGIN(readability-identifier-naming)
extern "C" std::size_t LLVMFuzzerMutate(char *data, std::size_t size, std::size_t room);

// Changing bytes nearly always breaks the TOML, so half of the changes put in an awkward number.
extern "C" std::size_t LLVMFuzzerCustomMutator(char *data, std::size_t size, std::size_t room,
                                               unsigned seed)
// NOLINTEND(readability-identifier-naming)
{
    static const QRegularExpression number(R"((?<=[ \[])-?\d[-\d.e]*)");
    static const QStringList awkward =
        QString("0 1 2 3 5 -1 0.5 -0.0 256 1000 1e12 1e18 1e155 1e308 -1e308 1e-320").split(u' ');
    plab::Random random(seed, plab::Random::Stream::Exercise);
    QString text = QString::fromLatin1(data, qsizetype(size));
    const QRegularExpressionMatch match = number.match(text, random.below(int(size) + 1));
    if (!match.hasMatch() || random.below(2) == 0)
        return LLVMFuzzerMutate(data, size, room);
    text.replace(match.capturedStart(), match.capturedLength(),
                 awkward[random.below(int(awkward.size()))]);
    const QByteArray changed = text.toLatin1().left(qsizetype(room));
    std::ranges::copy(changed, data);
    return changed.size();
}
