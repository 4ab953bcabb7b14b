#include "game/campaign/logbook.h"

namespace game::campaign {
namespace {

struct Counter {
    std::string_view fact;
    int Logbook::*value;
    std::optional<EventKind> counts;
};

constexpr auto counters = std::to_array<Counter>({
    {"lives-lost", &Logbook::livesLost, EventKind::PlayerHit},
    {"lives-gained", &Logbook::livesGained, EventKind::LifeGained},
    {"shields-lost", &Logbook::shieldsLost, EventKind::ShieldBroken},
    {"bombs", &Logbook::bombsDropped, EventKind::BombDropped},
    {"volleys", &Logbook::volleysFired, EventKind::WeaponFired},
    {"meters", &Logbook::metersSpent, EventKind::MeterSpent},
    {"parts", &Logbook::partsBroken, EventKind::PartBroken},
    {"time-outs", &Logbook::phasesTimedOut, EventKind::BossPhaseTimedOut},
    {"mid-bosses", &Logbook::midBossesBeaten, EventKind::MidBossDestroyed},
    {"bosses", &Logbook::bossesBeaten, EventKind::BossDestroyed},
    {"revivals", &Logbook::revivals, EventKind::PartnerRevived},
    {"most-gilded", &Logbook::mostBulletsGilded},
    {"top-multiplier", &Logbook::topMultiplier},
    {"unharmed-stages", &Logbook::unharmedStages},
});

/// A loss is one fact, whose digits read: 1, stage, phase (2), x (3), y (3), hazard, bullet (2), enemy (2).
constexpr std::array lossFieldSizes{10, 100, 1000, 1000, 10, 100, 100};
using LossFields = std::array<int, lossFieldSizes.size()>;

std::string lossFact(std::size_t index)
{
    return "loss-" + std::to_string(index + 1);
}

std::int64_t packed(const Loss& loss)
{
    const LossFields fields{loss.stage,
                            static_cast<int>(loss.phase),
                            static_cast<int>(loss.at.x),
                            static_cast<int>(loss.at.y),
                            static_cast<int>(loss.hazard.kind),
                            static_cast<int>(loss.hazard.bullet),
                            static_cast<int>(loss.hazard.enemy)};
    std::int64_t number = 1;
    for (std::size_t field = 0; field < fields.size(); ++field) {
        number = number * lossFieldSizes[field] + fields[field];
    }
    return number;
}

/// Nothing for a number that names what this release lacks, as a damaged file's may.
std::optional<Loss> unpacked(std::int64_t number)
{
    LossFields fields{};
    for (std::size_t field = fields.size(); field-- > 0; number /= lossFieldSizes[field]) {
        fields[field] = static_cast<int>(number % lossFieldSizes[field]);
    }
    const auto [stage, phase, x, y, kind, bullet, enemy] = fields;
    const Vec2 at{static_cast<float>(x), static_cast<float>(y)};
    if (number != 1 || stage > extraStage || phase >= bossPhaseIdCount || !inField(at) ||
        kind > static_cast<int>(Hazard::Kind::Collision) || bullet >= bulletShapeCount ||
        enemy >= speciesCount) {
        return std::nullopt;
    }
    return Loss{
        stage,
        static_cast<BossPhaseId>(phase),
        at,
        {static_cast<Hazard::Kind>(kind), static_cast<BulletShape>(bullet), static_cast<Species>(enemy)}};
}

Status statusOf(const World& world, const Director& director)
{
    Status status;
    world.score.report(status);
    director.report(world, status);
    return status;
}

Loss lossOf(const Bird& bird, const Status& status)
{
    return {status.stage,
            status.boss ? status.boss->id : BossPhaseId::Unnamed,
            {std::floor(bird.at.x), std::floor(bird.at.y)},
            bird.lastHazard};
}

} // namespace

void Logbook::watch(const World& world, const Director& director)
{
    for (const Event& event : world.events) {
        if (const auto* counter = std::ranges::find(counters, std::optional(event.kind), &Counter::counts);
            counter != counters.end()) {
            ++(this->*counter->value);
        }
        switch (event.kind) {
        case EventKind::BossPhaseStarted:
            attempted.set(event.amount, event.amount != 0);
            break;
        case EventKind::BossPhaseCaptured:
            captured.set(event.subject);
            break;
        case EventKind::MeterSpent:
            mostBulletsGilded = std::max(mostBulletsGilded, event.amount);
            break;
        case EventKind::StageCleared:
            unharmedStages += statusOf(world, director).tally.unharmedBonus > 0 ? 1 : 0;
            break;
        case EventKind::PlayerHit:
            losses.push_back(lossOf(world.birds[event.player], statusOf(world, director)));
            if (losses.size() > mostLosses) {
                losses.erase(losses.begin());
            }
            break;
        default:
            break;
        }
    }
    topMultiplier = std::max(topMultiplier, world.score.multiplier());
}

Numbers Logbook::facts() const
{
    Numbers facts{{"attempted", static_cast<std::int64_t>(attempted.to_ullong())},
                  {"captured", static_cast<std::int64_t>(captured.to_ullong())}};
    for (const Counter& counter : counters) {
        facts.emplace(counter.fact, this->*counter.value);
    }
    for (std::size_t index = 0; index < losses.size(); ++index) {
        facts.emplace(lossFact(index), packed(losses[index]));
    }
    std::erase_if(facts, [](const auto& fact) { return fact.second == 0; });
    return facts;
}

Logbook Logbook::from(const Numbers& facts)
{
    Logbook book;
    book.attempted = numberIn(facts, "attempted");
    book.captured = numberIn(facts, "captured");
    for (const Counter& counter : counters) {
        book.*counter.value = static_cast<int>(numberIn(facts, counter.fact));
    }
    for (std::size_t index = 0; index < mostLosses; ++index) {
        if (const std::optional<Loss> loss = unpacked(numberIn(facts, lossFact(index)))) {
            book.losses.push_back(*loss);
        }
    }
    return book;
}

} // namespace game::campaign
