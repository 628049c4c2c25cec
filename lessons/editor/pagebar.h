#pragma once

// The editor's row for choosing, adding, moving and deleting pages.

#include "lessons/editor/editedplace.h"

class QComboBox;
class QMenu;

namespace plab {

class PageBar : public QWidget
{
    Q_OBJECT

public:
    PageBar(EditedPlace &place, std::function<Page()> sandboxPage, QWidget *parent);

    void listPages();

signals:
    // Before any of its commands, so that what is still being typed reaches the right page.
    void aboutToAct();
    void pageChosen(int page);
    // A starter has become the open page.
    void pageStarted();

private:
    // The function is told the action's text, to name its step on the undo stack.
    QAction *addPageAction(QMenu &menu, const QString &name, const QString &text,
                           const std::function<void(const QString &)> &perform);
    QMenu *createAddMenu();
    QMenu *createPageMenu();
    void addProblems(QMenu &parent);
    bool insert(const Page &page);
    void takeSandbox(const QString &description);

    EditedPlace &m_place;
    std::function<Page()> m_sandboxPage;
    QComboBox *m_pages = nullptr;
};

} // namespace plab
