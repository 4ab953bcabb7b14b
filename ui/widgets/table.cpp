#include "ui/widgets/table.h"

#include "ui/widgets/focus.h"
#include "ui/widgets/page_host.h"
#include "ui/widgets/plate.h"
#include "ui/widgets/scroll_area.h"
#include "ui/widgets/typeface.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QPainter>

namespace ui {
namespace {

constexpr qreal lineHeight = 28;
constexpr qreal narrowWidth = 600;

void drawCell(QPainter& painter, const QRect& cell, int padding, const QString& text, const QVariant& align)
{
    const QRect room = cell.adjusted(padding, 0, -padding, 0);
    if (room.isEmpty()) {
        return;
    }
    painter.drawText(room, align.toInt(),
                     painter.fontMetrics().elidedText(text, Qt::ElideRight, room.width()));
}

class Header : public QHeaderView {
public:
    explicit Header(QWidget* parent) : QHeaderView(Qt::Horizontal, parent)
    {
        viewport()->setAutoFillBackground(false);
        setMinimumSectionSize(1);
    }

protected:
    void paintSection(QPainter* painter, const QRect& area, int column) const override
    {
        const QWidget& table = *parentWidget();
        painter->setFont(fontFor({14, colour::cyan, true}, unitOf(table)));
        painter->setPen(colour::cyan);
        drawCell(*painter, area, scaled(table, 7), model()->headerData(column, Qt::Horizontal).toString(),
                 model()->headerData(column, Qt::Horizontal, Qt::TextAlignmentRole));
    }
};

} // namespace

class Table::Model : public QAbstractTableModel {
public:
    using QAbstractTableModel::QAbstractTableModel;

    void recount()
    {
        beginResetModel();
        m_rows = countRows ? countRows() : 0;
        endResetModel();
    }

    int rowCount(const QModelIndex& /*parent*/ = {}) const override { return m_rows; }
    int columnCount(const QModelIndex& /*parent*/ = {}) const override
    {
        return static_cast<int>(columns.size());
    }

    QVariant data(const QModelIndex& index, int role) const override
    {
        // The rows may have become fewer since they were counted.
        return role == Qt::DisplayRole && index.row() < countRows()
                   ? columns.at(index.column()).cell(index.row())
                   : QVariant();
    }

    QVariant headerData(int section, Qt::Orientation orientation, int role) const override
    {
        if (orientation != Qt::Horizontal || section >= columnCount()) {
            return {};
        }
        if (role == Qt::TextAlignmentRole) {
            return (columns.at(section).align | Qt::AlignVCenter).toInt();
        }
        return role == Qt::DisplayRole ? columns.at(section).title() : QVariant();
    }

    std::vector<Column> columns;
    std::function<int()> countRows;

private:
    int m_rows = 0;
};

Table::Table(QWidget* parent) : QTableView(parent), m_model(new Model(this))
{
    setHorizontalHeader(new Header(this));
    verticalHeader()->hide();
    verticalHeader()->setMinimumSectionSize(1);
    styleScrolling(*this);
    setModel(m_model);
    setSelectionBehavior(SelectRows);
    setSelectionMode(SingleSelection);
    setVerticalScrollMode(ScrollPerPixel);
    setTabKeyNavigation(false);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);
    connect(this, &Table::doubleClicked, this,
            [this](const QModelIndex& cell) { emit rowChosen(cell.row()); });
}

void Table::setContent(std::vector<Column> columns, std::function<int()> rowCount)
{
    m_model->columns = std::move(columns);
    m_model->countRows = std::move(rowCount);
    m_model->recount();
    rescale();
    refresh();
}

void Table::refresh()
{
    const int row = std::max(0, currentRow());
    if (m_model->countRows && m_model->countRows() != m_model->rowCount()) {
        m_model->recount();
    }
    setFocusPolicy(m_model->rowCount() > 0 ? Qt::StrongFocus : Qt::NoFocus);
    if (currentRow() < 0) {
        selectRow(std::min(row, m_model->rowCount() - 1));
    }
    horizontalHeader()->viewport()->update();
    viewport()->update();
}

QSize Table::minimumSizeHint() const
{
    return {0, scaled(*this, 3 * lineHeight)};
}

void Table::currentChanged(const QModelIndex& current, const QModelIndex& previous)
{
    QTableView::currentChanged(current, previous);
    viewport()->update();
    emit currentRowChanged();
}

void Table::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::FontChange) {
        scaleScrollBar(*this);
        rescale();
    }
    QTableView::changeEvent(event);
}

void Table::resizeEvent(QResizeEvent* event)
{
    rescale();
    QTableView::resizeEvent(event);
}

void Table::keyPressEvent(QKeyEvent* event)
{
    const int before = currentRow();
    const int key = event->key();
    if ((key == Qt::Key_Return || key == Qt::Key_Enter) && before >= 0 && !event->isAutoRepeat()) {
        giveFeedback(*this, Feedback::Choice);
        emit rowChosen(before);
        return;
    }
    if (key == Qt::Key_Home || key == Qt::Key_End) {
        selectRow(key == Qt::Key_Home ? 0 : m_model->rowCount() - 1);
    } else if (directionOf(key).y() != 0) {
        QTableView::keyPressEvent(event);
    }
    // At either end the key moves the focus on.
    event->setAccepted(currentRow() != before);
    if (event->isAccepted()) {
        giveFeedback(*this, Feedback::Focus);
    }
}

void Table::paintEvent(QPaintEvent* /*event*/)
{
    const qreal unit = unitOf(*this);
    QPainter painter(viewport());
    painter.setFont(fontFor({15, colour::white, true}, unit));
    if (m_model->rowCount() == 0 && m_emptyText) {
        painter.setPen(colour::pale);
        painter.drawText(viewport()->rect(), Qt::AlignCenter | Qt::TextWordWrap, m_emptyText());
    }
    for (int row = rowAt(0); row >= 0 && row < m_model->rowCount() && rowViewportPosition(row) < height();
         ++row) {
        const QRect band(0, rowViewportPosition(row), viewport()->width(), rowHeight(row));
        int lift = 0;
        if (row == currentRow()) {
            drawKey(painter, band, unit, hasFocus() ? KeyState::Lit : KeyState::Resting);
            lift = scaled(*this, 1.5);
        } else {
            drawPlate(painter, band, unit, row % 2 == 0 ? 0x2A6F7BFF : 0x126F7BFF, 0);
            painter.setPen(colour::white);
        }
        for (int column = 0; column < m_model->columnCount(); ++column) {
            const QModelIndex cell = m_model->index(row, column);
            drawCell(painter, visualRect(cell).translated(0, -lift), scaled(*this, 7), cell.data().toString(),
                     m_model->headerData(column, Qt::Horizontal, Qt::TextAlignmentRole));
        }
    }
}

void Table::rescale()
{
    horizontalHeader()->setFixedHeight(scaled(*this, 24));
    verticalHeader()->setDefaultSectionSize(scaled(*this, lineHeight));
    for (int column = 0; column < m_model->columnCount(); ++column) {
        const qreal width = m_model->columns.at(column).width;
        setColumnHidden(column,
                        m_model->columns.at(column).optional && this->width() < scaled(*this, narrowWidth));
        horizontalHeader()->setSectionResizeMode(column,
                                                 width > 0 ? QHeaderView::Fixed : QHeaderView::Stretch);
        if (width > 0) {
            setColumnWidth(column, scaled(*this, width));
        }
    }
}

} // namespace ui
