#pragma once

#include "game/campaign/status.h"
#include "game/daily/twist.h"
#include "ui/resource_names.h"

#include <QString>

// The names and pictures of birds, stages, enemies and twists. Stages count from 0, the extra one included.
namespace ui::campaign {

QString birdName(game::campaign::BirdKind bird);
/// One line on how it plays.
QString birdDescription(game::campaign::BirdKind bird);
/// Square, and facing right.
constexpr Art birdPortrait(game::campaign::BirdKind bird)
{
    return std::array{"portrait-cardinal"_art, "portrait-swift"_art, "portrait-owl"_art}.at(
        static_cast<int>(bird));
}

QString stageName(int stage);
QString setPieceName(int stage);
game::campaign::Species midBossOf(int stage);
game::campaign::Species bossOf(int stage);
QString midBossName(int stage);
QString bossName(int stage);
/// lookOf() in sprites.h gives its drawing.
QString speciesName(game::campaign::Species species);
/// Empty for BossPhaseId::Unnamed.
QString phaseName(game::campaign::BossPhaseId phase);

// Both are empty for TwistId::None.
QString twistName(game::daily::TwistId twist);
QString twistDescription(game::daily::TwistId twist);

/// How the story ends.
struct Epilogue {
    Art picture; ///< 360 by 170.
    QString text;
};

/// After the Queen.
Epilogue epilogueOf(game::campaign::BirdKind bird);
/// After the Great Boar.
Epilogue extraEpilogue();

} // namespace ui::campaign
