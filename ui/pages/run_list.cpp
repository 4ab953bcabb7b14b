#include "ui/pages/run_list.h"

#include "ui/run_text.h"
#include "ui/widgets/button.h"
#include "ui/widgets/panel.h"
#include "ui/widgets/table.h"

namespace ui {

using namespace Qt::StringLiterals;

RunList::RunList(Kind kind, Wording name, Wording whenEmpty, QWidget* parent)
    : Box(Qt::Horizontal, parent), m_table(addTable()), m_actions(addColumn().setWidth(116).setPadding(0, 24))
{
    setGap(10);
    m_actions.layout()->setAlignment(Qt::AlignTop);
    addColumns(kind);
    m_table.setEmptyText(std::move(whenEmpty));
    keepWorded(m_table, [this, name = std::move(name)] {
        m_table.setAccessibleName(name());
        m_actions.setHidden(m_runs.empty());
    });
    explain(m_table, [this] { return selectedRun() ? detailsText(*selectedRun()) : QString(); });
    connect(&m_table, &Table::currentRowChanged, enclosing<Panel>(this), &Panel::reword,
            Qt::QueuedConnection);
    connect(&m_table, &Table::rowChosen, this, [this] { m_actions.findChild<Button*>()->click(); });
}

void RunList::setRuns(game::RunSummaries runs)
{
    const std::string selected = selectedRun() ? selectedRun()->path : std::string();
    m_runs = std::move(runs);
    m_table.refresh();
    if (const auto same = std::ranges::find(m_runs, selected, &game::RunSummary::path);
        same != m_runs.end()) {
        m_table.selectRow(static_cast<int>(same - m_runs.begin()));
    }
}

Button& RunList::addAction(Wording text, std::function<void(const game::RunSummary&)> act)
{
    return m_actions.addButton(
        std::move(text),
        [this, act = std::move(act)] {
            if (const game::RunSummary* run = selectedRun()) {
                // A copy, as the action may change the list.
                act(game::RunSummary(*run));
            }
        },
        [this] { return m_table.accessibleDescription(); });
}

QWidget& RunList::table()
{
    return m_table;
}

void RunList::addColumns(Kind kind)
{
    const Table::Column place{[] { return u"#"_s; }, [](int row) { return numberText(row + 1); }, 46,
                              Qt::AlignRight};
    const Table::Column name{[] { return tr("Name"); },
                             [this](int row) { return QString::fromStdString(m_runs[row].name); }};
    const Table::Column mode{[] { return tr("Mode"); },
                             [this, kind](int row) {
                                 const game::RunSummary& run = m_runs[row];
                                 return kind == Kind::Unfinished ? setupText(run)
                                                                 : categoryText(game::categoryOf(run));
                             }};
    const Table::Column result{[] { return tr("Result"); },
                               [this](int row) { return resultText(m_runs[row]); }, 216, Qt::AlignRight};
    const Table::Column length{[] { return tr("Length"); },
                               [this](int row) { return durationText(m_runs[row].ticks); }, 80,
                               Qt::AlignRight, kind != Kind::Unfinished};
    const Table::Column day{[] { return tr("Date"); }, [this](int row) { return dayText(m_runs[row]); }, 104,
                            Qt::AlignRight, true};
    const std::array<std::vector<Table::Column>, 3> byKind{
        {{place, name, result, length, day}, {mode, result, length, day}, {mode, length, day}}};
    m_table.setContent(byKind.at(static_cast<int>(kind)), [this] { return static_cast<int>(m_runs.size()); });
}

const game::RunSummary* RunList::selectedRun() const
{
    const int row = m_table.currentRow();
    return row >= 0 && row < std::ssize(m_runs) ? &m_runs[row] : nullptr;
}

QString detailsText(const game::RunSummary& run)
{
    QStringList parts{QString::fromStdString(run.name), setupText(run),
                      assistsText(run.assists),         resultText(run),
                      durationText(run.ticks),          dateText(run)};
    parts.removeAll(QString());
    return parts.join(u" · "_s);
}

} // namespace ui
