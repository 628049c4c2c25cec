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
    void pageChosen(int page);
    // A starter has become the open page.
    void pageStarted();

private:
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
