#include "lessons/files/playground.h"
#include "tests/fuzz/fuzzer.h"

void plab::fuzzing::read(const QByteArray &bytes)
{
    if (const QString link = QString::fromUtf8(bytes); isPlaygroundLink(link))
        requireUsable(openPlaygroundLink(link));
}
