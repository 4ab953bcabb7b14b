#pragma once

#include <QCoreApplication>
#include <QLocale>

#include <functional>

namespace ui {

/// The translation context of wording that belongs to no widget.
struct Text {
    Q_DECLARE_TR_FUNCTIONS(ui::Text)
};

/// Text that is asked for again whenever the language, a key or a figure changes.
using Wording = std::function<QString()>;

/// With the locale's separators: "1,234,567".
inline QString numberText(qint64 number)
{
    return QLocale().toString(number);
}

} // namespace ui
