#pragma once

#include <QObject>

#include <functional>

class QDialog;

namespace app {

class RunStore;

/// Opens the file dialogs and messages, and carries out what they ask. None of them blocks the event loop.
class Dialogs : public QObject {
    Q_OBJECT

public:
    Dialogs(QWidget& window, QWidget& view, RunStore& runs) : m_window(window), m_view(view), m_runs(runs) {}
    ~Dialogs() override;

    void showAbout();
    void askForReplay(const std::function<void(const QString&)>& use);
    /// Asks where to, and then copies the run there.
    void exportRun(const QString& path);
    void askToConcede(const std::function<void()>& concede);
    /// `message` is shown as plain text.
    void warn(const QString& message);

signals:
    void opening();

private:
    void open(QDialog* dialog);
    void openPopup(std::function<void(QWidget*)> make);

    QWidget& m_window;
    QWidget& m_view;
    RunStore& m_runs;
};

} // namespace app
