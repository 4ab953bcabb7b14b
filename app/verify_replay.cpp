#include "app/verify_replay.h"

#include "app/storage/run_file.h"
#include "game/run/playback.h"
#include "ui/run_text.h"

#include <QCoreApplication>

namespace app {
namespace {

using Fault = game::Verification::Fault;

enum ExitStatus { Verified, Differs, Refused };

struct VerifyReplay {
    Q_DECLARE_TR_FUNCTIONS(VerifyReplay)
};

QString faultText(const game::Verification& verification)
{
    switch (verification.fault) {
    case Fault::None:
        break;
    case Fault::Checksum:
        return VerifyReplay::tr("The game differs from the file's checksums from tick %1 (%2), or within the "
                                "second after it.");
    case Fault::GoesOnAfterEnd:
        return VerifyReplay::tr("The game ends at tick %1 (%2), but the file goes on.");
    case Fault::Result:
        return VerifyReplay::tr("The result differs after the last checksum, from tick %1 (%2).");
    }
    return {};
}

} // namespace

int verifyReplayFile(const QString& path, QTextStream& out, QTextStream& err)
{
    const auto read = readRun(path);
    if (const auto* refusal = std::get_if<Refusal>(&read)) {
        err << refusalText({path, *refusal}) << Qt::endl;
        return Refused;
    }
    const auto& run = std::get<Run>(read);
    const game::Replay& replay = run.replay;
    const game::Verification verification = game::verify(replay);
    game::RunSummary computed = run.summary();
    computed.result = verification.computed;

    out << VerifyReplay::tr("Mode: %1").arg(ui::categoryText(game::categoryOf(run.summary()))) << '\n'
        << VerifyReplay::tr("Result: %1").arg(ui::resultText(computed)) << '\n'
        << VerifyReplay::tr("Length: %1 (%2 ticks)").arg(ui::durationText(replay.ticks())).arg(replay.ticks())
        << Qt::endl;
    if (verification.fault == Fault::None) {
        out << VerifyReplay::tr("The result matches the file's claim.") << Qt::endl;
        return Verified;
    }
    err << faultText(verification).arg(verification.tick).arg(ui::durationText(verification.tick))
        << Qt::endl;
    if (verification.computed != replay.result) {
        err << VerifyReplay::tr("The file claims: %1").arg(ui::resultText(run.summary())) << Qt::endl;
    }
    return Differs;
}

} // namespace app
