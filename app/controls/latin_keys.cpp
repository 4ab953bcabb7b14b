#include "app/controls/latin_keys.h"

#include "app/platform/key_positions.h"

#include <QGuiApplication>
#include <QKeyEvent>
#include <QScopedValueRollback>

namespace app {
namespace {

using platform::KeyboardLayout;

// From the first typing position on. A space stands for a key that types nothing.
constexpr std::string_view usLayout = "1234567890-=  QWERTYUIOP[]  ASDFGHJKL;'` \\ZXCVBNM,./";
static_assert(usLayout.size() == platform::lastTypingPosition - platform::firstTypingPosition + 1);

int usSymbolAt(quint32 position)
{
    const std::size_t index = position - platform::firstTypingPosition;
    return index < usLayout.size() && usLayout[index] != ' ' ? usLayout[index] : 0;
}

bool isOfAnotherScript(char32_t character)
{
    return character <= QChar::LastValidCodePoint && QChar::script(character) > QChar::Script_Latin;
}

bool isLatin(const KeyboardLayout& layout)
{
    return std::none_of(layout.begin(), layout.end(), isOfAnotherScript);
}

const QList<KeyboardLayout>& layouts()
{
    // The command line is read before there is a window system to ask.
    static const QList<KeyboardLayout> none;
    if (!qobject_cast<QGuiApplication*>(QCoreApplication::instance())) {
        return none;
    }
    static const QList<KeyboardLayout> known = platform::keyboardLayouts();
    return known;
}

int latinSymbol(int symbol, quint32 position)
{
    // Such layouts move punctuation too: Greek has a semicolon where Q would be.
    const auto typesItHere = [=](const KeyboardLayout& layout) {
        return QChar::toUpper(layout.value(position)) == static_cast<char32_t>(symbol) && !isLatin(layout);
    };
    const bool foreign = isOfAnotherScript(symbol) || std::ranges::any_of(layouts(), typesItHere);
    return foreign && usSymbolAt(position) != 0 ? latinSymbolAt(position) : symbol;
}

} // namespace

int latinSymbolAt(quint32 position)
{
    const auto latin = std::ranges::find_if(layouts(), isLatin);
    const char32_t typed = latin == layouts().end() ? 0 : latin->value(position);
    return typed > U' ' ? static_cast<int>(QChar::toUpper(typed)) : usSymbolAt(position);
}

bool LatinKeys::eventFilter(QObject* watched, QEvent* event)
{
    const QEvent::Type type = event->type();
    const bool isKey =
        type == QEvent::KeyPress || type == QEvent::KeyRelease || type == QEvent::ShortcutOverride;
    if (!isKey || m_resending || !watched->isWidgetType()) {
        return false;
    }
    const auto& key = *static_cast<QKeyEvent*>(event);
    const quint32 position = platform::positionOfScanCode(key.nativeScanCode());
    const int symbol = latinSymbol(key.key(), position);
    if (symbol == key.key() && position == key.nativeScanCode()) {
        return false;
    }
    // Qt tries the shortcuts again for a press that the program sends.
    QKeyEvent latin(type, symbol, key.modifiers(), position, key.nativeVirtualKey(), key.nativeModifiers(),
                    key.text(), key.isAutoRepeat());
    const QScopedValueRollback resending(m_resending, true);
    QCoreApplication::sendEvent(watched, &latin);
    // The parents have had their turn by now. Only an override's answer matters to its sender.
    event->setAccepted(type != QEvent::ShortcutOverride || latin.isAccepted());
    return true;
}

} // namespace app
