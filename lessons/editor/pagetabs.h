#pragma once

#include "lessons/editor/checktable.h"
#include "lessons/editor/editortab.h"

// The editor's tabs for a page's text, what it shows, what it locks, and its whole source.
namespace plab {

class TextTab : public EditorTab
{
public:
    TextTab();
    void store(Page &page) const override;

private:
    void load(const Page &page) override;

    QLineEdit *m_title;
    QPlainTextEdit *m_text;
};

class ShowTab : public EditorTab
{
public:
    ShowTab();
    void store(Page &page) const override;

private:
    void load(const Page &page) override;

    std::vector<Panel> m_offered;
    QComboBox *m_main;
    CheckTable *m_panels;
    CheckTable *m_parts;
    QComboBox *m_pace;
    QLineEdit *m_epochs;
    QLineEdit *m_clicks;
};

class LockTab : public EditorTab
{
public:
    LockTab();
    void store(Page &page) const override;

private:
    void load(const Page &page) override;

    std::vector<WeightId> m_ids;
    int m_outputLayer = 0;
    CheckTable *m_weights;
    QCheckBox *m_data;
    CheckTable *m_controls;
    QCheckBox *m_unlockWeights;
    QCheckBox *m_unlockData;
};

class SourceTab : public EditorTab
{
public:
    SourceTab();
    void store(Page &page) const override;
    bool isOutdated(const Page &page) const override;
    void rebase(const Page &page) override { m_base = page; }

private:
    void load(const Page &page) override;
    Page draftPage(Page) const override { return m_base; }

    QPlainTextEdit *m_source;
    Page m_base; // that the text was made from
};

} // namespace plab
