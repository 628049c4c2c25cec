#include "app/dialogs/marking/attemptview.h"

#include "lessons/explain/quantitywords.h"
#include "lessons/page/experimentview.h"
#include "lessons/print/reviewblocks.h"
#include "lessons/widgets/smallwidgets.h"

namespace plab {

namespace {

Workbook uncovered(const Mark &mark)
{
    Page page = *mark.page;
    page.hide = hiddenFromTeacher(page).parts;
    std::erase(page.hide, Part::Controls);
    page.hide.push_back(Part::Narration);
    page.hideWeights.clear();
    page.hideUntilAnswered.clear();
    page.isAssignment = false;
    page.pace = Pace::Update;
    Work work = unfolded(page, mark.attempt);
    // The figures are about the row that was asked for, wherever the student last looked.
    work.view.beat = 0;
    work.view.row = mark.task()->hasBlanks() ? 0 : -1;
    for (const TaskBlank &blank : mark.task()->blanks())
        work.view.row = QuantityWords(page).rowOf(blank.quantity).value_or(work.view.row);
    return {{.notation = page.notation, .pages = {page}}, {work}};
}

} // namespace

AttemptView::AttemptView(const Mark &mark, const Display &display, QWidget *parent)
    : QWidget(parent), m_document(uncovered(mark)), m_experiment(m_document, 0, display)
{
    setObjectName("attempt");
    auto *view = new ExperimentView(m_experiment, this);
    view->setDress(PanelFrame::Dress::NoExport);
    inColumn({view}, this)->setContentsMargins({});
}

// The widgets are deleted first, because they refer to the experiment, which is a member.
AttemptView::~AttemptView()
{
    qDeleteAll(findChildren<QWidget *>(Qt::FindDirectChildrenOnly));
}

} // namespace plab
