#include "fuzzer.h"
#include "sandbox/playground.h"

void plab::fuzzing::read(const QByteArray &bytes)
{
    if (const QString link = QString::fromUtf8(bytes); isPlaygroundLink(link))
        requireUsable(openPlaygroundLink(link));
}
