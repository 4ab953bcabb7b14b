#pragma once

#include "ui/preferences.h"

#include <QLocale>
#include <QTranslator>

namespace app {

/// Dates and numbers follow the player's region, whatever the language. A system on which nobody chose
/// a region names one of two defaults, and then they follow the language.
QLocale formatsFor(const QLocale& system, QLocale::Language language);

/// From now on, and until the language changes, a million is written 1000000.
void omitGroupSeparators();

/// Holds the game's and Qt's own catalogues for one language at a time.
class Translations {
public:
    explicit Translations(ui::Language language) { use(language); }

    void use(ui::Language language);

private:
    QLocale::Language m_current = QLocale::AnyLanguage;
    QTranslator m_game;
    QTranslator m_qt;
};

} // namespace app
