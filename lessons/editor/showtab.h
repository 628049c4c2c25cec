#pragma once

// The editor's Show tab, for a page's panels and their options, what is hidden, and the pace.

#include "lessons/editor/editortab.h"

namespace plab {

class PanelOptionsForm;

// Its part is the panel whose options it shows.
class ShowTab : public EditorTab
{
public:
    ShowTab();

    void rebase(const Page &page) override;

private:
    void load(const Page &page) override;
    void store(Page &page) const override;
    int partOn(const Page &page) const override;
    void listShownPanels(const Page &page);
    void loadOptions(const Page &page);
    void storeOptions(Page &page) const;

    std::vector<Panel> m_offered;
    QComboBox *m_main = nullptr;
    CheckTable *m_panels = nullptr;
    QLineEdit *m_beside = nullptr;
    QComboBox *m_optionsOf = nullptr;
    QLineEdit *m_panelTitle = nullptr;
    QLineEdit *m_range = nullptr;
    PanelOptionsForm *m_options = nullptr;
    CheckTable *m_parts = nullptr;
    QComboBox *m_pace = nullptr;
    QLineEdit *m_epochs = nullptr;
    QLineEdit *m_clicks = nullptr;
};

} // namespace plab
