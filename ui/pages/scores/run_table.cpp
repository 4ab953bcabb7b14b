#include "ui/pages/scores/run_table.h"

#include "ui/run_text.h"

#include <QFont>
#include <QLocale>
#include <QTextDocument>

namespace ui {
namespace {

/// Marks an assisted run even where its mode is cut short.
QFont italic()
{
    QFont font;
    font.setItalic(true);
    return font;
}

} // namespace

void RunTable::setRuns(game::RunSummaries runs)
{
    beginResetModel();
    m_runs = std::move(runs);
    endResetModel();
}

int RunTable::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_runs.size());
}

int RunTable::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : ColumnCount;
}

QVariant RunTable::data(const QModelIndex& index, int role) const
{
    switch (role) {
    case Qt::DisplayRole:
        return text(index.row(), index.column());
    case Qt::FontRole:
        return m_runs[index.row()].assists.any() ? italic() : QVariant();
    case Qt::ToolTipRole:
        return toolTip(index.row());
    default:
        return {};
    }
}

QVariant RunTable::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole) {
        return {};
    }
    return QStringList{tr("Place"), tr("Mode"), tr("Name"), tr("Result"), tr("Length"), tr("Date")}.value(
        section);
}

QString RunTable::text(int row, int column) const
{
    const game::RunSummary& run = m_runs[row];
    switch (column) {
    case Place:
        return QString::number(row + 1);
    case Mode:
        return categoryText(game::categoryOf(run));
    case Name:
        return QString::fromStdString(run.name);
    case Result:
        return resultText(run);
    case Length:
        return durationText(run.ticks);
    default:
        return dateText(run);
    }
}

QString RunTable::toolTip(int row) const
{
    QStringList lines{text(row, Name),   text(row, Mode),   assistsText(m_runs[row].assists),
                      text(row, Result), text(row, Length), text(row, Date)};
    lines.removeAll(QString());
    // A tool tip guesses whether its text is markup, so it is given markup with the name escaped.
    return Qt::convertFromPlainText(lines.join(u'\n'));
}

} // namespace ui
