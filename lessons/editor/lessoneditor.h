#pragma once

// The pane in which a teacher edits a lesson.

#include "lessons/document/document.h"
#include "lessons/editor/editortab.h"

#include <QTabWidget>

class QCheckBox;
class QComboBox;
class QLabel;
class QLineEdit;
class QPushButton;

namespace plab {

class ConventionsBox;

// The drafts, by their page's id and their tab's number. The window owns them, because it replaces
// the editor when the language changes.
using Drafts = std::map<std::pair<QString, int>, Draft>;

// Edits a lesson beside the page itself, which is its live preview. Every change is a step on the
// document's undo stack; one that would not make a sound lesson waits as a draft, with the reason
// shown.
class LessonEditor : public QWidget
{
    Q_OBJECT

public:
    LessonEditor(std::function<Page()> sandboxPage, Drafts &drafts, QWidget *parent);

    void showPlace(Document &document, int page);
    int currentTab() const { return m_tabs->currentIndex(); }
    void setCurrentTab(int index) { m_tabs->setCurrentIndex(index); }

signals:
    void pageChosen(int page);

protected:
    void changeEvent(QEvent *event) override;

private:
    void fitToFont();
    using Change = std::function<Workbook(Workbook)>;

    QLayout *createPageBar();
    QWidget *createLessonTab();
    QWidget *createNetworkChoice(QWidget *parent);
    void loadNetworkChoice();
    QWidget *createConventions(QWidget *parent);
    void addTab(EditorTab *tab, const QString &title);
    QLayout *createStartBar();
    QLayout *createDraftBar();
    // Returns whether the change was made; if not, the reason is on show.
    bool apply(const QString &description, int pageAfter, const Change &change,
               const QString &gesture = {});
    bool storeTab(const EditorTab &tab);
    void retryDrafts();
    void applyTab(EditorTab &tab);
    void takeSolution(int task);
    void loadTab();
    void showProblem(const QString &problem);
    void refreshStartBar();
    const Page &page() const { return m_document->page(m_page); }
    Drafts::key_type draftKey() const { return {page().id, currentTab()}; }

    std::function<Page()> m_sandboxPage;
    Drafts &m_drafts;
    Document *m_document = nullptr;
    int m_page = 0;

    bool m_isTyping = false;
    QComboBox *m_pages = nullptr;
    QTabWidget *m_tabs = nullptr;
    std::vector<EditorTab *> m_pageTabs;
    QLineEdit *m_title = nullptr;
    QLineEdit *m_letter = nullptr;
    QCheckBox *m_offset = nullptr;
    QComboBox *m_networkFrom = nullptr;
    ConventionsBox *m_conventions = nullptr;
    QLabel *m_problem = nullptr;
    QPushButton *m_applyDraft = nullptr;
    QPushButton *m_discardDraft = nullptr;
    QLabel *m_startNote = nullptr;
    QPushButton *m_takeStart = nullptr;
};

} // namespace plab
