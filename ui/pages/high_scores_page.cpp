#include "ui/pages/high_scores_page.h"

#include "game/run/mode_description.h"
#include "ui/pages/popup.h"
#include "ui/pages/run_list.h"
#include "ui/run_text.h"
#include "ui/widgets/chooser.h"
#include "ui/widgets/label.h"
#include "ui/widgets/table.h"
#include "ui/widgets/tabs.h"
#include "ui/widgets/text_field.h"

#include <QShortcut>

#include <set>

namespace ui {
namespace {

using namespace Qt::StringLiterals;

enum Tab : std::uint8_t { Best, Recent, Matches, Refused };

/// Each level of the CPU under the newest rules, and any other kind of match that one person has played.
std::set<game::Category> matchCategories(const game::RunSummaries& runs)
{
    const auto keepsRecord = [](game::ModeId mode) {
        return game::describe(mode).ranking() == game::Ranking::ByWins;
    };
    std::set<game::Category> categories;
    for (const game::ModeId mode : game::allModes) {
        for (int level = 0; keepsRecord(mode) && game::isValid({mode, static_cast<game::Difficulty>(level)});
             ++level) {
            categories.insert(game::categoryOf({mode, static_cast<game::Difficulty>(level)}));
        }
    }
    for (const game::RunSummary& run : runs) {
        if (keepsRecord(run.setup.mode) && run.setup.players == 1 && game::counts(run)) {
            categories.insert(game::categoryOf(run));
        }
    }
    return categories;
}

QList<game::Category> rankedCategories(const game::RunSummaries& runs)
{
    std::set<game::Category> categories;
    for (const game::RunSummary& run : runs) {
        if (game::isRanked(run)) {
            categories.insert(game::categoryOf(run));
        }
    }
    return {categories.begin(), categories.end()};
}

QString pathOf(const game::RunSummary& run)
{
    return QString::fromStdString(run.path);
}

QString noRunsText()
{
    return HighScoresPage::tr(
        "No runs yet.\nEvery game that you finish is kept here, to watch again or to share.");
}

} // namespace

HighScoresPage::HighScoresPage(QWidget* view)
    : MenuPage([] { return tr("High Scores"); }, view), m_tabs(body().addTabs())
{
    addBest(m_tabs.addTab([] { return tr("Best"); }));
    Box& recent = m_tabs.addTab([] { return tr("Recent"); });
    m_recent = &recent.add(new RunList(
        RunList::Kind::Mixed, [] { return tr("Recent runs"); }, noRunsText, &recent));
    addActions(*m_recent);
    addMatchRecords(m_tabs.addTab([] { return tr("Matches"); }));

    Box& refused =
        m_tabs.addTab([this] { return tr("Refused files (%1)").arg(m_refused.size()); }).addScrolling();
    refused.addLabel([] { return tr("These files cannot be played. They were left where they are."); },
                     sectionStyle);
    refused.addLabel([this] { return m_refused.join(u"\n\n"_s); });
    refused.addStretch();
    setRuns({}, {});
}

void HighScoresPage::setRuns(const game::RunSummaries& runs, const QStringList& refused)
{
    const bool wasEmpty = m_runs.empty();
    m_runs = runs;
    m_refused = refused;
    m_tabs.setTabVisible(Refused, !refused.isEmpty());
    m_recent->setRuns(runs);
    m_matchRecords.clear();
    for (const game::Category& category : matchCategories(runs)) {
        m_matchRecords.emplace_back(category, game::matchRecordOf(runs, category));
    }

    // At first, the ranking of the newest run.
    m_rankings = rankedCategories(runs);
    const auto newest = std::ranges::find_if(runs, game::isRanked);
    const bool keep = newest == runs.end() || (!wasEmpty && m_rankings.contains(m_shownRanking));
    showRanking(keep ? m_shownRanking : game::categoryOf(*newest));
    reword();
    if (wasEmpty && !runs.empty()) {
        m_tabs.setCurrent(m_rankings.isEmpty() ? Recent : Best);
        setFirstChoice(&(m_rankings.isEmpty() ? m_recent : m_best)->table());
    }
}

void HighScoresPage::addBest(Box& tab)
{
    Chooser& ranking = tab.add(new Chooser(&tab));
    keepWorded([this, &ranking] {
        QStringList names;
        std::ranges::transform(std::as_const(m_rankings), std::back_inserter(names), categoryText);
        ranking.setOptions(names);
        ranking.setIndex(static_cast<int>(m_rankings.indexOf(m_shownRanking)));
        ranking.setAccessibleName(tr("Ranking: %1").arg(ranking.text()));
        ranking.setAccessibleDescription(tr("Each mode, difficulty and seed has a ranking of its own."));
        ranking.setHidden(names.isEmpty());
    });
    connect(&ranking, &Chooser::chosen, this, [this](int index) {
        m_best->setRuns({}); // Another ranking starts from its top.
        showRanking(m_rankings.value(index));
        reword();
    });
    m_best = &tab.add(new RunList(
                          RunList::Kind::Ranking, [] { return tr("Best runs"); }, noRunsText, &tab),
                      1);
    addActions(*m_best);
}

void HighScoresPage::addMatchRecords(Box& tab)
{
    const auto count = [this](Wording title, int game::MatchRecord::*field, qreal width) {
        return Table::Column{std::move(title),
                             [this, field](int row) { return numberText(m_matchRecords[row].second.*field); },
                             width, Qt::AlignRight};
    };
    Table& table = tab.addTable();
    table.setContent(
        {{[] { return tr("Opponent"); }, [this](int row) { return categoryText(m_matchRecords[row].first); }},
         count([] { return tr("Won"); }, &game::MatchRecord::wins, 78),
         count([] { return tr("Lost"); }, &game::MatchRecord::losses, 78),
         count([] { return tr("Scored"); }, &game::MatchRecord::goalsFor, 86),
         count([] { return tr("Conceded"); }, &game::MatchRecord::goalsAgainst, 90)},
        [this] { return static_cast<int>(m_matchRecords.size()); });
    keepWorded([&table] { table.setAccessibleName(tr("Match record")); });
}

void HighScoresPage::addActions(RunList& list)
{
    using Run = const game::RunSummary&;
    list.addAction([] { return tr("Watch"); }, [this](Run run) { emit watchRequested(pathOf(run)); });
    const Button& rename = list.addAction([] { return tr("Rename"); }, [this](Run run) { askForName(run); });
    list.addAction([] { return tr("Export"); }, [this](Run run) { emit exportRequested(pathOf(run)); });
    const Button& remove = list.addAction(
        [] { return tr("Delete"); },
        [this](Run run) {
            askFirst(
                this,
                [run] {
                    return tr("Delete this run? It cannot be brought back.\n\n%1").arg(detailsText(run));
                },
                [] { return tr("Delete"); }, [this, run] { emit deleteRequested(pathOf(run)); });
        });
    new QShortcut(Qt::Key_F2, &list, &rename, &Button::click, Qt::WidgetWithChildrenShortcut);
    new QShortcut(QKeySequence::Delete, &list, &remove, &Button::click, Qt::WidgetWithChildrenShortcut);
}

void HighScoresPage::showRanking(const game::Category& category)
{
    m_shownRanking = category;
    m_best->setRuns(game::rankingOf(m_runs, category));
}

void HighScoresPage::askForName(const game::RunSummary& run)
{
    askForText(
        this, [] { return tr("Name"); }, QString::fromStdString(run.name), game::maxNameLength,
        [this, run](const QString& name) { emit renameRequested(pathOf(run), name); });
}

} // namespace ui
