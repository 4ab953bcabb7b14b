#include "ui/modes/daily/days.h"

#include "game/campaign/logbook.h"
#include "game/daily/ruleset.h"
#include "ui/modes/campaign/names.h"
#include "ui/run_text.h"
#include "ui/text.h"

namespace ui::daily {

namespace {

QDate utcDayAt(std::int64_t milliseconds)
{
    return QDate(1970, 1, 1).addDays(milliseconds / (24 * 3'600'000));
}

} // namespace

QDate dayOf(std::uint32_t seed)
{
    return seed / 10'000 < 2000 || seed / 10'000 > 9999 ? QDate()
                                                        : QDate(seed / 10'000, seed / 100 % 100, seed % 100);
}

FlownDays flownDaysOf(const game::RunSummaries& runs)
{
    // A run is dated at its end, which may fall just after midnight.
    constexpr std::int64_t grace = 3'600'000;
    FlownDays flown;
    for (const game::RunSummary& run : runs) {
        if (run.setup.mode != game::ModeId::Daily || !game::counts(run)) {
            continue;
        }
        if (const QDate day = dayOf(run.setup.seed);
            day == utcDayAt(run.date) || day == utcDayAt(run.date - grace)) {
            flown.insert(day);
        }
    }
    return flown;
}

int streakOf(const FlownDays& flown, QDate today)
{
    const QDate last = flown.contains(today) ? today : today.addDays(-1);
    int days = 0;
    while (flown.contains(last.addDays(-days))) {
        ++days;
    }
    return days;
}

QString shareText(const game::RunSummary& run, int streak)
{
    const QDate day = dayOf(run.setup.seed);
    QStringList heading{Text::tr("Space Birds Daily %1")
                            .arg(day.isValid() ? day.toString(Qt::ISODate) : QString::number(run.setup.seed)),
                        campaign::twistName(game::daily::twistOf(run.setup)), assistsText(run.assists)};
    heading.removeAll(QString());
    const int bosses = std::clamp(game::campaign::Logbook::from(run.facts).bossesBeaten, 0, 20);
    QStringList result{resultText(run), Text::tr("Wave %1").arg(game::numberIn(run.facts, "wave")),
                       durationText(run.ticks)};
    if (streak > 1) {
        result << Text::tr("%1 days in a row").arg(streak);
    }
    const QString dot = QStringLiteral(" · ");
    return heading.join(dot) + QStringLiteral("\n🐦") + QStringLiteral("👑").repeated(bosses) + u' ' +
           result.join(dot);
}

} // namespace ui::daily
