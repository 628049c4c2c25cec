#pragma once

#include "document.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QLabel;
class QLineEdit;
class QTabWidget;

namespace plab {

class EditorTab;

// Edits a lesson beside the page itself, which is its live preview. Every change is a step on the
// document's undo stack; one that would not make a sound lesson waits, with the reason shown.
class LessonEditor : public QWidget
{
    Q_OBJECT

public:
    LessonEditor(std::function<Page()> sandboxPage, QWidget *parent);

    void showPlace(Document &document, int page);

signals:
    void pageChosen(int page);

protected:
    void changeEvent(QEvent *event) override;

private:
    void fitToFont();
    using Change = std::function<Workbook(Workbook)>;

    QLayout *createPageBar();
    QWidget *createLessonTab();
    void addTab(EditorTab *tab, const QString &title);
    void apply(const QString &description, int pageAfter, const Change &change,
               const QString &gesture = {});
    void applyTab(EditorTab &tab, bool keepsStart = true);
    void changePage(const QString &description, const std::function<Page(Page)> &change);
    void loadTab();

    std::function<Page()> m_sandboxPage;
    Document *m_document = nullptr;
    int m_page = 0;
    bool m_isLoading = false;
    bool m_isTyping = false;
    QComboBox *m_pages = nullptr;
    QTabWidget *m_tabs;
    std::vector<EditorTab *> m_pageTabs;
    QLineEdit *m_title = nullptr;
    QLineEdit *m_letter = nullptr;
    QCheckBox *m_offset = nullptr;
    QLabel *m_problem;
};

} // namespace plab
