#include "ui/pages/scores/high_scores_pages.h"

#include "ui/pages/scores/run_list.h"
#include "ui/run_text.h"

#include <QComboBox>
#include <QDir>
#include <QFormLayout>
#include <QHeaderView>

#include <set>

using namespace Qt::StringLiterals;

namespace ui {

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

void BestRunsPage::setRuns(const QList<RunSummary>& runs)
{
    std::set<Category> categories;
    for (const RunSummary& run : runs) {
        if (run.ranked()) {
            categories.insert(run.category());
        }
    }
    Category shown = m_categories.value(m_choice->currentIndex());
    if (m_categories.isEmpty() || !categories.contains(shown)) {
        const auto newest = std::ranges::find_if(runs, &RunSummary::ranked);
        shown = newest != runs.end() ? newest->category() : Category{};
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
    const Category shown = m_categories.value(m_choice->currentIndex());
    QList<RunSummary> ranking;
    std::ranges::copy_if(std::as_const(m_runs), std::back_inserter(ranking),
                         [&](const RunSummary& run) { return run.ranked() && run.category() == shown; });
    std::ranges::sort(ranking, &RunSummary::outranks);
    m_list->setRuns(std::move(ranking));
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

void LeagueRecordTable::setRuns(const QList<RunSummary>& runs)
{
    using game::Difficulty;

    setRowCount(0);
    for (const bool assisted : {false, true}) {
        for (const Difficulty level : {Difficulty::Easy, Difficulty::Normal, Difficulty::Hard}) {
            const LeagueRecord record = leagueRecordOf(runs, level, assisted);
            if (assisted && record.matches() == 0) {
                continue;
            }
            const int row = rowCount();
            insertRow(row);
            setItem(row, 0,
                    new QTableWidgetItem(assisted ? tr("%1 · Assisted").arg(difficultyName(level))
                                                  : difficultyName(level)));
            int column = 1;
            for (const int count : {record.wins, record.losses, record.goalsFor, record.goalsAgainst}) {
                setItem(row, column++, new QTableWidgetItem(QString::number(count)));
            }
        }
    }
}

RefusedFilesView::RefusedFilesView(QWidget* parent) : QPlainTextEdit(parent)
{
    setAccessibleName(tr("Refused files"));
    setReadOnly(true);
    setTabChangesFocus(true);
}

void RefusedFilesView::setFiles(const QList<RefusedFile>& files)
{
    QStringList paragraphs{tr("These files cannot be played. They were left where they are.")};
    for (const RefusedFile& file : files) {
        paragraphs << QDir::toNativeSeparators(file.path) + u'\n' + refusalText(file.cause);
    }
    setPlainText(paragraphs.join(u"\n\n"_s));
}

} // namespace ui
