#include "ui/widgets/desktop_style.h"

#include "ui/widgets/theme.h"
#include "ui/widgets/typeface.h"

#include <QApplication>
#include <QPalette>
#include <QProxyStyle>
#include <QToolTip>

namespace ui {

using namespace Qt::StringLiterals;

namespace {

/// The desktop's own style may ignore a palette, and Fusion does not.
class DesktopStyle : public QProxyStyle {
public:
    DesktopStyle() : QProxyStyle(u"Fusion"_s) {}

    QIcon standardIcon(StandardPixmap icon, const QStyleOption* option, const QWidget* widget) const override
    {
        // The menus always fit their bar. To fetch this icon for it, Qt would load its image plugins.
        return icon == SP_ToolBarHorizontalExtensionButton ? QIcon()
                                                           : QProxyStyle::standardIcon(icon, option, widget);
    }
};

} // namespace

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

    QApplication::setStyle(new DesktopStyle);
    QApplication::setPalette(colours);
    QToolTip::setPalette(colours);
    // By name, which does not wait for it to load. The size stays the desktop's.
    QFont font = QApplication::font();
    font.setFamily(u"Play"_s);
    avoidLigatures(font);
    QApplication::setFont(font);
}

} // namespace ui
