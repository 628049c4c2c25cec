#pragma once

// Helps with markup, the text of labels and narration. It marks italics as Markdown does, as in
// "*x*₁", and has no other formatting.

#include <QString>

namespace plab::markup {

// Text from a user, made unable to start italics.
QString literal(QString text);
QString toPlain(QString text);
QString toHtml(const QString &text);
// Markdown with this sign for each star that means "times", as in 2*3*4 but not in 2*x*.
QString withProductsAs(QChar sign, QString markdown);

QString subscript(int number);
QString superscript(int number);

} // namespace plab::markup
