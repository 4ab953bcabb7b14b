#include "ui/pages/unfinished_page.h"

#include "game/run/mode_description.h"
#include "ui/pages/popup.h"
#include "ui/pages/run_list.h"

namespace ui {

UnfinishedPage::UnfinishedPage(const game::RunSummaries& runs, QWidget* view)
    : MenuPage([] { return tr("Unfinished runs"); }, view)
{
    Box& pane = body().addColumn().setFace(Box::Face::Glass);
    RunList& list = pane.add(new RunList(
        RunList::Kind::Unfinished, [] { return tr("Unfinished runs"); },
        [] { return tr("A game that you leave is kept here."); }, &pane));
    list.addAction(
        [] { return tr("Continue"); },
        [this](const game::RunSummary& run) { emit continueRequested(QString::fromStdString(run.path)); });
    list.addAction([] { return tr("Discard"); }, [this](const game::RunSummary& run) { askToDiscard(run); });
    keepWorded([&list, &runs] { list.setRuns(runs); });
    reword();
}

void UnfinishedPage::askToDiscard(const game::RunSummary& run)
{
    const QString path = QString::fromStdString(run.path);
    if (game::isBinding(run)) {
        askFirst(
            this,
            [run] {
                return tr("This match is played only once, so to give it up is to concede it.\n\n%1")
                    .arg(detailsText(run));
            },
            [] { return tr("Concede"); }, [this, path] { emit concedeRequested(path); });
    } else {
        askFirst(
            this,
            [run] { return tr("Discard this run? It cannot be brought back.\n\n%1").arg(detailsText(run)); },
            [] { return tr("Discard"); }, [this, path] { emit discardRequested(path); });
    }
}

} // namespace ui
