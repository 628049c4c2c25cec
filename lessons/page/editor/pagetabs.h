#pragma once

#include "checktable.h"
#include "editortab.h"

// The editor's tabs for a page's text, what it shows, what it locks, and its whole source.
namespace plab {

class TextTab : public EditorTab
{
public:
    TextTab();
    void load(const Page &page) override;
    void store(Page &page) const override;

private:
    QLineEdit *m_title;
    QPlainTextEdit *m_text;
};

class ShowTab : public EditorTab
{
public:
    ShowTab();
    void load(const Page &page) override;
    void store(Page &page) const override;

private:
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
    void load(const Page &page) override;
    void store(Page &page) const override;

private:
    std::vector<WeightId> m_ids;
    int m_outputLayer = 0;
    CheckTable *m_weights;
    QCheckBox *m_data;
    CheckTable *m_controls;
};

class SourceTab : public EditorTab
{
public:
    SourceTab();
    void load(const Page &page) override;
    void store(Page &page) const override;

private:
    QPlainTextEdit *m_source;
};

} // namespace plab
