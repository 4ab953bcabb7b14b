#pragma once

#include "ui/device.h"
#include "ui/pages/popup.h"

namespace ui::league {

/// Players join by pressing a button, change sides by pressing it again, and leave with their Back button.
class JoinPopup : public Popup {
    Q_OBJECT

public:
    struct Player {
        Device device;
        int team = 0;
    };

    explicit JoinPopup(QWidget* page);

signals:
    /// With one player or more, and at most two in a team.
    void finished(const std::vector<ui::league::JoinPopup::Player>& players);

protected:
    bool event(QEvent* event) override;

private:
    /// Says whether the press meant something here.
    bool answerPress(const DevicePressEvent& press);
    int sizeOf(int team) const;
    bool hasRoom(int team) const;
    QString textFor(int team, int place) const;
    void finish();

    std::vector<Player> m_players;
};

} // namespace ui::league
