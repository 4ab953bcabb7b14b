#include "ui/run_text.h"

#include "ui/modes/mode_description.h"

#include <QCoreApplication>
#include <QDateTime>
#include <QLocale>

using namespace Qt::StringLiterals;

namespace ui {
namespace {

struct RunText {
    Q_DECLARE_TR_FUNCTIONS(RunText)
};

} // namespace

QString modeName(game::ModeId mode)
{
    return presentationOf(mode).name();
}

QString difficultyName(game::Difficulty difficulty)
{
    switch (difficulty) {
    case game::Difficulty::Easy:
        return RunText::tr("Easy");
    case game::Difficulty::Normal:
        return RunText::tr("Normal");
    case game::Difficulty::Hard:
        return RunText::tr("Hard");
    case game::Difficulty::Expert:
        return RunText::tr("Expert");
    }
    return {};
}

QString categoryText(const game::Category& category)
{
    const game::Setup& setup = category.setup;
    QStringList parts = QStringList{modeName(setup.mode)} + presentationOf(setup.mode).traitsOf(setup);
    if (setup.rules != game::newestRulesOf(setup.mode)) {
        parts << RunText::tr("Rules %1").arg(setup.rules);
    }
    if (category.takenOver) {
        parts << RunText::tr("Taken over");
    }
    if (category.assisted) {
        parts << RunText::tr("Assisted");
    }
    return parts.join(u" · "_s);
}

QString assistsText(game::Assists assists)
{
    if (assists.automaticFire) {
        return assists.slowed ? RunText::tr("Automatic fire and slowed speed")
                              : RunText::tr("Automatic fire");
    }
    return assists.slowed ? RunText::tr("Slowed speed") : QString();
}

QString resultText(const game::RunSummary& run)
{
    return presentationOf(run.setup.mode).resultText(run);
}

QString unfinishedText(const game::RunSummary& run)
{
    return u"%1, %2"_s.arg(categoryText({run.setup, run.assists.any(), run.assists.takenOver}),
                           durationText(run.ticks));
}

QString durationText(int ticks)
{
    const QTime time = QTime(0, 0).addSecs(ticks / game::ticksPerSecond);
    return time.toString(time.hour() > 0 ? u"H:mm:ss" : u"m:ss");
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
