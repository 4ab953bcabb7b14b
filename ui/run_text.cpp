#include "ui/run_text.h"

#include <QCoreApplication>
#include <QDir>

using namespace Qt::StringLiterals;

namespace ui {
namespace {

struct RunText {
    Q_DECLARE_TR_FUNCTIONS(RunText)
};

QString matchText(const game::Setup& setup, const game::Result& result)
{
    if (!result.over()) {
        return RunText::tr("Unfinished at %1–%2");
    }
    if (result.outcome == game::Outcome::FinalScore) {
        return RunText::tr("Drawn %1–%2");
    }
    if (setup.players > 1) {
        return result.score > result.rivalScore ? RunText::tr("Bird won %1–%2")
                                                : RunText::tr("Pig won %1–%2");
    }
    return result.outcome == game::Outcome::PlayerWins ? RunText::tr("Won %1–%2") : RunText::tr("Lost %1–%2");
}

} // namespace

QString modeName(game::ModeId mode)
{
    switch (mode) {
    case game::ModeId::Classic:
        return RunText::tr("Classic");
    case game::ModeId::League:
        return RunText::tr("League");
    case game::ModeId::Campaign:
        return RunText::tr("Campaign");
    case game::ModeId::Daily:
        return RunText::tr("Daily");
    }
    return {};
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

QString categoryText(const Category& category)
{
    QStringList parts{modeName(category.mode)};
    if (category.mode == game::ModeId::Campaign ||
        (category.mode == game::ModeId::League && category.players == 1)) {
        parts << difficultyName(category.difficulty);
    }
    if (category.mode == game::ModeId::Daily) {
        parts << RunText::tr("Seed %1").arg(category.seed);
    }
    if (category.entry == game::Entry::Practice) {
        parts << RunText::tr("Practice, stage %1").arg(category.stage + 1);
    }
    if (category.entry == game::Entry::Retry) {
        parts << RunText::tr("Retry from stage %1").arg(category.stage + 1);
    }
    if (category.players > 1) {
        parts << RunText::tr("Two players");
    }
    if (category.assisted) {
        parts << RunText::tr("Assisted");
    }
    return parts.join(u" · "_s);
}

QString assistsText(Assists assists)
{
    if (assists.automaticFire) {
        return assists.slowed ? RunText::tr("Automatic fire and slowed speed")
                              : RunText::tr("Automatic fire");
    }
    return assists.slowed ? RunText::tr("Slowed speed") : QString();
}

QString resultText(const game::Setup& setup, const game::Result& result)
{
    if (setup.mode == game::ModeId::League) {
        return matchText(setup, result).arg(result.score).arg(result.rivalScore);
    }
    const QString points =
        result.score == 1 ? RunText::tr("1 point") : RunText::tr("%1 points").arg(result.score);
    if (!result.over()) {
        return RunText::tr("%1, unfinished").arg(points);
    }
    return result.outcome == game::Outcome::PlayerWins ? RunText::tr("%1, cleared").arg(points) : points;
}

QString durationText(int ticks)
{
    const QTime time = QTime(0, 0).addSecs(ticks / game::ticksPerSecond);
    return time.toString(time.hour() > 0 ? u"H:mm:ss" : u"m:ss");
}

QString refusalText(Refusal cause)
{
    switch (cause) {
    case Refusal::Missing:
        return RunText::tr("The file does not exist.");
    case Refusal::NotAFile:
        return RunText::tr("It is a folder, a pipe or a device, not a file.");
    case Refusal::Unreadable:
        return RunText::tr("The file cannot be read. Check its permissions.");
    case Refusal::Empty:
        return RunText::tr("The file is empty.");
    case Refusal::Foreign:
        return RunText::tr("The file is not a Space Birds replay.");
    case Refusal::Truncated:
        return RunText::tr("The file is truncated: its end is missing.");
    case Refusal::Altered:
        return RunText::tr("The file was altered or damaged after it was saved.");
    case Refusal::NewerFormat:
        return RunText::tr("The file has the format of a newer release. Update the game to play it.");
    case Refusal::NewerRules:
        return RunText::tr("The run has the rules of a newer release. Update the game to play it.");
    case Refusal::TooLarge:
        return RunText::tr("The file is larger than the limit of %1 MiB.").arg(maxFileMebibytes);
    case Refusal::TooLong:
        return RunText::tr("The run is longer than the limit of %1 hours.").arg(maxRunHours);
    case Refusal::Impossible:
        return RunText::tr("The file holds values that no real run can have.");
    }
    return {};
}

QString refusalText(const RefusedFile& file)
{
    return u"%1: %2"_s.arg(QDir::toNativeSeparators(file.path), refusalText(file.cause));
}

} // namespace ui
