#include "game/run/rollback.h"

#include "game/run/mode_description.h"

#include <algorithm>
#include <cmath>

namespace game {
namespace {

/// After waiting at a big moment the picture makes up the lost ticks at this rate, rather than jump.
constexpr int mostTicksShownAtOnce = 2;

constexpr double levelEnough = 0.75; // Ticks.
constexpr double pacePerTickAhead = 0.015;
constexpr double greatestPaceChange = 0.06;
constexpr double weightOfNewestLead = 0.08;

} // namespace

Rollback::Rollback(const Setup& setup, SeatSet own)
    : m_description(describe(setup.mode)), m_own(own), m_session(setup, Session::Pilots::None),
      m_checksums{m_session.mode().checksum()}, m_theirReport{.checksum = m_checksums.front()},
      m_shown(m_session.mode()), m_smoothing(m_description, m_shown)
{
    for (int seat = setup.players; seat < seatCountOf(setup); ++seat) {
        if (own[seat]) {
            m_pilots[seat] = pilotFor(setup, seat);
        }
    }
}

bool Rollback::canPlay() const
{
    return !over() && !paused() && !m_ending && !m_diverged && ticks() - ticksReceived() < mostTicksAhead;
}

void Rollback::step(Inputs inputs, Events& events)
{
    if (canPlay()) {
        for (int seat = 0; seat < maxSeats; ++seat) {
            if (m_pilots[seat]) {
                inputs[seat] = m_pilots[seat](m_shown);
            }
        }
        m_ownInputs.push_back(inputs);
        m_ending |= ticks() == maxRunTicks;

        // Each side's lead over what it has received is the delay, plus how far its clock is ahead.
        const int ownLead = ticks() - ticksReceived();
        const int theirLead = m_theirReport.ticks() - m_theirReport.ticksReceived + 1;
        m_ticksAheadOfOther += weightOfNewestLead * ((ownLead - theirLead) / 2.0 - m_ticksAheadOfOther);
    }
    catchUp(events);
}

void Rollback::catchUp(Events& events)
{
    m_confirmedEvents.clear();
    if (over() || m_diverged) {
        return;
    }
    m_events.rewindTo(confirmedTicks());
    confirm(events);
    const int wanted = over() ? confirmedTicks() : std::min(ticks(), m_shownTick + mostTicksShownAtOnce);
    if (const std::optional<int> bigMoment = predictUpTo(wanted, events)) {
        predictUpTo(*bigMoment, events);
    }
}

Inputs Rollback::inputsAt(int tick) const
{
    const std::size_t index = tick - confirmedTicks();
    Inputs inputs = index < m_theirInputs.size() ? m_theirInputs[index] : m_theirNewestInputs;
    for (int seat = 0; seat < maxSeats; ++seat) {
        if (m_own[seat]) {
            inputs[seat] = m_ownInputs[index][seat];
        }
    }
    return inputs;
}

void Rollback::confirm(Events& events)
{
    while (!over() && !m_ownInputs.empty() && !m_theirInputs.empty()) {
        const int tick = confirmedTicks();
        Events happened;
        m_session.step(inputsAt(tick), happened);
        m_ownInputs.pop_front();
        m_theirInputs.pop_front();
        m_events.passOn(tick, happened, events);
        m_confirmedEvents.insert(m_confirmedEvents.end(), happened.begin(), happened.end());
        m_checksums.push_front(m_session.mode().checksum());
        if (confirmedTicks() == m_shownTick) {
            m_smoothing.correct(m_session.mode());
        }
    }
    m_checksums.resize(std::min<std::size_t>(m_checksums.size(), mostTicksInReport + 1));
    compareChecksums();

    const bool bothEnded =
        m_ending && m_theirReport.ending && confirmedTicks() == std::min(ticks(), m_theirReport.ticks());
    if (bothEnded && !over() && !m_diverged) {
        m_finalReport = report();
        m_session.end(m_confirmedEvents);
    }
}

void Rollback::compareChecksums()
{
    const int age = confirmedTicks() - m_theirReport.ticksConfirmed;
    m_diverged |= age >= 0 && age < std::ssize(m_checksums) && m_checksums[age] != m_theirReport.checksum;
}

std::optional<int> Rollback::predictUpTo(int lastTick, Events& events)
{
    Mode game = m_session.mode();
    const bool decided = game.decided();
    std::vector<Events> happened;
    int tick = confirmedTicks();
    if (tick < lastTick) {
        m_description.spareThePlayers(game);
    }
    for (; tick < lastTick; ++tick) {
        game.step(inputsAt(tick), happened.emplace_back());
        if (game.result().over() || game.decided() != decided ||
            std::ranges::any_of(happened.back(),
                                [&](const Event& event) { return m_description.isBigMoment(event.kind); })) {
            return tick;
        }
        if (tick + 1 == m_shownTick) {
            m_smoothing.correct(game);
        }
    }

    for (int index = 0; index < std::ssize(happened); ++index) {
        m_events.passOn(confirmedTicks() + index, happened[index], events);
    }
    m_smoothing.apply(game, tick - m_shownTick);
    m_shown = std::move(game);
    m_shownTick = tick;
    return std::nullopt;
}

void Rollback::setPaused(bool paused)
{
    m_pauses += paused != this->paused() ? 1 : 0;
}

Report Rollback::report() const
{
    if (m_finalReport) {
        return *m_finalReport;
    }
    Report report{.firstTick = m_theirReport.ticksReceived,
                  .ticksReceived = ticksReceived(),
                  .ticksConfirmed = confirmedTicks(),
                  .checksum = m_checksums.front(),
                  .pauses = m_pauses,
                  .ending = m_ending};
    for (int tick = report.firstTick; tick < ticks(); ++tick) {
        Inputs inputs = tick < confirmedTicks() ? m_session.replay().inputsAt(tick)
                                                : m_ownInputs[tick - confirmedTicks()];
        for (int seat = 0; seat < maxSeats; ++seat) {
            inputs[seat] = m_own[seat] ? inputs[seat] : Input{};
        }
        report.inputs.push_back(inputs);
    }
    return report;
}

bool Rollback::isPlausible(const Report& report) const
{
    constexpr int mostPausesAtOnce = 100;
    return report.firstTick >= 0 && report.firstTick <= ticksReceived() &&
           std::ssize(report.inputs) <= mostTicksInReport && report.ticksReceived >= 0 &&
           report.ticksReceived <= ticks() && report.ticks() <= report.ticksReceived + mostTicksAhead &&
           report.ticksConfirmed >= 0 &&
           report.ticksConfirmed <= std::min(report.ticks(), report.ticksReceived) &&
           report.pauses <= m_pauses + mostPausesAtOnce;
}

void Rollback::receive(const Report& report)
{
    if (over() || !isPlausible(report)) {
        return;
    }
    for (int tick = ticksReceived(); tick < report.ticks(); ++tick) {
        m_theirNewestInputs = m_theirInputs.emplace_back(report.inputs[tick - report.firstTick]);
    }
    m_pauses = std::max(m_pauses, report.pauses);
    m_ending |= report.ending;
    const bool isNewer =
        report.ticks() >= m_theirReport.ticks() && report.ticksReceived >= m_theirReport.ticksReceived &&
        report.ticksConfirmed >= m_theirReport.ticksConfirmed && report.ending >= m_theirReport.ending;
    if (isNewer) {
        m_theirReport = report;
    }
}

double Rollback::pace() const
{
    return std::abs(m_ticksAheadOfOther) < levelEnough
               ? 1
               : 1 - std::clamp(m_ticksAheadOfOther * pacePerTickAhead, -greatestPaceChange,
                                greatestPaceChange);
}

} // namespace game
