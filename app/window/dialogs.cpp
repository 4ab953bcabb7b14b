#include "app/window/dialogs.h"

#include "app/settings.h"
#include "app/storage/run_store.h"
#include "ui/pages/help_dialog.h"
#include "ui/pages/scores/high_scores_dialog.h"
#include "ui/pages/settings/settings_dialog.h"

#include <QApplication>
#include <QFileDialog>
#include <QMessageBox>

namespace app {

Dialogs::~Dialogs()
{
    // They are connected to parts that go before the window does.
    qDeleteAll(m_window.findChildren<QDialog*>(Qt::FindDirectChildrenOnly));
}

void Dialogs::showSettings()
{
    auto* dialog =
        new ui::SettingsDialog(m_parts.settings.preferences(), m_parts.settings.defaults(), &m_window);
    connect(dialog, &ui::SettingsDialog::changed, &m_parts.settings, &Settings::setPreferences);
    open(dialog);
}

void Dialogs::showHighScores()
{
    auto* dialog = new ui::HighScoresDialog(&m_window);
    RunStore* runs = &m_parts.runs;
    const auto list = [dialog, runs] { dialog->setRuns(runs->summaries(), runs->refused()); };
    list();
    connect(runs, &RunStore::changed, dialog, list);
    connect(dialog, &ui::HighScoresDialog::watchRequested, this, &Dialogs::watchRequested);
    connect(dialog, &ui::HighScoresDialog::renameRequested, runs, &RunStore::rename);
    connect(dialog, &ui::HighScoresDialog::exportRequested, runs, &RunStore::exportTo);
    connect(dialog, &ui::HighScoresDialog::deleteRequested, runs, &RunStore::remove);
    runs->refresh();
    open(dialog);
}

void Dialogs::showHelp()
{
    open(new ui::HelpDialog(m_parts.settings.preferences().keys, &m_window));
}

void Dialogs::showAbout()
{
    auto* box = new QMessageBox(QMessageBox::NoIcon, tr("About Space Birds"),
                                tr("Space Birds %1").arg(QApplication::applicationVersion()),
                                QMessageBox::Close, &m_window);
    box->setInformativeText(
        tr("An arcade shooter, and rocket football.\nFree software under the MIT licence, running on Qt %1.")
            .arg(QLatin1StringView(qVersion())));
    box->setIconPixmap(m_window.windowIcon().pixmap(96));
    open(box);
}

void Dialogs::askForReplay(const std::function<void(const QString&)>& use)
{
    auto* dialog = new QFileDialog(&m_window, tr("Open a Replay"), QDir::homePath(),
                                   tr("Replays (*%1);;All files (*)").arg(ui::replaySuffix));
    dialog->setFileMode(QFileDialog::ExistingFile);
    // Queued, so that the dialog has gone before any warning opens.
    connect(dialog, &QFileDialog::fileSelected, this, use, Qt::QueuedConnection);
    open(dialog);
}

void Dialogs::warn(const QString& message)
{
    auto* box =
        new QMessageBox(QMessageBox::Warning, m_window.windowTitle(), {}, QMessageBox::Close, &m_window);
    box->setTextFormat(Qt::PlainText);
    box->setText(message);
    open(box);
}

void Dialogs::open(QDialog* dialog)
{
    emit opening();
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->open();
}

} // namespace app
