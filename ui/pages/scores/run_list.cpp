#include "ui/pages/scores/run_list.h"

#include <QHeaderView>
#include <QKeyEvent>

namespace ui {

void setUpScoreTable(QTableView& view, const QString& accessibleName)
{
    view.setAccessibleName(accessibleName);
    view.setSelectionBehavior(QAbstractItemView::SelectRows);
    view.setSelectionMode(QAbstractItemView::SingleSelection);
    view.setEditTriggers(QAbstractItemView::NoEditTriggers);
    view.setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
    view.setTabKeyNavigation(false);
    view.setAlternatingRowColors(true);
    view.setShowGrid(false);
    view.verticalHeader()->hide();
    view.horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    view.horizontalHeader()->setSectionsClickable(false);
    view.horizontalHeader()->setHighlightSections(false);
}

RunList::RunList(const QString& accessibleName, RunTable::Column hidden, QWidget* parent)
    : QTableView(parent), m_table(new RunTable(this))
{
    QTableView::setModel(m_table);
    setUpScoreTable(*this, accessibleName);
    hideColumn(hidden);
    verticalHeader()->setDefaultSectionSize(fontMetrics().lineSpacing() * 5 / 2);
    horizontalHeader()->setResizeContentsPrecision(50);
    horizontalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
    horizontalHeader()->setSectionResizeMode(hidden == RunTable::Mode ? RunTable::Name : RunTable::Mode,
                                             QHeaderView::Stretch);
}

void RunList::setRuns(game::RunSummaries runs)
{
    const auto selected = selectedRun();
    const auto same = std::ranges::find(std::as_const(runs), selected ? selected->path : std::string(),
                                        &game::RunSummary::path);
    const int row =
        same != runs.cend() ? same - runs.cbegin() : std::min<int>(currentIndex().row(), runs.size() - 1);
    m_table->setRuns(std::move(runs));
    setCurrentIndex(m_table->index(std::max(row, 0), RunTable::Name));
}

std::optional<game::RunSummary> RunList::selectedRun() const
{
    return currentIndex().isValid() ? std::optional(m_table->runs().at(currentIndex().row())) : std::nullopt;
}

int RunList::sizeHintForColumn(int column) const
{
    // A long name or result must not squeeze out the mode. It wraps, and its tool tip shows it whole.
    const int wanted = QTableView::sizeHintForColumn(column) + fontMetrics().averageCharWidth();
    return column == RunTable::Name || column == RunTable::Result ? std::min(wanted, width() / 5) : wanted;
}

void RunList::keyPressEvent(QKeyEvent* event)
{
    // ENTER belongs to the dialog's default button. A table would also report it as an activation.
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        event->ignore();
    } else {
        QTableView::keyPressEvent(event);
    }
}

} // namespace ui
