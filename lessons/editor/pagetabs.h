#pragma once

// The editor's tabs Text, Show, Lock and Source.

#include "lessons/editor/checktable.h"
#include "lessons/editor/editortab.h"

namespace plab {

class TextTab : public EditorTab
{
public:
    TextTab();
    void store(Page &page) const override;

    void rebase(const Page &page) override;

private:
    void load(const Page &page) override;
    void addPicture();

    QLineEdit *m_title = nullptr;
    QPlainTextEdit *m_text = nullptr;
    QPushButton *m_dropPictures = nullptr;
    std::vector<Picture> m_pictures;
    bool m_dropsUnused = false;
};

class ShowTab : public EditorTab
{
public:
    ShowTab();
    void store(Page &page) const override;

private:
    void load(const Page &page) override;

    std::vector<Panel> m_offered;
    QComboBox *m_main = nullptr;
    CheckTable *m_panels = nullptr;
    CheckTable *m_parts = nullptr;
    QComboBox *m_compare = nullptr;
    QComboBox *m_pace = nullptr;
    QLineEdit *m_rate = nullptr;
    QLineEdit *m_epochs = nullptr;
    QLineEdit *m_clicks = nullptr;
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
    CheckTable *m_weights = nullptr;
    QCheckBox *m_data = nullptr;
    CheckTable *m_controls = nullptr;
    QCheckBox *m_unlockWeights = nullptr;
    QCheckBox *m_unlockData = nullptr;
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

    QPlainTextEdit *m_source = nullptr;
    Page m_base; // that the text was made from
};

} // namespace plab
