#pragma once

#include "ui/widgets/button.h"

namespace ui {

/// One of a few options, stepped through with the left and right keys or a click on either end.
class Chooser : public Button {
    Q_OBJECT

public:
    explicit Chooser(QWidget* parent);

    void setOptions(const QStringList& options);
    int index() const { return m_index; }
    void setIndex(int index);

    QSize minimumSizeHint() const override;

signals:
    void chosen(int index);

protected:
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    void step(int direction);

    QStringList m_options;
    int m_index = 0;
    int m_clickDirection = 1;
};

} // namespace ui
