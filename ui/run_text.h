#pragma once

#include "game/run/ranking.h"

#include <QString>

namespace ui {

QString modeName(game::ModeId mode);
QString difficultyName(game::Difficulty difficulty);
/// The mode with all that sets a category apart: "Campaign · Hard · Practice, stage 3 · Assisted".
QString categoryText(const game::Category& category);
/// The same for a run as it was set up, with the choices that its ranking ignores.
QString setupText(const game::RunSummary& run);
/// "Automatic fire and slowed speed", or nothing.
QString assistsText(game::Assists assists);
/// "1250 points", or "Won 5–3".
QString resultText(const game::RunSummary& run);
/// "Campaign · Hard, 12:05": what Continue would open.
QString unfinishedText(const game::RunSummary& run);
/// "2:05", or "1:02:05".
QString durationText(int ticks);
/// In the player's time zone.
QString dateText(const game::RunSummary& run);
/// The same without the time of day.
QString dayText(const game::RunSummary& run);

} // namespace ui
