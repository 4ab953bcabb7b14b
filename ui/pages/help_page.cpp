#include "ui/pages/help_page.h"

#include "ui/run_text.h"
#include "ui/widgets/tabs.h"

namespace ui {
namespace {

constexpr int topicsInRow = 2;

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
                         "goal.")}}}}};
}

/// `topic` is asked for again at each reword().
void addTopic(Box& row, const std::function<const HelpTopic&()>& topic)
{
    Box& card = row.addRow(1).setFace(Box::Face::Strip).setPadding(8, 6).setGap(10);
    card.setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    card.addPicture(topic().picture, {56, 48});
    Box& words = card.addColumn(1).setGap(0);
    words.addStretch();
    words.addLabel([topic] { return topic().name; }, {15, colour::yellow, true, Qt::AlignLeft});
    words.addLabel([topic] { return topic().text; }, {14, colour::white, false, Qt::AlignLeft});
    words.addStretch();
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

    Box& column = m_tabs.addTab(std::move(title)).addScrolling().setPadding(6, 4).setGap(5);
    column.addLabel([help] { return help->introduction; }, {16, colour::white, false, Qt::AlignLeft});
    // NOLINTNEXTLINE(modernize-loop-convert): a change of language replaces the sections.
    for (std::size_t section = 0; section < help->sections.size(); ++section) {
        column.addRow().setPadding(0, 3).addLabel([help, section] { return help->sections[section].title; },
                                                  sectionStyle);
        Box* row = nullptr;
        for (std::size_t topic = 0; topic < help->sections[section].topics.size(); ++topic) {
            row = topic % topicsInRow == 0 ? &column.addRow().setGap(5) : row;
            addTopic(*row, [help, section, topic]() -> const HelpTopic& {
                return help->sections[section].topics[topic];
            });
        }
    }
    column.addStretch();
}

} // namespace ui
