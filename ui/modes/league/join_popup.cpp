#include "ui/modes/league/join_popup.h"

#include "game/league/options.h"
#include "ui/widgets/button.h"
#include "ui/widgets/label.h"
#include "ui/widgets/page_host.h"

namespace ui::league {

using namespace game::league;

JoinPopup::JoinPopup(QWidget* page) : Popup(560, page)
{
    pane().addHeading([] { return tr("Who is playing?"); });
    Box& sides = pane().addRow().setGap(14);
    for (int team = 0; team < teamCount; ++team) {
        Box& side = sides.addColumn(1);
        side.addLabel([team] { return team == 0 ? tr("Left") : tr("Right"); },
                      {20, colour::sides[team], true});
        for (int place = 0; place < teamSizeOption.highest; ++place) {
            side.addRow()
                .setFace(Box::Face::Strip)
                .setPadding(10, 12)
                .addLabel([this, team, place] { return textFor(team, place); }, {18, colour::white, true}, 1);
        }
    }
    pane().addLabel(
        [] {
            return tr("Press fire, or A on a pad, to join, and again to change sides. Bomb or B leaves. The "
                      "CPU drives the rest.");
        },
        {15, colour::pale});
    setFirstChoice(&pane().addButton([] { return tr("Done (ENTER or START)"); }, [this] { finish(); }));
}

bool JoinPopup::event(QEvent* event)
{
    if (auto* press = DevicePressEvent::from(event); press && answerPress(*press)) {
        press->accept();
        reword();
        return true;
    }
    return Popup::event(event);
}

bool JoinPopup::answerPress(const DevicePressEvent& press)
{
    const auto player = std::ranges::find(m_players, press.device(), &Player::device);
    const bool joined = player != m_players.end();
    if (press.meaning() == DevicePressEvent::Meaning::Other) {
        // A joystick has no START, so any other of its buttons serves.
        const bool done = press.button() == PadButton::Start || press.button() > PadButton::None;
        if (done) {
            finish();
        }
        return done;
    }
    if (press.meaning() == DevicePressEvent::Meaning::Back) {
        if (joined) {
            m_players.erase(player);
        }
        return joined;
    }
    // The first keyboard place is on the right of the keyboard. Others make up the smaller team.
    const bool leftIsLarger = sizeOf(0) > sizeOf(1);
    const bool prefersRight = press.device().isPad() ? leftIsLarger : press.device().index == 0;
    const int usual = prefersRight ? 1 : 0;
    const int team = joined || !hasRoom(usual) ? opponentOf(joined ? player->team : usual) : usual;
    if (!hasRoom(team)) {
        giveFeedback(*this, Feedback::Refusal);
    } else if (joined) {
        player->team = team;
        giveFeedback(*this, Feedback::Choice);
    } else {
        m_players.push_back({press.device(), team});
        giveFeedback(*this, Feedback::Arrival);
    }
    return true;
}

int JoinPopup::sizeOf(int team) const
{
    return static_cast<int>(
        std::ranges::count_if(m_players, [team](const Player& player) { return player.team == team; }));
}

bool JoinPopup::hasRoom(int team) const
{
    return sizeOf(team) < teamSizeOption.highest;
}

QString JoinPopup::textFor(int team, int place) const
{
    for (std::size_t number = 0; number < m_players.size(); ++number) {
        if (m_players[number].team == team && place-- == 0) {
            return tr("Player %1: %2").arg(number + 1).arg(m_players[number].device.name());
        }
    }
    return tr("Free");
}

void JoinPopup::finish()
{
    dismiss();
    if (!m_players.empty()) {
        emit finished(m_players);
    }
}

} // namespace ui::league
