#include "lessons/page/richtext.h"

#include "lessons/base/markup.h"
#include "lessons/base/tr.h"
#include "lessons/files/course.h"
#include "lessons/widgets/screenreader.h"
#include "lessons/widgets/theme.h"

#include <QAbstractTextDocumentLayout>
#include <QAccessible>
#include <QDesktopServices>
#include <QMimeData>
#include <QMouseEvent>
#include <QToolTip>

#include <cmath>

namespace plab {

RichText::RichText(QWidget *parent) : QTextBrowser(parent), m_document(new LessonDocument(this))
{
    setDocument(m_document);
    setFrameShape(NoFrame);
    setOpenLinks(false);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    viewport()->setAutoFillBackground(false);
    QSizePolicy policy(QSizePolicy::Preferred, QSizePolicy::Preferred);
    policy.setHeightForWidth(true);
    setSizePolicy(policy);
    connect(this, &QTextBrowser::anchorClicked, this,
            [this](const QUrl &link) { openLink(link, true); });
    connect(this, &QTextBrowser::highlighted, this,
            [this](const QUrl &link) { openLink(link, false); });
}

void RichText::setLessonText(const QString &markdown)
{
    if (std::exchange(m_markdown, markdown) == markdown)
        return;
    m_document->setLessonText(markdown, font());
    fill();
    refreshAccess();
    m_heights.clear();
    setHidden(markdown.isEmpty());
    updateGeometry();
}

// Only text with links is worth a stop on the way through the window, unless it is read aloud.
void RichText::refreshAccess()
{
    nameByItsText(*this, [this] { return spokenText(); });
    setFocusPolicy(QAccessible::isActive() || m_markdown.value_or(QString()).contains("](")
                       ? Qt::StrongFocus
                       : Qt::ClickFocus);
}

void RichText::follow(Experiment &experiment)
{
    m_document->setPictures(experiment.page().pictures);
    if (!experiment.hasData())
        return;
    m_experiment = &experiment;
    connect(&experiment, &Experiment::changed, this, &RichText::fill);
    connect(&experiment, &Experiment::focusChanged, this, [this] {
        if (m_document->hasFormulas())
            viewport()->update();
    });
}

void RichText::paintEvent(QPaintEvent *event)
{
    if (!m_experiment || !m_document->hasFormulas())
        return QTextBrowser::paintEvent(event);
    const Style style = styleOf(*this);
    m_terms.update(m_experiment->readout());
    m_document->setTermStyle(m_terms.styleFor(style, m_experiment->focus()));
    QTextBrowser::paintEvent(event);
    m_document->setTermStyle({});
}

void RichText::mouseMoveEvent(QMouseEvent *event)
{
    pointAt(m_document->termAt(event->position()));
    QTextBrowser::mouseMoveEvent(event);
}

void RichText::pointAt(const QString &term)
{
    if (std::exchange(m_pointedAt, term) != term && m_experiment)
        m_experiment->setFocus(m_terms.focusOf(term));
}

QMimeData *RichText::createMimeDataFromSelection() const
{
    auto *data = new QMimeData;
    data->setText(m_document->worded(markup::toPlain, textCursor().selectionStart(),
                                     textCursor().selectionEnd()));
    return data;
}

void RichText::fill()
{
    if (!m_experiment)
        return;
    const Readout readout = m_experiment->readout();
    const Delivery later{[this] { fill(); }};
    if (!m_document->fill(
            [&](const QString &name) { return m_quantities.text(name, readout, later); }))
        return;
    refreshAccess();
    const auto known = m_heights.find(width());
    if (known != m_heights.end() && (!isVisible() || m_document->size().height() > known->second)) {
        m_heights.clear();
        updateGeometry();
    }
}

int RichText::heightForWidth(int width) const
{
    if (!m_heights.contains(width)) {
        // Otherwise the browser would put its own width back at once.
        const QSignalBlocker blocker(m_document->documentLayout());
        const double shown = m_document->textWidth();
        m_document->setTextWidth(width);
        m_heights[width] = int(std::ceil(m_document->size().height()));
        m_document->setTextWidth(shown);
    }
    return m_heights[width];
}

void RichText::openLink(const QUrl &link, bool isClick)
{
    const QPoint place = underMouse() ? QCursor::pos() : mapToGlobal(cursorRect().bottomLeft());
    if (link.scheme() == "term") {
        const std::vector<Page> &terms = course::glossary().pages;
        const auto term = std::ranges::find(terms, link.path(), &Page::id);
        if (term == terms.end())
            return;
        LessonDocument definition;
        // A tip cannot show typeset formulas.
        definition.setLessonText(
            markup::toPlain("**" + courseText(term->title) + ".** " + courseText(term->text)),
            font());
        QToolTip::showText(place, definition.toHtml(), this, {}, 60'000);
        announce(*this, definition.toPlainText());
    } else if (link.scheme() == "page" && isClick) {
        emit pageRequested(link.path());
    } else if (link.scheme() == "http" || link.scheme() == "https") {
        if (isClick)
            QDesktopServices::openUrl(link);
        else
            QToolTip::showText(place, link.toDisplayString().toHtmlEscaped(), this);
    } else {
        QToolTip::hideText();
    }
}

} // namespace plab
