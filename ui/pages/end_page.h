#pragma once

#include "game/run/result.h"
#include "game/run/setup.h"
#include "game/scene.h"
#include "game/status.h"
#include "ui/control_names.h"
#include "ui/pages/page.h"

namespace ui {

/// How a game ended.
struct Ending {
    const ControlNames& names;
    game::Setup setup;
    game::Result result;
    game::Status status;
    bool newBest = false;
    game::Scene scene;
    std::optional<game::Vec2> fatalHit;
};

/// What the end screens share: ENTER leads back to the title.
class EndPage : public Page {
    Q_OBJECT

signals:
    void mainMenuRequested();
    void retryRequested();

protected:
    explicit EndPage(QWidget* view) : Page(view, Confirm::EnterOnly) {}

    void addScore(qreal top, const Ending& ending);
    void addEnterPrompt(qreal top, const ControlNames& names);
    void addMenuButton(const QRectF& area);

    void confirm() override;
};

/// Solid red, with the locked score. Classic's has no buttons; the other shooters show how the bird was lost.
class FinalScorePage : public EndPage {
    Q_OBJECT

public:
    FinalScorePage(const Ending& ending, QWidget* view);

private:
    void addCampaignEnding(const Ending& ending);
};

/// The end of a League match, whoever won.
class MatchEndPage : public EndPage {
    Q_OBJECT

public:
    MatchEndPage(const Ending& ending, QWidget* view);
};

/// The end of a finished campaign, or of a practised stage that was cleared.
class VictoryPage : public EndPage {
    Q_OBJECT

public:
    VictoryPage(const Ending& ending, QWidget* view);
};

} // namespace ui
