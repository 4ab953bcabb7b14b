#pragma once

#include "tests/app/visit.h"
#include "ui/pages/settings/binding_button.h"
#include "ui/widgets/tabs.h"

namespace visit {

/// Opens Settings at its Controls tab.
class BindingsPage {
public:
    explicit BindingsPage(Visit& visit) : m_visit(visit)
    {
        visit.tap(Qt::Key_Comma, Qt::ControlModifier);
        visit.findChild<ui::Tabs*>()->setCurrent(1);
        settle();
    }

    /// The button that a screen reader calls `name`, or null.
    ui::BindingButton* slot(const QString& name) const
    {
        const auto buttons = m_visit.findChildren<ui::BindingButton*>();
        const auto found = std::ranges::find(buttons, name, &QWidget::accessibleName);
        return found == buttons.end() ? nullptr : *found;
    }

private:
    Visit& m_visit;
};

} // namespace visit
