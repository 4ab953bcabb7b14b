#pragma once

#include "app/screens/flow.h"
#include "ui/preferences.h"

#include <QKeySequence>
#include <QObject>

#include <functional>

class QAction;
class QMainWindow;
class QMenu;

namespace app {

class Dialogs;
class Flow;
class Settings;

/// The menu bar. Each entry is enabled only in the states where it applies.
class Menus : public QObject {
    Q_OBJECT

public:
    Menus(QMainWindow& window, Flow& flow, Settings& settings, Dialogs& dialogs);

signals:
    /// The player has turned to the menu bar.
    void opening();
    void newRequested();
    void pauseRequested();
    void endRequested();
    void openReplayRequested();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void addGameMenu();
    void addSettingsMenu();
    void addLanguageMenu(QMenu* settings);
    void openSidePage(Trigger trigger);

    // Each takes its untranslated text, which is translated anew when the language changes.
    template <typename Parent>
    QMenu* addMenu(Parent* parent, const char* title);
    QAction* add(QMenu* menu, const char* text, const QKeySequence& shortcut,
                 const std::function<void()>& run);
    /// For an action whose key is bound in Settings, and heard by Controls.
    QAction* add(QMenu* menu, const char* text, ui::Action key, const std::function<void()>& run);
    void enableWhen(QAction* action, std::function<bool()> applies);
    void checkWhen(QAction* action, std::function<bool()> on);
    void refresh();

    QMainWindow& m_window;
    Flow& m_flow;
    Settings& m_settings;
    std::vector<std::function<void()>> m_refreshers;
};

} // namespace app
