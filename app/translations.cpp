#include "app/translations.h"

#include <QCoreApplication>
#include <QLibraryInfo>

namespace app {
namespace {

using namespace Qt::StringLiterals;

/// The game's languages, in the order of ui::Language. English is the source, and has no catalogue.
constexpr std::array spoken{QLocale::English, QLocale::Spanish};

QLocale::Language resolve(ui::Language choice)
{
    if (choice != ui::Language::System) {
        return spoken.at(static_cast<int>(choice) - 1);
    }
    const QStringList wishes = QLocale::system().uiLanguages();
    for (const QString& wish : wishes) {
        if (const auto language = QLocale(wish).language(); std::ranges::count(spoken, language) > 0) {
            return language;
        }
    }
    return QLocale::English;
}

} // namespace

QLocale formatsFor(const QLocale& system, QLocale::Language language)
{
    const bool isDefault = system.language() == QLocale::C || system.name() == u"en_US"_s;
    const QLocale formats = isDefault && system.language() != language ? QLocale(language) : system;
    // Spain leaves 1000 ungrouped, and Qt 6.4 wrongly extends that to millions. Argentina has the same
    // separators and dates, and no such rule.
    return formats.language() == QLocale::Spanish && formats.toString(1'000'000) == u"1000.000"_s
               ? QLocale(QLocale::Spanish, QLocale::Argentina)
               : formats;
}

void omitGroupSeparators()
{
    QLocale plain;
    plain.setNumberOptions(QLocale::OmitGroupSeparator);
    QLocale::setDefault(plain);
}

void Translations::use(ui::Language language)
{
    const QLocale::Language wanted = resolve(language);
    if (std::exchange(m_current, wanted) == wanted) {
        return;
    }
    QLocale::setDefault(formatsFor(QLocale::system(), wanted));

    QCoreApplication::removeTranslator(&m_game);
    QCoreApplication::removeTranslator(&m_qt);
    const QString code = QLocale::languageToCode(wanted);
    if (m_qt.load(u"qtbase_"_s + code, QLibraryInfo::path(QLibraryInfo::TranslationsPath))) {
        QCoreApplication::installTranslator(&m_qt);
    }
    if (m_game.load(u":/i18n/space-birds_"_s + code)) {
        QCoreApplication::installTranslator(&m_game);
    }
}

} // namespace app
