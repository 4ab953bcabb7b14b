#include "ui/pages/unfinished_page.h"

#include "ui/run_text.h"
#include "ui/widgets/chooser.h"

namespace ui {

UnfinishedPage::UnfinishedPage(const game::RunSummaries& runs, QWidget* view)
    : Page(view, Confirm::EnterOrSpace), m_runs(runs), m_choice(new Chooser(0, this))
{
    addPlate({30, 90, 580, 300});
    addLabel({40, 104, 560, 44}, headingStyle, [] { return tr("Unfinished runs"); });
    place(m_choice, {50, 170, 540, 40});
    keepWorded([this] {
        QStringList names;
        std::ranges::transform(m_runs, std::back_inserter(names), unfinishedText);
        m_choice->setOptions(names.isEmpty() ? QStringList{tr("None")} : names);
    });
    connect(m_choice, &Chooser::chosen, this, &FieldPanel::reword);
    addLabel({50, 220, 540, 60}, {16}, [this] {
        return m_runs.empty()
                   ? QString()
                   : resultText(m_runs[m_choice->index()]) + u'\n' + dateText(m_runs[m_choice->index()]);
    });
    connect(addButton({50, 330, 170, 40}, [] { return tr("Back"); }), &Button::clicked, this,
            &Page::cancelled);
    connect(addButton({235, 330, 170, 40}, [] { return tr("Continue"); }), &Button::clicked, this, [this] {
        if (!m_runs.empty()) {
            emit continueRequested(chosenPath());
        }
    });
    connect(addButton({420, 330, 170, 40},
                      [this] {
                          return !m_doomed.isEmpty() && m_doomed == chosenPath() ? tr("Really discard")
                                                                                 : tr("Discard");
                      }),
            &Button::clicked, this, [this] {
                if (!m_runs.empty() && std::exchange(m_doomed, chosenPath()) == chosenPath()) {
                    emit discardRequested(m_doomed);
                }
                reword();
            });
    setFirstChoice(m_choice);
}

QString UnfinishedPage::chosenPath() const
{
    return m_runs.empty() ? QString() : QString::fromStdString(m_runs[m_choice->index()].path);
}

} // namespace ui
