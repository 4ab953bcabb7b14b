#pragma once

#include "game/run/mode_description.h"
#include "ui/modes/mode_description.h"
#include "ui/view/scene_painter.h"

#include <QPainter>

/// Renders frames as the game view does.
struct Studio {
    QImage render(const ui::Frame& frame, QSize size)
    {
        QImage image(size, QImage::Format_RGB32);
        QPainter canvas(&image);
        painter.paint(canvas, size, frame);
        return image;
    }

    ui::ScenePainter painter;
};

/// A game, its computer player and its picture.
struct Film {
    explicit Film(const game::Setup& setup)
        : mode(game::startGame(setup)), pilot(game::pilotFor(setup, 0)),
          picture(ui::presentationOf(setup.mode).makePicture(setup))
    {
    }

    game::Events step(game::Input input)
    {
        game::Events events;
        mode.step({input}, events);
        picture->follow(mode, events);
        return events;
    }
    game::Events step() { return step(pilot(mode)); }

    ui::Frame frame() const
    {
        ui::Frame drawn;
        picture->draw(drawn, mode, context);
        return drawn;
    }

    game::Mode mode;
    game::Pilot pilot;
    std::unique_ptr<ui::GamePicture> picture;
    ui::PictureContext context;
};
