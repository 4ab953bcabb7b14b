#include "ui/pages/scores/high_scores_pages.h"

#include "game/run/mode_description.h"
#include "ui/pages/scores/run_list.h"
#include "ui/run_text.h"

#include <QComboBox>
#include <QFormLayout>
#include <QHeaderView>

#include <set>

using namespace Qt::StringLiterals;

namespace ui {

namespace {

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

} // namespace

BestRunsPage::BestRunsPage(QWidget* parent)
    : QWidget(parent), m_choice(new QComboBox(this)),
      m_list(new RunList(tr("Best runs"), RunTable::Mode, this))
{
    m_choice->setAccessibleName(tr("Ranking"));
    m_choice->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_choice->setPlaceholderText(tr("No scores yet"));
    connect(m_choice, &QComboBox::currentIndexChanged, this, [this] {
        m_list->setRuns({}); // Another ranking starts from its top.
        showRanking();
    });

    auto* layout = new QFormLayout(this);
    layout->addRow(tr("Ran&king:"), m_choice);
    layout->addRow(m_list);
}

void BestRunsPage::setRuns(const game::RunSummaries& runs)
{
    std::set<game::Category> categories;
    for (const game::RunSummary& run : runs) {
        if (game::isRanked(run)) {
            categories.insert(game::categoryOf(run));
        }
    }
    game::Category shown = m_categories.value(m_choice->currentIndex());
    if (m_categories.isEmpty() || !categories.contains(shown)) {
        const auto newest = std::ranges::find_if(runs, game::isRanked);
        shown = newest != runs.end() ? game::categoryOf(*newest) : game::Category{};
    }
    m_runs = runs;
    m_categories = {categories.begin(), categories.end()};

    QStringList names;
    std::ranges::transform(categories, std::back_inserter(names), categoryText);
    const QSignalBlocker quiet(m_choice);
    m_choice->clear();
    m_choice->addItems(names);
    m_choice->setCurrentIndex(static_cast<int>(m_categories.indexOf(shown)));
    showRanking();
}

void BestRunsPage::showRanking()
{
    const game::Category shown = m_categories.value(m_choice->currentIndex());
    m_list->setRuns(game::rankingOf(m_runs, shown));
}

LeagueRecordTable::LeagueRecordTable(QWidget* parent) : QTableWidget(parent)
{
    const QStringList titles{tr("Opponent"), tr("Won"), tr("Lost"), tr("Goals for"), tr("Goals against")};
    setColumnCount(static_cast<int>(titles.size()));
    setHorizontalHeaderLabels(titles);
    setUpScoreTable(*this, tr("League record"));
    horizontalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
    horizontalHeader()->setSectionResizeMode(0, QHeaderView::Stretch);
}

void LeagueRecordTable::setRuns(const game::RunSummaries& runs)
{
    setRowCount(0);
    for (const game::Category& category : matchCategories(runs)) {
        const game::MatchRecord record = game::matchRecordOf(runs, category);
        const int row = rowCount();
        insertRow(row);
        setItem(row, 0, new QTableWidgetItem(categoryText(category)));
        int column = 1;
        for (const int count : {record.wins, record.losses, record.goalsFor, record.goalsAgainst}) {
            setItem(row, column++, new QTableWidgetItem(QString::number(count)));
        }
    }
}

RefusedFilesView::RefusedFilesView(QWidget* parent) : QPlainTextEdit(parent)
{
    setAccessibleName(tr("Refused files"));
    setReadOnly(true);
    setTabChangesFocus(true);
}

void RefusedFilesView::setFiles(const QStringList& files)
{
    QStringList paragraphs{tr("These files cannot be played. They were left where they are.")};
    setPlainText((paragraphs + files).join(u"\n\n"_s));
}

} // namespace ui
