#include "ui/pages/scores/high_scores_dialog.h"

#include "ui/pages/scores/high_scores_pages.h"
#include "ui/pages/scores/run_list.h"
#include "ui/run_text.h"

#include <QDialogButtonBox>
#include <QFileDialog>
#include <QInputDialog>
#include <QLabel>
#include <QLineEdit>
#include <QMessageBox>
#include <QPushButton>
#include <QScreen>
#include <QShortcut>
#include <QTabWidget>
#include <QVBoxLayout>

namespace ui {
namespace {

constexpr QSize roomySize{780, 500};
constexpr QSize roomForFrame{16, 48};

void openOnce(QDialog* question)
{
    question->setAttribute(Qt::WA_DeleteOnClose);
    question->open();
}

} // namespace

HighScoresDialog::HighScoresDialog(QWidget* parent)
    : QDialog(parent), m_tabs(new QTabWidget(this)),
      m_welcome(new QLabel(
          tr("No runs yet.\nEvery game that you finish is kept here, to watch again or to share."), this)),
      m_best(new BestRunsPage), m_recent(new RunList(tr("Recent runs"), RunTable::Place)),
      m_league(new LeagueRecordTable), m_refused(new RefusedFilesView)
{
    setWindowTitle(tr("High Scores"));
    setModal(true);
    m_welcome->setAlignment(Qt::AlignCenter);
    m_welcome->setWordWrap(true);
    m_tabs->setAccessibleName(windowTitle());
    m_tabs->addTab(m_best, tr("&Best"));
    m_tabs->addTab(m_recent, tr("Re&cent"));
    m_tabs->addTab(m_league, tr("&League"));
    m_tabs->addTab(m_refused, QString());

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close, this);
    QPushButton* watchButton = addRunButton(*buttons, tr("&Watch"), &HighScoresDialog::watch);
    QPushButton* renameButton = addRunButton(*buttons, tr("&Rename…"), &HighScoresDialog::askForName);
    addRunButton(*buttons, tr("&Export…"), &HighScoresDialog::askForDestination);
    QPushButton* deleteButton = addRunButton(*buttons, tr("&Delete…"), &HighScoresDialog::askToDelete);
    watchButton->setDefault(true);
    new QShortcut(Qt::Key_F2, this, renameButton, &QPushButton::click);
    new QShortcut(QKeySequence::Delete, this, deleteButton, &QPushButton::click);

    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(m_tabs, &QTabWidget::currentChanged, this, &HighScoresDialog::enableButtons);
    for (const RunList* list : {m_best->list(), m_recent}) {
        connect(list, &RunList::doubleClicked, watchButton, &QPushButton::click);
    }

    auto* layout = new QVBoxLayout(this);
    layout->addWidget(m_welcome, 1);
    layout->addWidget(m_tabs, 4);
    layout->addWidget(buttons);
    resize(roomySize.boundedTo(screen()->availableSize() - roomForFrame));
    setRuns({}, {});
}

void HighScoresDialog::setRuns(const game::RunSummaries& runs, const QStringList& refused)
{
    m_best->setRuns(runs);
    m_recent->setRuns(runs);
    m_league->setRuns(runs);
    m_refused->setFiles(refused);

    const int refusedTab = m_tabs->indexOf(m_refused);
    m_tabs->setTabText(refusedTab, tr("Re&fused files (%1)").arg(refused.size()));
    m_tabs->setTabVisible(refusedTab, !refused.isEmpty());
    m_welcome->setVisible(runs.empty());

    const bool wasEmpty = m_tabs->isHidden();
    m_tabs->setHidden(runs.empty() && refused.isEmpty());
    if (wasEmpty && !m_tabs->isHidden()) {
        startWithContent(runs);
    }
    enableButtons();
}

void HighScoresDialog::startWithContent(const game::RunSummaries& runs)
{
    QWidget* page = m_best;
    if (!m_best->list()->selectedRun()) {
        page = runs.empty() ? static_cast<QWidget*>(m_refused) : m_recent;
    }
    m_tabs->setCurrentWidget(page);
    (page == m_best ? m_best->list() : page)->setFocus();
}

QPushButton* HighScoresDialog::addRunButton(QDialogButtonBox& box, const QString& text, RunAction action)
{
    QPushButton* button = box.addButton(text, QDialogButtonBox::ActionRole);
    connect(button, &QPushButton::clicked, this, [this, action] {
        if (const auto run = selectedRun()) {
            (this->*action)(*run);
        }
    });
    m_runButtons << button;
    return button;
}

std::optional<game::RunSummary> HighScoresDialog::selectedRun() const
{
    if (m_tabs->currentWidget() == m_best) {
        return m_best->list()->selectedRun();
    }
    return m_tabs->currentWidget() == m_recent ? m_recent->selectedRun() : std::nullopt;
}

void HighScoresDialog::enableButtons()
{
    for (QPushButton* button : std::as_const(m_runButtons)) {
        button->setEnabled(selectedRun().has_value());
    }
}

void HighScoresDialog::watch(const game::RunSummary& run)
{
    accept();
    emit watchRequested(QString::fromStdString(run.path));
}

void HighScoresDialog::askForName(const game::RunSummary& run)
{
    auto* question = new QInputDialog(this);
    question->setWindowTitle(tr("Rename Run"));
    question->setLabelText(tr("&Name:"));
    question->setTextValue(QString::fromStdString(run.name));
    question->findChild<QLineEdit*>()->setMaxLength(game::maxNameLength);
    connect(question, &QInputDialog::textValueSelected, this,
            [this, path = QString::fromStdString(run.path)](const QString& name) {
                emit renameRequested(path, name);
            });
    openOnce(question);
}

void HighScoresDialog::askForDestination(const game::RunSummary& run)
{
    auto* question =
        new QFileDialog(this, tr("Export Run"), QDir::homePath(),
                        tr("Space Birds replays (*%1)").arg(QLatin1StringView(game::replaySuffix)));
    question->setAcceptMode(QFileDialog::AcceptSave);
    question->setDefaultSuffix(QLatin1StringView(game::replaySuffix));
    question->selectFile(QFileInfo(QString::fromStdString(run.path)).fileName());
    connect(question, &QFileDialog::fileSelected, this,
            [this, path = QString::fromStdString(run.path)](const QString& destination) {
                emit exportRequested(path, destination);
            });
    openOnce(question);
}

void HighScoresDialog::askToDelete(const game::RunSummary& run)
{
    QStringList lines{QString::fromStdString(run.name), categoryText(game::categoryOf(run)), resultText(run)};
    lines.removeAll(QString());
    auto* question =
        new QMessageBox(QMessageBox::Warning, tr("Delete Run"),
                        tr("Delete this run? It cannot be brought back.\n\n%1").arg(lines.join(u'\n')),
                        QMessageBox::Cancel, this);
    question->setTextFormat(Qt::PlainText);
    question->setDefaultButton(QMessageBox::Cancel);
    connect(question->addButton(tr("&Delete"), QMessageBox::DestructiveRole), &QPushButton::clicked, this,
            [this, path = QString::fromStdString(run.path)] { emit deleteRequested(path); });
    openOnce(question);
}

} // namespace ui
