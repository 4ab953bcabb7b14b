#include "app/storage/refusal.h"

#include "game/run/run_summary.h"

#include <QCoreApplication>
#include <QDir>

namespace app {

namespace {

using namespace Qt::StringLiterals;

struct RefusalText {
    Q_DECLARE_TR_FUNCTIONS(RefusalText)
};

} // namespace

QString refusalText(Refusal cause)
{
    switch (cause) {
    case Refusal::Missing:
        return RefusalText::tr("The file does not exist.");
    case Refusal::NotAFile:
        return RefusalText::tr("It is a folder, a pipe or a device, not a file.");
    case Refusal::Unreadable:
        return RefusalText::tr("The file cannot be read. Check its permissions.");
    case Refusal::Empty:
        return RefusalText::tr("The file is empty.");
    case Refusal::Foreign:
        return RefusalText::tr("The file is not a Space Birds replay.");
    case Refusal::Truncated:
        return RefusalText::tr("The file is truncated: its end is missing.");
    case Refusal::Altered:
        return RefusalText::tr("The file was altered or damaged after it was saved.");
    case Refusal::NewerFormat:
        return RefusalText::tr("The file has the format of a newer release. Update the game to play it.");
    case Refusal::NewerRules:
        return RefusalText::tr("The run has the rules of a newer release. Update the game to play it.");
    case Refusal::TooLarge:
        return RefusalText::tr("The file is larger than the limit of %1 MiB.").arg(maxFileMebibytes);
    case Refusal::TooLong:
        return RefusalText::tr("The run is longer than the limit of %1 hours.").arg(game::maxRunHours);
    case Refusal::Impossible:
        return RefusalText::tr("The file holds values that no real run can have.");
    }
    return {};
}

QString refusalText(const RefusedFile& file)
{
    return u"%1: %2"_s.arg(QDir::toNativeSeparators(file.path), refusalText(file.cause));
}

} // namespace app
