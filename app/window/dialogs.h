#pragma once

#include "app/parts.h"

#include <QObject>

#include <functional>

class QDialog;

namespace app {

/// Opens the dialogs and carries out what they ask. None of them blocks the event loop.
class Dialogs : public QObject {
    Q_OBJECT

public:
    Dialogs(const Parts& parts, QWidget& window) : m_parts(parts), m_window(window) {}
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

    Parts m_parts;
    QWidget& m_window;
};

} // namespace app
