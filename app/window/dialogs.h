#pragma once

#include <QObject>

#include <functional>

class QDialog;

namespace app {

class RunStore;
class Settings;

/// Opens the dialogs and carries out what they ask. None of them blocks the event loop.
class Dialogs : public QObject {
    Q_OBJECT

public:
    Dialogs(QWidget& window, QWidget& view, Settings& settings, RunStore& runs)
        : m_window(window), m_view(view), m_settings(settings), m_runs(runs)
    {
    }
    ~Dialogs() override;

    void showHighScores();
    void showHelp();
    void showAbout();
    void askForReplay(const std::function<void(const QString&)>& use);
    /// `message` is shown as plain text.
    void warn(const QString& message);

signals:
    void opening();
    void watchRequested(const QString& path);

private:
    void open(QDialog* dialog);
    void openPopup(std::function<void(QWidget*)> make);

    QWidget& m_window;
    QWidget& m_view;
    Settings& m_settings;
    RunStore& m_runs;
};

} // namespace app
