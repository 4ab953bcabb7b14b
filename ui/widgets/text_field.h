#pragma once

#include <QLineEdit>

namespace ui {

/// A line to type in. A pad's A button, or a finger, makes its page show keys on the screen.
class TextField : public QLineEdit {
    Q_OBJECT

public:
    explicit TextField(QWidget* parent);

    /// True while edited() is being raised.
    bool isBeingEdited() const { return m_beingEdited; }

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return sizeHint(); }

signals:
    /// The player has changed the text.
    void edited(QString text);

protected:
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    bool m_beingEdited = false;
};

/// Rises from a TextField to the page that holds it.
struct ScreenKeyboardRequest : QEvent {
    static constexpr auto eventType = static_cast<Type>(User + 1);

    explicit ScreenKeyboardRequest(TextField& asking) : QEvent(eventType), field(asking) {}

    TextField& field;
};

} // namespace ui
