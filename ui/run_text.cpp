#include "ui/run_text.h"

#include "ui/modes/mode_description.h"
#include "ui/text.h"

#include <QDateTime>
#include <QLocale>

using namespace Qt::StringLiterals;

namespace ui {

QString modeName(game::ModeId mode)
{
    return presentationOf(mode).name();
}

QString difficultyName(game::Difficulty difficulty)
{
    switch (difficulty) {
    case game::Difficulty::Easy:
        return Text::tr("Easy");
    case game::Difficulty::Normal:
        return Text::tr("Normal");
    case game::Difficulty::Hard:
        return Text::tr("Hard");
    case game::Difficulty::Expert:
        return Text::tr("Expert");
    }
    return {};
}

QString categoryText(const game::Category& category)
{
    const game::Setup& setup = category.setup;
    QStringList parts = QStringList{modeName(setup.mode)} + presentationOf(setup.mode).traitsOf(setup);
    if (setup.rules != game::newestRulesOf(setup.mode)) {
        parts << Text::tr("Rules %1").arg(setup.rules);
    }
    if (category.takenOver) {
        parts << Text::tr("Taken over");
    }
    if (category.assisted) {
        parts << Text::tr("Assisted");
    }
    return parts.join(u" · "_s);
}

QString setupText(const game::RunSummary& run)
{
    return categoryText({run.setup, run.assists.any(), run.assists.takenOver});
}

QString assistsText(game::Assists assists)
{
    if (assists.automaticFire) {
        return assists.slowed ? Text::tr("Automatic fire and slowed speed") : Text::tr("Automatic fire");
    }
    return assists.slowed ? Text::tr("Slowed speed") : QString();
}

QString resultText(const game::RunSummary& run)
{
    return presentationOf(run.setup.mode).resultText(run);
}

QString unfinishedText(const game::RunSummary& run)
{
    return u"%1, %2"_s.arg(setupText(run), durationText(run.ticks));
}

QString durationText(int ticks)
{
    // A match's clock asks in every frame, and QTime::toString() is slow to read its format.
    const int seconds = ticks / game::ticksPerSecond;
    const int minutes = seconds / 60;
    return minutes < 60 ? QString::asprintf("%d:%02d", minutes, seconds % 60)
                        : QString::asprintf("%d:%02d:%02d", minutes / 60, minutes % 60, seconds % 60);
}

QString dayText(const game::RunSummary& run)
{
    return QLocale().toString(QDateTime::fromMSecsSinceEpoch(run.date).date(), QLocale::ShortFormat);
}

QString dateText(const game::RunSummary& run)
{
    return QLocale().toString(QDateTime::fromMSecsSinceEpoch(run.date), QLocale::ShortFormat);
}

} // namespace ui
