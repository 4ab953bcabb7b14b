#pragma once

#include "ui/text.h"

#include <QTableView>

namespace ui {

/// Rows of text, one of which is selected. Only the rows in sight are asked for, so there may be thousands.
class Table : public QTableView {
    Q_OBJECT

public:
    struct Column {
        Wording title;
        std::function<QString(int row)> cell;
        qreal width = 0; ///< In field units. Columns of width 0 share the rest.
        Qt::AlignmentFlag align = Qt::AlignLeft;
        bool optional = false; ///< It is left out of a narrow table.
    };

    explicit Table(QWidget* parent);

    /// `rowCount` is asked again, like the cells, whenever the panel is reworded.
    void setContent(std::vector<Column> columns, std::function<int()> rowCount);
    /// What is shown in place of no rows.
    void setEmptyText(Wording text) { m_emptyText = std::move(text); }
    void refresh();
    /// Or -1.
    int currentRow() const { return currentIndex().row(); }

    QSize minimumSizeHint() const override;

signals:
    void currentRowChanged();
    /// ENTER, a pad's A button or a double click.
    void rowChosen(int row);

protected:
    void currentChanged(const QModelIndex& current, const QModelIndex& previous) override;
    void changeEvent(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    class Model;

    void rescale();

    Model* m_model;
    Wording m_emptyText;
};

} // namespace ui
