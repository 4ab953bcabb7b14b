#include "ui/pages/help_page.h"

#include "ui/pages/card_list.h"
#include "ui/run_text.h"
#include "ui/widgets/tabs.h"

namespace ui {
namespace {

Help generalHelp(const ControlNames& names)
{
    const auto name = [&](Action action) { return names.keys[action].name(); };
    const auto button = [&](Control control) { return names.with({Device::Kind::Gamepad}).name(control); };
    return {
        HelpPage::tr("A game that you leave is kept, and the title offers to continue it."),
        {{HelpPage::tr("In every mode"),
          {{"button-score"_art, HelpPage::tr("Score"),
            HelpPage::tr("%1, or %2 on a gamepad. The game goes on behind it.")
                .arg(name(Action::Score), button(Control::Score))},
           {"button-pause"_art, HelpPage::tr("Pause"),
            HelpPage::tr("%1, or %2 on a gamepad. %3 ends Classic, and pauses the other modes.")
                .arg(name(Action::Pause), button(Control::Pause), name(Action::Leave))},
           {"device-keyboard"_art, HelpPage::tr("Shortcuts"),
            HelpPage::tr("%1 mutes the sound. R plays again, from Pause or the results.")
                .arg(name(Action::Mute))},
           {"device-gamepad"_art, HelpPage::tr("Menus"),
            HelpPage::tr("A chooses, B goes back, and the shoulder buttons turn the tabs.")}}},
         {HelpPage::tr("Replays"),
          {{"button-play"_art, HelpPage::tr("Watching"),
            HelpPage::tr(
                "SPACE pauses, ← and → seek, ↑ and ↓ set the speed, the full stop steps, and ESC closes.")},
           {"button-next"_art, HelpPage::tr("Jumping"),
            HelpPage::tr("PAGE UP and PAGE DOWN, or the shoulder buttons, go to each stage, boss, death and "
                         "goal.")},
           {"button-take-over"_art, HelpPage::tr("Taking over"),
            HelpPage::tr(
                "T, or Y on a gamepad, lets you play on from any moment. Such a run is not ranked.")}}}}};
}

} // namespace

HelpPage::HelpPage(game::ModeId first, const ControlNames& names, QWidget* view)
    : MenuPage([] { return tr("How to Play"); }, view), m_tabs(body().addTabs())
{
    dropExplanation();
    for (const game::ModeId mode : game::allModes) {
        addTab([mode] { return modeName(mode); },
               [mode, &names] { return presentationOf(mode).help(names); });
    }
    addTab([] { return tr("Everywhere"); }, [&names] { return generalHelp(names); });
    m_tabs.setCurrent(static_cast<int>(first));
}

void HelpPage::addTab(Wording title, std::function<Help()> ask)
{
    const auto help = std::make_shared<Help>();
    keepWorded([help, ask = std::move(ask)] { *help = ask(); });

    CardList cards(m_tabs.addTab(std::move(title)));
    cards.column().addLabel([help] { return help->introduction; }, {16, colour::white, false, Qt::AlignLeft});
    // NOLINTNEXTLINE(modernize-loop-convert): a change of language replaces the sections.
    for (std::size_t section = 0; section < help->sections.size(); ++section) {
        cards.addSection([help, section] { return help->sections[section].title; });
        for (std::size_t index = 0; index < help->sections[section].topics.size(); ++index) {
            const auto topic = [help, section, index] { return help->sections[section].topics[index]; };
            cards.addCard([topic] { return topic().name; }, [topic] { return topic().text; })
                .picture.addPicture(topic().picture, {56, 48});
        }
    }
    cards.column().addStretch();
}

} // namespace ui
