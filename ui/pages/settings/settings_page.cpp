#include "ui/pages/settings/settings_page.h"

#include "game/run/run_summary.h"
#include "ui/loudness.h"
#include "ui/pages/popup.h"
#include "ui/pages/settings/bindings_editor.h"
#include "ui/widgets/tabs.h"
#include "ui/widgets/text_field.h"

namespace ui {
namespace {

QString percentFormat()
{
    return SettingsPage::tr("%1%");
}

} // namespace

SettingsPage::SettingsPage(const Preferences& preferences, Preferences defaults, QWidget* view)
    : MenuPage([] { return tr("Settings"); }, view), m_preferences(preferences),
      m_defaults(std::move(defaults)), m_tabs(body().addTabs())
{
    aside().addPicture("bird-cheering"_art, {190, 220});
    addGeneral(addTab([] { return tr("General"); }));
    addControls(addTab([] { return tr("Controls"); }));
    addAccessibility(addTab([] { return tr("Accessibility"); }));
    footer().addButton([] { return tr("Restore Defaults"); },
                       [this] {
                           askFirst(
                               this,
                               [] { return tr("Put all the settings on this tab back as they first were?"); },
                               [] { return tr("Restore"); }, [this] { restoreDefaults(); });
                       },
                       [] { return tr("For this tab only."); });
}

Box& SettingsPage::addTab(Wording title)
{
    m_restorers.emplace_back();
    return m_tabs.addTab(std::move(title)).addScrolling().setGap(4);
}

void SettingsPage::addGeneral(Box& tab)
{
    TextField& name = tab.addField([] { return tr("Name"); }, bind<QString>(&Preferences::name),
                                   [] { return tr("Shown beside your scores and in your replays."); });
    name.setMaxLength(game::maxNameLength);
    tab.addChoice([] { return tr("Language"); },
                  [] {
                      return QStringList{tr("The system's"), tr("English"), tr("Español")};
                  },
                  bind<int>(&Preferences::language), [] { return tr("It changes at once."); });
    tab.addChoice(
        [] { return tr("Renderer"); },
        [] {
            return QStringList{tr("Automatic"), tr("OpenGL"), tr("Software")};
        },
        bind<int>(&Preferences::renderer),
        [] { return tr("Automatic uses the graphics card if there is one. It changes at the next start."); });

    constexpr Box::SliderRange loudness{0, 100, loudnessStep};
    tab.addSlider([] { return tr("Music"); }, loudness, percentFormat, bindVolume(&Preferences::musicPercent),
                  [] { return tr("How loud the music is."); });
    tab.addSlider([] { return tr("Effects"); }, loudness, percentFormat,
                  bindVolume(&Preferences::effectsPercent),
                  [] { return tr("How loud shots, crowds and menus are."); });
    tab.addSwitch([] { return tr("Mute"); }, bind<bool>(&Preferences::muted),
                  [] { return tr("Silences everything, and keeps both volumes."); });
    tab.addStretch();
}

void SettingsPage::addControls(Box& tab)
{
    tab.add(
        new BindingsEditor(bind<KeyBindings>(&Preferences::keys), bind<PadBindings>(&Preferences::pad), &tab),
        1);
}

void SettingsPage::addAccessibility(Box& tab)
{
    tab.addSwitch([] { return tr("Flash when shooting"); }, bind<bool>(&Preferences::flash),
                  [] { return tr("The field lightens for a moment at each shot in Classic."); });
    tab.addSwitch([] { return tr("Shake on hits"); }, bind<bool>(&Preferences::shake),
                  [] { return tr("The picture jolts at blasts and crashes."); });
    tab.addSwitch([] { return tr("Reduced motion"); }, bind<bool>(&Preferences::reducedMotion),
                  [] { return tr("Stills the backdrops, the camera and the menus."); });
    tab.addSwitch([] { return tr("High-contrast backdrop"); }, bind<bool>(&Preferences::highContrast),
                  [] { return tr("A plain, dark sky behind the game."); });
    const Wording assist = [] { return tr("An assist: a run that uses it is marked, and ranked apart."); };
    tab.addSwitch([] { return tr("Automatic fire"); }, bind<bool>(&Preferences::automaticFire), assist);
    tab.addSlider([] { return tr("Game speed"); }, {Preferences::slowestSpeedPercent, 100}, percentFormat,
                  bind<int>(&Preferences::speedPercent), assist);
    tab.addStretch();
}

void SettingsPage::restoreDefaults()
{
    Preferences restored = m_preferences;
    for (const auto& restore : m_restorers.at(m_tabs.current())) {
        restore(restored);
    }
    emit changed(restored);
}

template <typename Shown, typename Stored>
Binding<Shown> SettingsPage::bind(Stored Preferences::*field)
{
    m_restorers.back().emplace_back([this, field](Preferences& all) { all.*field = m_defaults.*field; });
    return {[this, field] { return static_cast<Shown>(m_preferences.*field); },
            [this, field](const Shown& value) {
                Preferences altered = m_preferences;
                altered.*field = static_cast<Stored>(value);
                emit changed(altered);
            }};
}

Binding<int> SettingsPage::bindVolume(int Preferences::*field)
{
    const Binding<int> amplitude = bind<int>(field);
    return {[amplitude] { return loudnessOf(amplitude.get()); },
            [amplitude](int loudness) { amplitude.set(amplitudeOf(loudness)); }};
}

} // namespace ui
