#include "ui/pages/results_page.h"

#include "ui/run_text.h"
#include "ui/widgets/button.h"
#include "ui/widgets/label.h"
#include "ui/widgets/text_field.h"

namespace ui {

ResultsPage::ResultsPage(const Ending& ending, Mood mood, Wording heading, QWidget* view)
    : EndPage(ending, std::array{winJingle, loseJingle, neutralJingle}.at(static_cast<int>(mood)), view)
{
    constexpr QRgb redVeil = 0xB0380614;
    setVeil(mood == Mood::Defeat ? redVeil : colour::veil);
    content().setGap(4).addHeading(std::move(heading), {38, colour::yellow, true});
    content().addLabel([this] { return setupText(run()); }, {15, colour::white, true});

    Box& middle = content().addRow(1).setPadding(0, 4).setGap(12);
    m_picture = &middle.addColumn(4);
    Box& pane = middle.addColumn(5).setFace(Box::Face::Glass).setPadding(14, 9).setGap(3);
    for (Box* column : {m_picture, &pane}) {
        column->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    }
    pane.addStretch();
    m_figures = &pane.addColumn().setGap(4);
    pane.addStretch();
    addNameField(pane);

    addMedals(content(), ending);
    addActions(ending);
    addEnterPrompt({15, colour::yellow, true});
    connect(this, &Page::cancelled, this, &EndPage::mainMenuRequested);
}

void ResultsPage::addStanding(const Ending& ending)
{
    Box& place =
        m_figures->addFigure([] { return tr("Rank"); },
                             [this] {
                                 const game::Standing known = standing().value_or(game::Standing{});
                                 return tr("%1 of %2").arg(numberText(known.place), numberText(known.runs));
                             });
    const auto best = [this] { return standing().value_or(game::Standing{}).bestOfOthers; };
    Box& gap = m_figures->addFigure(
        [this] { return isNewBest() ? tr("Over your old best") : tr("Short of your best"); },
        [this, best] { return numberText(std::abs(run().result.score - best().value_or(0))); });
    keepWorded([this, best, &place, &gap] {
        place.setVisible(standing().has_value());
        gap.setVisible(best().has_value());
    });

    if (ending.ghostScore) {
        const std::int64_t lead = run().result.score - *ending.ghostScore;
        m_figures->addLabel(
            [lead] {
                if (lead == 0) {
                    return tr("A tie with the ghost");
                }
                return (lead > 0 ? tr("You beat the ghost by %1") : tr("The ghost wins by %1"))
                    .arg(numberText(std::abs(lead)));
            },
            {16, lead > 0 ? colour::green : colour::cyan, true});
    }
}

void ResultsPage::addAction(Wording text, std::function<void()> press)
{
    m_extraActions->addButton(std::move(text), std::move(press));
    m_extraActions->show();
}

void ResultsPage::keyPressEvent(QKeyEvent* event)
{
    if (isPlayAgainKey(*event)) {
        emit playAgainRequested();
    } else {
        EndPage::keyPressEvent(event);
    }
}

void ResultsPage::addNameField(Box& pane)
{
    const auto keep = [this](const QString& name) {
        m_name = name;
        emit named(name);
    };
    TextField& field = pane.addField([] { return tr("Your name"); }, {[this] { return m_name; }, keep});
    field.setMaxLength(game::maxNameLength);
    keepWorded([this, &field] {
        field.setPlaceholderText(tr("optional"));
        field.parentWidget()->setVisible(field.hasFocus() || (run().name.empty() && isNewBest()));
    });
}

void ResultsPage::addActions(const Ending& ending)
{
    Box& row = content().addRow().setGap(4);
    setFirstChoice(&row.addButton([online = ending.online] { return online ? tr("Lobby") : tr("Main Menu"); },
                                  [this] { emit mainMenuRequested(); }));
    m_extraActions = &row.addRow().setGap(4);
    m_extraActions->hide();
    row.addButton([this] { return m_playAgainText(); }, [this] { emit playAgainRequested(); });
    Button& watch = row.addButton([] { return tr("Watch"); }, [this] { emit watchRequested(); });
    Button& share = row.addButton([] { return tr("Export"); }, [this] { emit exportRequested(); });
    keepWorded([stored = ending.stored, &watch, &share] {
        watch.setEnabled(stored());
        share.setEnabled(stored());
    });
}

} // namespace ui
