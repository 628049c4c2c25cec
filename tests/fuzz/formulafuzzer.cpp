#include "lessons/base/markup.h"
#include "lessons/base/math/parser.h"
#include "lessons/base/math/typesetter.h"
#include "lessons/base/math/wording.h"
#include "tests/fuzz/fuzzer.h"

#include <QGuiApplication>

// The bytes are read both as one formula and as a text that may hold some.
void plab::fuzzing::read(const QByteArray &bytes)
{
    // Fonts need an application, and this one needs no display.
    static std::array<char *, 3> arguments{qstrdup("fuzzer"), qstrdup("-platform"),
                                           qstrdup("offscreen")};
    static int count = int(arguments.size());
    static const auto *application = new QGuiApplication(count, arguments.data());
    Q_UNUSED(application)
    static math::Typesetter typesetter;
    const QString text = QString::fromUtf8(bytes);
    const math::Formula formula = math::parse(text);
    math::plainText(formula.root);
    math::spokenText(formula.root);
    QFont font;
    font.setPixelSize(14);
    const math::Box box = typesetter.set(formula.root, font, text.size() % 2 == 0);
    requireFinite(std::array{box.width, box.ascent, box.descent});

    math::breakablePieces(text);
    markup::toSpoken(text);
    require(markup::toPlain(markup::literal(text)) == text, "a user's text stays as it is");
}
