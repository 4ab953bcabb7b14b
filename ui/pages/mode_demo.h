#pragma once

#include "game/run/session.h"
#include "ui/modes/game_picture.h"
#include "ui/view/scene_painter.h"

namespace ui {

/// The computer playing a mode, in silence and with no HUD, for that mode's card.
class ModeDemo {
public:
    explicit ModeDemo(game::ModeId mode);

    void advance(float seconds);
    bool over() const { return m_session.replay().result.over(); }
    /// A close view that follows the players.
    QImage image(QSize pixels);

private:
    void step();

    game::Session m_session;
    std::unique_ptr<GamePicture> m_picture;
    ScenePainter m_painter;
    float m_ticksDue = 0;
    float m_secondsUnseen = 0; ///< Since the last image.
    std::optional<game::Vec2> m_focus;
};

} // namespace ui
