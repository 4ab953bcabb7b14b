#include "app/window/dialogs.h"

#include "app/storage/run_store.h"
#include "ui/pages/popup.h"

#include <QApplication>
#include <QFileDialog>
#include <QTimer>

namespace app {

Dialogs::~Dialogs()
{
    // They are connected to parts that go before the window does.
    qDeleteAll(m_window.findChildren<QDialog*>(Qt::FindDirectChildrenOnly));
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

void Dialogs::exportRun(const QString& path)
{
    auto* dialog = new QFileDialog(&m_window, tr("Export Run"), QDir::homePath(),
                                   tr("Space Birds replays (*%1)").arg(replaySuffix));
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setDefaultSuffix(replaySuffix);
    dialog->selectFile(QFileInfo(path).fileName());
    connect(dialog, &QFileDialog::fileSelected, this,
            [this, path](const QString& destination) { m_runs.exportTo(path, destination); });
    open(dialog);
}

void Dialogs::askToConcede(const std::function<void()>& concede)
{
    openPopup([concede](QWidget* page) {
        ui::askFirst(
            page, [] { return tr("This match is played only once. Concede it?"); },
            [] { return tr("Concede"); }, concede);
    });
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
