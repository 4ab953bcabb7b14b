#pragma once

#include "ui/view/field_geometry.h"
#include "ui/widgets/panel.h"

#include <QVariantAnimation>

namespace ui {

class FocusRing;

/// A panel that fills the view and takes the keyboard. Arrows move the focus, and ENTER presses what has it.
class Page : public Panel {
    Q_OBJECT

public:
    ~Page() override;

    /// Slides the page in, with the focus on its first choice. It takes input at once.
    void open();

signals:
    /// ESC was pressed.
    void cancelled();
    void focusMoved();

protected:
    /// Pages that interrupt play ignore SPACE, which the player may still be hammering.
    enum class Confirm : std::uint8_t { EnterOrSpace, EnterOnly };

    explicit Page(QWidget* view, Confirm confirm = Confirm::EnterOrSpace);

    /// The column to fill. It is as high as the field, and from 640 to 854 units wide.
    Box& content() { return *m_content; }
    /// Whether the view is nearer to 16:9 than to 4:3.
    bool isWide() const;
    /// What lies behind the page is covered with this colour.
    void setVeil(QRgb veil) { m_veil = veil; }
    /// Otherwise it is the first control.
    void setFirstChoice(QWidget* widget) { m_firstChoice = widget; }
    QWidget* firstChoice() const { return m_firstChoice; }
    /// Adds a label of so many lines that explains whichever control has the focus.
    Label& addExplanation(Box& box, int lines);

    /// R, which starts a game again from Pause and from its results.
    static bool isPlayAgainKey(const QKeyEvent& event);
    /// Presses the button that has the focus.
    virtual void confirm();

    void fitToView() override;
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    bool focusNextPrevChild(bool next) override;

private:
    void placeContent();
    void moveFocusTo(QWidget* control);
    void followFocus(QWidget* focus);

    Confirm m_confirm;
    Box* m_content;
    FocusRing* m_ring;
    QWidget* m_firstChoice = nullptr;
    QRgb m_veil = 0;
    QVariantAnimation m_slide{this}; ///< How far the content is from its place, in field units.
};

} // namespace ui
