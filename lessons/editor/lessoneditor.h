#pragma once

// The pane in which a teacher edits a lesson.

#include "lessons/editor/editortab.h"
#include "lessons/editor/fields/quantitypicker.h"
#include "lessons/editor/setupbench.h"

#include <QTabWidget>

namespace plab {

class LessonTab;
class PageBar;
class TextTab;

// The drafts, by their page's id and their tab's number. The window owns them, because it replaces
// the editor when the language changes.
using Drafts = std::map<std::pair<QString, int>, Draft>;

// What the editor takes from the rest of the window.
struct EditorSources
{
    std::function<Page()> sandboxPage;
    TableImport importTable;
};

// Edits a lesson beside the page itself, which is its live preview. Every change is a step on the
// document's undo stack; one that would not make a sound lesson waits as a draft, with the reason
// shown.
class LessonEditor : public QWidget
{
    Q_OBJECT

public:
    LessonEditor(const EditorSources &sources, Drafts &drafts, QWidget *parent);
    ~LessonEditor() override;

    void showPlace(Document &document, int page, PageView &view);
    int currentTab() const { return m_tabs->currentIndex(); }
    void setCurrentTab(int index) { m_tabs->setCurrentIndex(index); }
    // Makes the page's title ready to be typed over.
    void beginWithTitle();
    // Takes in a number that is still being typed. That may replace the page's view.
    void finishEditing();

signals:
    void pageChosen(int page);

protected:
    void changeEvent(QEvent *event) override;

private:
    void fitToFont();
    // With a name, the tab has an InsertBar of that name.
    void addTab(EditorTab *tab, const QString &title, const QString &barName = {});
    QLayout *createStartBar();
    QLayout *createDraftBar();
    bool storeTab(int index);
    // Returns whether it applied any.
    bool retryDrafts();
    void applyTab(int index);
    void takeSolution(int task);
    void loadTab();
    void showProblem(const QString &problem);
    void refreshStartBar();
    const Page &page() const { return m_place.page(); }
    Drafts::key_type draftKey() const { return {page().id, currentTab()}; }

    Drafts &m_drafts;
    EditedPlace m_place;
    QuantityPicker m_picker;
    QString m_refusal; // the reason for the last one

    PageBar *m_pageBar = nullptr;
    QTabWidget *m_tabs = nullptr;
    std::vector<EditorTab *> m_pageTabs;
    TextTab *m_textTab = nullptr;
    LessonTab *m_lessonTab = nullptr;
    QLabel *m_pointingNote = nullptr;
    QLabel *m_problem = nullptr;
    QPushButton *m_applyDraft = nullptr;
    QPushButton *m_discardDraft = nullptr;
    QLabel *m_startNote = nullptr;
    QLabel *m_solutionNote = nullptr;
    QPushButton *m_takeSolution = nullptr;
    QPushButton *m_takeStart = nullptr;
};

} // namespace plab
