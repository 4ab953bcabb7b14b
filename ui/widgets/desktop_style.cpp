#include "ui/widgets/desktop_style.h"

#include "ui/widgets/theme.h"

#include <QApplication>
#include <QPalette>
#include <QToolTip>

namespace ui {

using namespace Qt::StringLiterals;

void applyDesktopStyle()
{
    QPalette colours{QColor(colour::groove), QColor(colour::bar)};
    colours.setColor(QPalette::Base, colour::bar);
    colours.setColor(QPalette::AlternateBase, colour::groove);
    colours.setColor(QPalette::Highlight, colour::yellow);
    colours.setColor(QPalette::HighlightedText, colour::ink);
    colours.setColor(QPalette::ToolTipBase, colour::bar);
    colours.setColor(QPalette::ToolTipText, colour::white);
    for (const QPalette::ColorRole text : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText}) {
        colours.setColor(text, colour::white);
        colours.setColor(QPalette::Disabled, text, colour::faint);
    }

    // The desktop's own style may ignore a palette.
    QApplication::setStyle(u"Fusion"_s);
    QApplication::setPalette(colours);
    QToolTip::setPalette(colours);
    // By name, which does not wait for it to load. The size stays the desktop's.
    QFont font = QApplication::font();
    font.setFamily(u"Play"_s);
    QApplication::setFont(font);
}

} // namespace ui
