#include "ui/pages/records/records_page.h"

#include "game/run/mode_description.h"
#include "ui/modes/mode_description.h"
#include "ui/pages/card_list.h"
#include "ui/pages/records/medal_picture.h"
#include "ui/pages/records/score_chart.h"
#include "ui/run_text.h"
#include "ui/text.h"
#include "ui/widgets/label.h"
#include "ui/widgets/tabs.h"

namespace ui {

namespace {

constexpr int mostCharted = 200;

/// The newest first.
std::vector<const game::RunSummary*> runsOf(game::ModeId mode, const game::RunSummaries& all)
{
    std::vector<const game::RunSummary*> runs;
    for (const game::RunSummary& run : all) {
        if (run.setup.mode == mode && game::counts(run)) {
            runs.push_back(&run);
        }
    }
    return runs;
}

/// Of the latest runs that compare with the newest one, the oldest first. A match counts its lead in goals.
void addChart(Box& box, const std::vector<const game::RunSummary*>& runs)
{
    const game::RunSummary& newest = *runs.front();
    const game::RunSummary* oldest = &newest;
    const auto kindOf = [](const game::RunSummary& run) {
        game::Category category = game::categoryOf(run);
        category.setup.seed = 0;
        return category;
    };
    std::vector<std::int64_t> scores;
    for (const game::RunSummary* run : runs) {
        if (scores.size() < mostCharted && kindOf(*run) == kindOf(newest)) {
            scores.insert(scores.begin(), run->result.score - run->result.rivalScore);
            oldest = run;
        }
    }
    const auto caption = [setup = newest.setup, best = std::ranges::max(scores), category = kindOf(newest)] {
        const game::Ranking ranking = game::describe(setup.mode).ranking();
        return (ranking == game::Ranking::ByWins ? RecordsPage::tr("%1: best lead %2")
                                                 : RecordsPage::tr("%1: best %2"))
            .arg(ranking == game::Ranking::BySeed ? modeName(setup.mode) : categoryText(category),
                 numberText(best));
    };
    box.addLabel(caption, {15, colour::cyan, true, Qt::AlignLeft});
    auto& chart = box.add(new ScoreChart(scores, &box), 1);
    Box::keepWorded(chart, [&chart, caption] { chart.setAccessibleName(caption()); });
    Box& dates = box.addRow();
    dates.addLabel([run = *oldest] { return dateText(run); }, {14, colour::pale, false, Qt::AlignLeft}, 1);
    dates.addLabel([newest] { return dateText(newest); }, {14, colour::pale, false, Qt::AlignRight}, 1);
}

} // namespace

RecordsPage::RecordsPage(const game::RunSummaries& runs, const game::Progress& progress, QWidget* view)
    : MenuPage([] { return tr("Medals and Statistics"); }, view), m_runs(runs), m_progress(progress),
      m_tabs(&body().addTabs())
{
    dropExplanation();
    addMedals(m_tabs->addTab([] { return tr("Medals"); }));
    for (const game::ModeId mode : game::allModes) {
        m_statistics.push_back(&m_tabs->addTab([mode] { return modeName(mode); }));
    }
    connect(m_tabs, &Tabs::currentChanged, this, &RecordsPage::refresh);
}

void RecordsPage::refresh()
{
    if (const int index = m_tabs->current() - 1; index >= 0) {
        m_statistics[index]->clear();
        addStatistics(*m_statistics[index], game::allModes.at(index));
    }
    reword();
}

void RecordsPage::addMedals(Box& tab)
{
    CardList cards(tab);
    MedalFaces all;
    for (const game::ModeId mode : game::allModes) {
        // Worded once for all of a mode's cards.
        const auto faces = std::make_shared<MedalFaces>();
        keepWorded([faces, mode] {
            *faces = presentationOf(mode).medals();
            std::ranges::stable_sort(*faces, {}, &MedalFace::metal);
        });
        all.insert(all.end(), faces->begin(), faces->end());
        cards.addSection(
            [this, faces, mode] { return tr("%1: %2").arg(modeName(mode), earnedText(*faces)); });
        const std::size_t count = faces->size();
        for (std::size_t index = 0; index < count; ++index) {
            addMedal(cards, mode, [faces, index] { return faces->at(index); });
        }
    }
    header()
        .addLabel([this, all] { return earnedText(all); }, {18, colour::cyan, true, Qt::AlignRight})
        .setWordWrap(false);
}

void RecordsPage::addMedal(CardList& cards, game::ModeId mode, const std::function<MedalFace()>& face)
{
    const CardList::Card card = cards.addCard([face] { return face().name; }, [face] { return face().task; });
    auto& picture = card.picture.add(new MedalPicture(face(), {43, 48}, &card.picture));
    keepWorded([this, mode, face, &picture, &name = card.name] {
        const MedalFace medal = face();
        const bool earned = m_progress.contains(medal.milestone);
        name.setColour(earned ? colour::yellow : colour::pale);
        picture.setEarned(earned);
        picture.setText((earned ? tr("%1 (%2, earned): %3") : tr("%1 (%2): %3"))
                            .arg(medal.name, modeName(mode), medal.task));
    });
}

QString RecordsPage::earnedText(const MedalFaces& faces) const
{
    const auto earned = std::ranges::count_if(
        faces, [this](const MedalFace& face) { return m_progress.contains(face.milestone); });
    return tr("%1 of %2").arg(earned).arg(faces.size());
}

void RecordsPage::addStatistics(Box& tab, game::ModeId mode)
{
    const std::vector<const game::RunSummary*> runs = runsOf(mode, m_runs);
    Box& columns = tab.addRow(1).setGap(14);
    Box& left = columns.addColumn(1).setGap(4);
    std::int64_t ticks = 0;
    for (const game::RunSummary* run : runs) {
        ticks += run->ticks;
    }
    left.addFigure([] { return tr("Games finished"); },
                   [count = std::ssize(runs)] { return numberText(count); });
    left.addFigure([] { return tr("Time played"); },
                   [minutes = ticks / game::ticksIn(60)] {
                       return minutes < 60 ? Text::tr("%1 min").arg(minutes)
                                           : tr("%1 h %2 min").arg(minutes / 60).arg(minutes % 60);
                   });
    if (runs.empty()) {
        left.addLabel([] { return tr("Finish a game, and your scores are charted here."); },
                      {15, colour::pale}, 1);
    } else {
        addChart(left, runs);
    }
    presentationOf(mode).addStatistics(columns, runs, m_progress);
}

} // namespace ui
