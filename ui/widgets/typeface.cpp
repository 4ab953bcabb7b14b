#include "ui/widgets/typeface.h"

#include <QFontDatabase>
#include <QWidget>

namespace ui {
namespace {

using namespace Qt::StringLiterals;

QString loadTypeface()
{
    QFontDatabase::addApplicationFont(u":/typeface/Play-Bold.ttf"_s);
    return QFontDatabase::applicationFontFamilies(
               QFontDatabase::addApplicationFont(u":/typeface/Play-Regular.ttf"_s))
        .value(0);
}

} // namespace

QFont fontFor(const TextStyle& style, qreal scale)
{
    static const QString family = loadTypeface();
    QFont font(family);
    font.setPixelSize(std::max(1, qRound(style.height * scale)));
    font.setBold(style.bold);
    // Hinting would make a line's length depend on the window's size.
    font.setHintingPreference(QFont::PreferVerticalHinting);
    font.setStyleStrategy(QFont::NoSubpixelAntialias);
    avoidLigatures(font);
    return font;
}

void avoidLigatures([[maybe_unused]] QFont& font)
{
#if QT_VERSION >= QT_VERSION_CHECK(6, 7, 0)
    font.setFeature("liga", 0);
#endif
}

qreal unitOf(const QWidget& widget)
{
    const int pixels = widget.font().pixelSize();
    return pixels > 0 ? static_cast<qreal>(pixels) / buttonStyle.height : 1;
}

int scaled(const QWidget& widget, qreal length)
{
    return qRound(length * unitOf(widget));
}

} // namespace ui
