#include "ui/pages/screen_keyboard.h"

#include "ui/widgets/button.h"
#include "ui/widgets/label.h"
#include "ui/widgets/text_field.h"

#include <QKeyEvent>

namespace ui {

using namespace Qt::StringLiterals;

ScreenKeyboard::ScreenKeyboard(TextField& field, QWidget* page)
    : Popup(560, page), m_field(&field), m_capitals(field.text().isEmpty())
{
    field.end(false);
    pane().setGap(3).addLabel([name = field.accessibleName()] { return name; }, {16, colour::cyan, true});
    pane()
        .addRow()
        .setFace(Box::Face::Strip)
        .addLabel([this] { return m_field ? m_field->text() + u'_' : QString(); }, {24, colour::white, true});

    const bool letters = !field.inputMethodHints().testFlag(Qt::ImhDigitsOnly);
    addKeys(letters ? u"1234567890-"_s : u"1234567890"_s);
    if (letters) {
        for (const QString& row : {u"qwertyuiop/"_s, u"asdfghjklñ:"_s, u"zxcvbnm._[]"_s, u"áéíóúüç'!?@"_s}) {
            addKeys(row);
        }
    }
    Box& last = pane().addRow().setGap(3);
    if (letters) {
        last.addButton([this] { return m_capitals ? u"abc"_s : u"ABC"_s; },
                       [this] { m_capitals = !m_capitals; });
        last.addButton([] { return tr("Space"); }, [this] { type(u" "_s); });
    }
    last.addButton([] { return tr("Erase"); }, [this] { erase(); });
    addAnswer(last, [] { return tr("Done"); });
}

void ScreenKeyboard::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Backspace) {
        erase();
    } else if (!event->text().isEmpty() && event->text().front().isPrint()) {
        type(event->text());
    } else {
        Popup::keyPressEvent(event);
    }
}

void ScreenKeyboard::addKeys(const QString& characters)
{
    Box& row = pane().addRow().setGap(3);
    for (const QChar character : characters) {
        const auto shown = [this, character] {
            return QString(m_capitals ? character.toUpper() : character);
        };
        row.addButton(shown, [this, shown] { type(shown()); }).setSize({44, 40});
    }
}

void ScreenKeyboard::type(const QString& text)
{
    m_capitals = m_capitals && m_field && !m_field->text().isEmpty();
    if (m_field) {
        m_field->insert(text);
    }
    reword();
}

void ScreenKeyboard::erase()
{
    if (m_field) {
        m_field->backspace();
    }
    reword();
}

} // namespace ui
