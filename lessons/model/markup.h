#pragma once

#include <QString>

// Labels and narration mark italics as Markdown does, "*x*₁", and have no other markup.
namespace plab::markup {

// Text from a user, made unable to start italics.
QString literal(QString text);
QString toPlain(QString text);
QString toHtml(const QString &text);

QString subscript(int number);
QString superscript(int number);

} // namespace plab::markup
