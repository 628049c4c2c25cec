#pragma once

// The editor's tabs Text, Lock and Source.

#include "lessons/editor/editortab.h"
#include "lessons/editor/fields/checktable.h"

namespace plab {

class TextTab : public EditorTab
{
public:
    TextTab();

    void rebase(const Page &page) override;
    void selectTitle();

private:
    void load(const Page &page) override;
    void store(Page &page) const override;
    void offerToDropPictures(const Page &page);

    QLineEdit *m_title = nullptr;
    ProseEdit *m_text = nullptr;
    QPushButton *m_dropPictures = nullptr;
    bool m_dropsUnused = false;
};

class LockTab : public EditorTab
{
public:
    LockTab();

private:
    void store(Page &page) const override;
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

    bool isOutdated(const Page &page) const override;

private:
    void load(const Page &page) override;
    void store(Page &page) const override;

    QPlainTextEdit *m_source = nullptr;
};

} // namespace plab
