#pragma once

#include "ui/resource_names.h"
#include "ui/text.h"
#include "ui/widgets/theme.h"

#include <QBoxLayout>
#include <QWidget>

namespace ui {

class Button;
class Chooser;
class Illustration;
class Label;
class Slider;
class Switch;
class Table;
class Tabs;
class TextField;

/// What a control shows, and what it does when the player changes that. The panel is reworded afterwards.
template <typename Value>
struct Binding {
    std::function<Value()> get;
    std::function<void(Value)> set;
};

/// A row or a column of widgets inside a Panel, and the means to fill it. All lengths are in field units.
class Box : public QWidget {
    Q_OBJECT

public:
    enum class Face : std::uint8_t {
        None,
        Glass, ///< A framed pane, for a page's main parts.
        Strip, ///< A faint band on such a pane, for one entry of a list. It takes its child's focus ring.
    };
    struct SliderRange {
        int lowest = 0;
        int highest = 100;
        int step = 5;
    };

    Box(Qt::Orientation orientation, QWidget* parent);

    Box& setFace(Face face);
    Face face() const { return m_face; }
    Box& setGap(qreal gap);
    Box& setPadding(qreal across, qreal down);
    Box& setWidth(qreal width);
    /// Deletes all that is in it.
    void clear();

    // `stretch` is a part's share of the room that is left over.
    template <typename Widget>
    Widget& add(Widget* widget, int stretch = 0, Qt::Alignment alignment = {})
    {
        m_layout->addWidget(widget, stretch, alignment);
        return *widget;
    }
    Box& addRow(int stretch = 0) { return add(new Box(Qt::Horizontal, this), stretch); }
    Box& addColumn(int stretch = 0) { return add(new Box(Qt::Vertical, this), stretch); }
    /// A column that scrolls when it is too long, by keys, wheel or finger.
    Box& addScrolling(int stretch = 1);
    Tabs& addTabs(int stretch = 1);
    void addStretch(int stretch = 1) { m_layout->addStretch(stretch); }

    Label& addLabel(Wording text, const TextStyle& style = bodyStyle, int stretch = 0);
    /// Large, slanted and outlined, like the logo.
    Label& addHeading(Wording text, const TextStyle& style = headingStyle);
    /// A name on the left and its figure on the right.
    Box& addFigure(Wording name, Wording figure);
    Illustration& addPicture(Art art, QSizeF size);
    Table& addTable(int stretch = 1);

    Button& addButton(Wording text, std::function<void()> press, Wording explanation = {});
    /// A button that shows a drawing, and never takes the keyboard. Give it a key of its own.
    Button& addIconButton(Art art, Wording name, std::function<void()> press);
    /// A strip with a caption, to which controls or labels are then added.
    Box& addCaptioned(Wording caption);
    /// Adds a picture to this strip. It shares the caption's room, so that the controls stay in line.
    Illustration& addCaptionPicture(QSizeF size);
    // Each of these adds such a strip with one control.
    Chooser& addChoice(const Wording& caption, std::function<QStringList()> options, Binding<int> index,
                       Wording explanation = {});
    Switch& addSwitch(const Wording& caption, Binding<bool> on, Wording explanation = {});
    /// `format` words the value, as in "%1%".
    Slider& addSlider(const Wording& caption, SliderRange range, Wording format, Binding<int> value,
                      Wording explanation = {});
    TextField& addField(const Wording& caption, Binding<QString> text, Wording explanation = {});

    /// Runs `update` now, and at each reword() of the panel for as long as `widget` exists.
    static void keepWorded(QWidget& widget, const std::function<void()>& update);
    /// Gives a control the line that a page shows, and a screen reader says, while it has the focus.
    static void explain(QWidget& control, Wording explanation);

protected:
    void changeEvent(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void rescale();

    QBoxLayout* m_layout;
    Face m_face = Face::None;
    qreal m_gap = 6;
    QSizeF m_padding{0, 0};
    qreal m_width = 0; ///< Or 0, to leave it to the layout.
};

} // namespace ui
