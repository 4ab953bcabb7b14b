#include "ui/modes/campaign/readout.h"

#include "ui/text.h"
#include "ui/view/easing.h"

namespace ui::campaign {
namespace {

using namespace game::campaign;

constexpr float topHudEdge = 90;
constexpr float bottomHudEdge = 420;

float nextOpacity(float opacity, bool covered)
{
    return std::clamp(opacity + (covered ? -0.08F : 0.05F), 0.3F, 1.F);
}

float decayed(float lag, float share)
{
    return lag > 0.0005F ? lag * share : 0;
}

std::int64_t bonusOf(const Status& status)
{
    return status.phase == Phase::Tally ? status.tally.clearBonus + status.tally.unharmedBonus +
                                              status.tally.livesBonus + status.tally.bombsBonus
                                        : 0;
}

} // namespace

void HudMotion::follow(const Shooter& game, const game::Events& events)
{
    const Status status = game.status();
    const std::int64_t score = game.result().score - bonusOf(status);
    if (!m_lastScore) {
        m_last = status;
        m_lastScore = score;
    }
    const bool opened = status.phase == Phase::StageTitle &&
                        std::ranges::count(events, game::EventKind::StageStarted, &game::Event::kind) > 0;
    phaseTicks = status.phase != m_last.phase || opened ? 0 : phaseTicks + 1;
    multiplierTicks = status.multiplier > m_last.multiplier ? 0 : multiplierTicks + 1;
    lessonTicks = status.lesson != m_last.lesson ? 0 : lessonTicks + 1;

    scoreLag = m_last.phase == Phase::Tally && status.phase != Phase::Tally
                   ? 0
                   : std::floor(0.85 * (scoreLag + score - *m_lastScore));
    routeLag = decayed(routeLag + status.progress - m_last.progress, 0.985F);
    recentHarm = status.boss && m_last.boss
                     ? decayed(recentHarm + m_last.boss->health - status.boss->health, 0.96F)
                     : 0;

    const auto anyBird = [&game](auto isThere) {
        return std::ranges::any_of(game.world().birds,
                                   [&](const Bird& bird) { return bird.flying() && isThere(bird.at); });
    };
    topOpacity = nextOpacity(topOpacity, anyBird([](Vec2 at) { return at.y < topHudEdge; }));
    const bool partners = game.world().birds.size() > 1;
    bottomOpacity = nextOpacity(bottomOpacity, anyBird([partners](Vec2 at) {
                                    return at.y > bottomHudEdge && (at.x < 175 || (partners && at.x > 361));
                                }));
    m_last = status;
    m_lastScore = score;
}

float Readout::counted(int line) const
{
    constexpr float ticksPerLine = 13;
    const float start = tallyStart + 10 + line * ticksPerLine;
    return progress(phaseTicks(), start, start + 1.5F * ticksPerLine);
}

std::int64_t Readout::score() const
{
    const double waiting =
        game.result().over() ? 0 : motion.scoreLag + bonusOf(status) * (1.0 - counted(lastTallyLine));
    return game.result().score - std::llround(waiting);
}

std::optional<std::int64_t> Readout::ghostLead() const
{
    return context.ghost ? std::optional(game.result().score - context.ghost->result().score) : std::nullopt;
}

std::optional<Readout::Meter> Readout::meter(int seat) const
{
    const std::optional<MeterTuning>& tuning = game.world().tuning->meter;
    const PlayerStatus& player = status.players.at(seat);
    if (!tuning) {
        return {};
    }
    if (player.frenzyTicks > 0) {
        return Meter{static_cast<float>(player.frenzyTicks) / tuning->frenzyTicks, true,
                     Text::tr("Gold rush!")};
    }
    if (player.meter < 1) {
        return Meter{player.meter, false, Text::tr("Meter")};
    }
    const std::optional<int> prompted = context.prompts ? context.ownSeats.playerIn(seat) : std::nullopt;
    return Meter{1, true,
                 prompted ? Text::tr("Full: %1").arg(context.names.name(Control::Special, *prompted))
                          : Text::tr("Full")};
}

QString Readout::place() const
{
    return endless() ? Text::tr("Wave %1").arg(status.wave) : Text::tr("Stage %1").arg(status.stage + 1);
}

} // namespace ui::campaign
