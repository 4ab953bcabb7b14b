#pragma once

#include <QCoreApplication>

namespace ui {

/// The translation context of wording that belongs to no widget.
struct Text {
    Q_DECLARE_TR_FUNCTIONS(ui::Text)
};

} // namespace ui
