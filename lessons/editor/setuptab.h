#pragma once

// The editor's Setup tab, for a page's data, network, training and tabs.

#include "lessons/editor/editedplace.h"
#include "lessons/editor/editortab.h"
#include "lessons/editor/setupbench.h"

namespace plab {

// Its part is the page's tab that is on show.
class SetupTab : public EditorTab
{
public:
    SetupTab(EditedPlace &place, TableImport importTable);

    bool isOutdated(const Page &page) const override;
    void rebase(const Page &page) override;
    void finishEditing() override;
    QString gesture() const override;

private:
    enum Contents { OnlyText, OnlyData, DataAndNetwork };
    // After those of the bench.
    static constexpr int kTabsSection = 3;

    void load(const Page &page) override;
    void store(Page &page) const override;
    int partOn(const Page &page) const override;
    void addSectionButtons();
    void addNetworkChoice();
    void addTabFields();
    void loadBench(const Page &page);
    void listTabs(const Page &page);
    void listNetworks();
    void showSection();
    // Afterwards, that tab is on show.
    void changeTabs(const QString &description, const Page &page, int shown);

    EditedPlace &m_place;
    TableImport m_importTable;
    QComboBox *m_contents = nullptr;
    QComboBox *m_variants = nullptr;
    QList<QPushButton *> m_sections;
    int m_section = 0;
    QWidget *m_sectionRow = nullptr;
    QLabel *m_textNote = nullptr;
    QComboBox *m_networkFrom = nullptr;
    QWidget *m_benchRow = nullptr;
    SetupBench *m_bench = nullptr; // made when it is first needed, since its thumbnails take time
    QLabel *m_tabsNote = nullptr;
    QLineEdit *m_tabTitle = nullptr;
    QComboBox *m_compare = nullptr;
    QPushButton *m_addTab = nullptr;
    QPushButton *m_removeTab = nullptr;
};

} // namespace plab
