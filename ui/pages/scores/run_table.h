#pragma once

#include "game/run/ranking.h"

#include <QAbstractTableModel>

namespace ui {

/// Runs as rows, in the order given.
class RunTable : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column { Place, Mode, Name, Result, Length, Date, ColumnCount };

    using QAbstractTableModel::QAbstractTableModel;

    void setRuns(game::RunSummaries runs);
    const game::RunSummaries& runs() const { return m_runs; }

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    QString text(int row, int column) const;
    QString toolTip(int row) const;

    game::RunSummaries m_runs;
};

} // namespace ui
