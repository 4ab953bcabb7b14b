// The members of Box that add controls.

#include "ui/widgets/box.h"

#include "ui/widgets/chooser.h"
#include "ui/widgets/label.h"
#include "ui/widgets/panel.h"
#include "ui/widgets/slider.h"
#include "ui/widgets/switch.h"
#include "ui/widgets/text_field.h"

#include <QPointer>

namespace ui {
namespace {

constexpr int captionShare = 4;
constexpr int controlShare = 5;

/// A slot that carries out `change` and then rewords the panel, unless the change has closed it.
template <typename... Values>
auto rewordingAfter(QWidget& control, std::function<void(Values...)> change)
{
    return [panel = QPointer(enclosing<Panel>(&control)), change = std::move(change)](Values... values) {
        change(values...);
        if (panel) {
            panel->reword();
        }
    };
}

template <typename Control>
Control& addControl(Box& box, const Wording& caption, Wording&& explanation)
{
    Box& strip = box.addCaptioned(caption);
    Control& control = strip.add(new Control(&strip), controlShare);
    Box::keepWorded(control, [&control, caption] { control.setAccessibleName(caption()); });
    Box::explain(control, std::move(explanation));
    // A tap on the caption shows the explanation without changing anything.
    strip.setFocusProxy(&control);
    strip.setFocusPolicy(Qt::ClickFocus);
    return control;
}

} // namespace

Button& Box::addButton(Wording text, std::function<void()> press, Wording explanation)
{
    Button& button = add(new Button(this));
    keepWorded(button, [&button, text = std::move(text)] { button.setText(text()); });
    explain(button, std::move(explanation));
    connect(&button, &Button::clicked, &button, rewordingAfter(button, std::move(press)));
    return button;
}

Button& Box::addIconButton(Art art, Wording name, std::function<void()> press)
{
    Button& button =
        addButton(std::move(name), std::move(press)).setSize({Button::iconSide, Button::iconSide});
    button.setArt(art);
    button.setFocusPolicy(Qt::NoFocus);
    button.setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    return button;
}

Box& Box::addCaptioned(Wording caption)
{
    Box& strip = addRow().setFace(Face::Strip);
    strip.addLabel(std::move(caption), captionStyle, captionShare);
    return strip;
}

Illustration& Box::addCaptionPicture(QSizeF size)
{
    QWidget* caption = m_layout->itemAt(0)->widget();
    m_layout->removeWidget(caption);
    auto* both = new Box(Qt::Horizontal, this);
    m_layout->insertWidget(0, both, captionShare);
    both->add(caption, 1);
    return both->addPicture({}, size);
}

Chooser& Box::addChoice(const Wording& caption, std::function<QStringList()> options, Binding<int> index,
                        Wording explanation)
{
    auto& chooser = addControl<Chooser>(*this, caption, std::move(explanation));
    keepWorded(chooser, [&chooser, caption, options = std::move(options), get = std::move(index.get)] {
        chooser.setOptions(options());
        chooser.setIndex(get());
        // A button has no value of its own for a screen reader.
        chooser.setAccessibleName(tr("%1: %2").arg(caption(), chooser.text()));
    });
    connect(&chooser, &Chooser::chosen, &chooser, rewordingAfter(chooser, std::move(index.set)));
    return chooser;
}

Switch& Box::addSwitch(const Wording& caption, Binding<bool> on, Wording explanation)
{
    auto& toggle = addControl<Switch>(*this, caption, std::move(explanation));
    keepWorded(toggle, [&toggle, get = std::move(on.get)] { toggle.setChecked(get()); });
    connect(&toggle, &Switch::clicked, &toggle, rewordingAfter(toggle, std::move(on.set)));
    return toggle;
}

Slider& Box::addSlider(const Wording& caption, SliderRange range, Wording format, Binding<int> value,
                       Wording explanation)
{
    auto& slider = addControl<Slider>(*this, caption, std::move(explanation));
    slider.setRange(range.lowest, range.highest);
    slider.setSingleStep(range.step);
    keepWorded(slider, [&slider, format = std::move(format), get = std::move(value.get)] {
        const QSignalBlocker blocker(slider);
        slider.setValue(get());
        slider.setFormat(format());
    });
    connect(&slider, &Slider::valueChanged, &slider, rewordingAfter(slider, std::move(value.set)));
    return slider;
}

TextField& Box::addField(const Wording& caption, Binding<QString> text, Wording explanation)
{
    auto& field = addControl<TextField>(*this, caption, std::move(explanation));
    const auto show = [&field, get = std::move(text.get)] {
        // What is being typed is left alone, even if it is not yet a value.
        if (!field.isBeingEdited() && field.text() != get()) {
            field.setText(get());
        }
    };
    keepWorded(field, show);
    connect(&field, &TextField::edited, &field, rewordingAfter(field, std::move(text.set)));
    return field;
}

} // namespace ui
