#pragma once

#include "ui/run_summary.h"

namespace ui {

QString modeName(game::ModeId mode);
QString difficultyName(game::Difficulty difficulty);

/// The mode with all that sets a category apart: "Campaign · Hard · Practice, stage 3 · Assisted".
QString categoryText(const Category& category);
/// "Automatic fire, slowed speed", or nothing.
QString assistsText(Assists assists);
/// "1250 points", or "Won 5–3".
QString resultText(const game::Setup& setup, const game::Result& result);
/// "2:05", or "1:02:05".
QString durationText(int ticks);

/// The cause alone, as a sentence.
QString refusalText(Refusal cause);
/// The file's name and the cause. Show it as plain text.
QString refusalText(const RefusedFile& file);

} // namespace ui
