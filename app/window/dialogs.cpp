#include "app/window/dialogs.h"

#include "app/settings.h"
#include "app/storage/run_store.h"
#include "ui/pages/help_dialog.h"
#include "ui/pages/popup.h"
#include "ui/pages/scores/high_scores_dialog.h"
#include "ui/view/screen.h"

#include <QApplication>
#include <QFileDialog>
#include <QTimer>

namespace app {

Dialogs::~Dialogs()
{
    // They are connected to parts that go before the window does.
    qDeleteAll(m_window.findChildren<QDialog*>(Qt::FindDirectChildrenOnly));
}

void Dialogs::showHighScores()
{
    auto* dialog = new ui::HighScoresDialog(&m_window);
    RunStore* runs = &m_runs;
    const auto list = [dialog, runs] {
        QStringList refused;
        for (const RefusedFile& file : runs->refused()) {
            refused << refusalText(file);
        }
        dialog->setRuns(runs->summaries(), refused);
    };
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
    open(new ui::HelpDialog(m_settings.preferences().keys, &m_window));
}

void Dialogs::showAbout()
{
    openPopup(ui::showAbout);
}

void Dialogs::askForReplay(const std::function<void(const QString&)>& use)
{
    auto* dialog = new QFileDialog(&m_window, tr("Open a Replay"), QDir::homePath(),
                                   tr("Replays (*%1);;All files (*)").arg(replaySuffix));
    dialog->setFileMode(QFileDialog::ExistingFile);
    // Queued, so that the dialog has gone before any warning opens.
    connect(dialog, &QFileDialog::fileSelected, this, use, Qt::QueuedConnection);
    open(dialog);
}

void Dialogs::warn(const QString& message)
{
    openPopup([message](QWidget* page) { ui::tell(page, message); });
}

void Dialogs::openPopup(std::function<void(QWidget*)> make)
{
    emit opening();
    // Queued, so that a game has paused by then. The popup belongs to the page in front, and goes with it.
    QTimer::singleShot(0, this, [this, make = std::move(make)] {
        QList<ui::Page*> pages = m_view.findChildren<ui::Page*>();
        pages.removeIf([](const ui::Page* page) { return !page->isVisible(); });
        make(pages.isEmpty() ? &m_view : pages.back());
    });
}

void Dialogs::open(QDialog* dialog)
{
    emit opening();
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->open();
}

} // namespace app
