#include "ui/pages/scores/high_scores_dialog.h"
#include "ui/run_text.h"

#include <QComboBox>
#include <QFileDialog>
#include <QInputDialog>
#include <QLabel>
#include <QMessageBox>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QSettings>
#include <QSignalSpy>
#include <QTabWidget>
#include <QTableView>
#include <QTemporaryDir>
#include <QTest>
#include <QTextDocumentFragment>

using namespace Qt::StringLiterals;
using game::ModeId;
using game::Outcome;
using ui::HighScoresDialog;

namespace {

const QString awkwardName = u"<b>Ñu</b> %1 ../x"_s;
const game::Setup practice{ModeId::Campaign, game::Difficulty::Hard, 2, game::Entry::Practice, 2};

/// The newest first.
game::RunSummaries someRuns()
{
    return {{"/a", "Low", {}, {}, {Outcome::FinalScore, 1}},
            {"/b", awkwardName.toStdString(), {}, {}, {Outcome::FinalScore, 90}},
            {"/c", "Helped", {}, {}, {Outcome::FinalScore, 500}, 0, {.slowed = true}},
            {"/d", "Pair", {}, practice, {Outcome::PlayerWins, 7000}},
            {"/e", "Striker", {}, {ModeId::League}, {Outcome::PlayerWins, 5, 3}, 600},
            {"/f", "Gone", {}, {}, {Outcome::Undecided, 999}}};
}

QStringList column(const QTableView* table, int column)
{
    QStringList texts;
    for (int row = 0; row < table->model()->rowCount(); ++row) {
        texts << table->model()->index(row, column).data().toString();
    }
    return texts;
}

} // namespace

class HighScoresTest : public QObject {
    Q_OBJECT

    enum Column { Mode = 1, Name, Result };

    template <typename Widget>
    Widget* named(const QString& name) const
    {
        const auto all = m_dialog->findChildren<Widget*>();
        const auto found = std::ranges::find_if(all, [&](const Widget* widget) {
            return widget->accessibleName() == name || widget->property("text") == name;
        });
        return found != all.end() ? *found : nullptr;
    }
    void press(Qt::Key key) { QTest::keyClick(m_dialog->focusWidget(), key); }

    QTemporaryDir m_settings;
    std::unique_ptr<HighScoresDialog> m_dialog;

private slots:
    // A file dialog remembers its folders in the user's settings.
    void initTestCase()
    {
        QSettings::setPath(QSettings::NativeFormat, QSettings::UserScope, m_settings.path());
    }

    void init()
    {
        m_dialog = std::make_unique<HighScoresDialog>();
        m_dialog->setRuns(someRuns(), {});
        m_dialog->open();
        m_dialog->activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(m_dialog.get()));
    }
    void cleanup() { m_dialog.reset(); }

    void eachCategoryIsRankedApart()
    {
        auto* choice = named<QComboBox>(u"Ranking"_s);
        const auto* best = named<QTableView>(u"Best runs"_s);
        QCOMPARE(choice->count(), 3);
        QCOMPARE(column(best, Name), QStringList({awkwardName, u"Low"_s}));
        QCOMPARE(column(best, Result), QStringList({u"90 points"_s, u"1 point"_s}));
        QTest::keyClick(choice, Qt::Key_Down);
        QCOMPARE(choice->currentText(), u"Classic · Assisted"_s);
        QCOMPARE(column(best, Name), QStringList{u"Helped"_s});
        QTest::keyClick(choice, Qt::Key_Down);
        QCOMPARE(choice->currentText(), u"Campaign · Hard · Practice, stage 3 · Two players"_s);
        QCOMPARE(column(best, Result), QStringList{u"7000 points, cleared"_s});
    }

    void recentRunsAndTheLeagueRecordAreShown()
    {
        const auto* recent = named<QTableView>(u"Recent runs"_s);
        QCOMPARE(column(recent, Result).sliced(4), QStringList({u"Won 5–3"_s, u"999 points, unfinished"_s}));
        QCOMPARE(column(recent, Mode)[2], u"Classic · Assisted"_s);
        QCOMPARE(column(named<QTableView>(u"League record"_s), 1), QStringList({u"0"_s, u"1"_s, u"0"_s}));
    }

    void enterWatchesTheSelectedRun()
    {
        const QSignalSpy watched(m_dialog.get(), &HighScoresDialog::watchRequested);
        press(Qt::Key_Down);
        press(Qt::Key_Return);
        QCOMPARE(watched.size(), 1);
        QCOMPARE(watched[0][0], u"/a"_s);
        QVERIFY(m_dialog->isHidden());
    }

    void theSelectionSurvivesNews()
    {
        const QSignalSpy watched(m_dialog.get(), &HighScoresDialog::watchRequested);
        press(Qt::Key_Down);
        game::RunSummaries more = someRuns();
        more.insert(more.begin(), {{.setup = practice, .result = {Outcome::FinalScore, 5}},
                                   {.path = "/g", .result = {Outcome::FinalScore, 5}}});
        m_dialog->setRuns(more, {});
        named<QPushButton>(u"&Watch"_s)->click();
        QCOMPARE(watched.value(0), QVariantList{u"/a"_s});
    }

    void renamingStartsFromTheOldName()
    {
        const QSignalSpy renamed(m_dialog.get(), &HighScoresDialog::renameRequested);
        press(Qt::Key_F2);
        auto* question = m_dialog->findChild<QInputDialog*>();
        QCOMPARE(question->textValue(), awkwardName);
        QTest::keyClicks(question->focusWidget(), QString(50, u'z'));
        QTest::keyClick(question->focusWidget(), Qt::Key_Return);
        QCOMPARE(renamed.value(0), QVariantList({u"/b"_s, QString(game::maxNameLength, u'z')}));
    }

    void anExportGetsTheSuffix()
    {
        const QSignalSpy exported(m_dialog.get(), &HighScoresDialog::exportRequested);
        const QTemporaryDir folder;
        named<QPushButton>(u"&Export…"_s)->click();
        auto* question = m_dialog->findChild<QFileDialog*>();
        question->setDirectory(folder.path());
        QTest::keyClick(question->focusWidget(), Qt::Key_A, Qt::ControlModifier);
        QTest::keyClicks(question->focusWidget(), u"mine"_s);
        QTest::keyClick(question->focusWidget(), Qt::Key_Return);
        QCOMPARE(exported.value(0), QVariantList({u"/b"_s, folder.filePath(u"mine.sbreplay"_s)}));
    }

    void deletingNeedsAClearYes()
    {
        const QSignalSpy deleted(m_dialog.get(), &HighScoresDialog::deleteRequested);
        press(Qt::Key_Delete);
        const QPointer<QMessageBox> question = m_dialog->findChild<QMessageBox*>();
        QCOMPARE(question->textFormat(), Qt::PlainText);
        QVERIFY(question->text().contains(awkwardName));
        QTest::keyClick(question, Qt::Key_Return);
        QTRY_VERIFY(!question);
        QCOMPARE(deleted.size(), 0);
        named<QPushButton>(u"&Delete…"_s)->click();
        named<QPushButton>(u"&Delete"_s)->click();
        QCOMPARE(deleted.value(0), QVariantList{u"/b"_s});
    }

    void aToolTipShowsTheNameAsTyped()
    {
        const QString tip =
            named<QTableView>(u"Best runs"_s)->model()->index(0, Name).data(Qt::ToolTipRole).toString();
        QVERIFY(Qt::mightBeRichText(tip));
        QVERIFY(QTextDocumentFragment::fromHtml(tip).toPlainText().startsWith(awkwardName));
    }

    void refusedFilesAreExplained()
    {
        const auto* tabs = m_dialog->findChild<QTabWidget*>();
        QVERIFY(!tabs->isTabVisible(3));
        m_dialog->setRuns(someRuns(), {u"<i>.sbreplay\nThe file is empty."_s});
        QVERIFY(tabs->isTabVisible(3));
        QVERIFY(named<QPlainTextEdit>(u"Refused files"_s)
                    ->toPlainText()
                    .endsWith(u"<i>.sbreplay\nThe file is empty."));
    }

    void withNoRunsThereIsOnlyAWelcome()
    {
        m_dialog->setRuns({}, {});
        QVERIFY(m_dialog->findChild<QTabWidget*>()->isHidden());
        QVERIFY(m_dialog->findChild<QLabel*>(QString(), Qt::FindDirectChildrenOnly)->isVisible());
        QVERIFY(!named<QPushButton>(u"&Watch"_s)->isEnabled());
        m_dialog->setRuns({someRuns().at(4), someRuns().at(5)}, {});
        QCOMPARE(m_dialog->focusWidget(), named<QTableView>(u"Recent runs"_s));
    }

    void matchesAndLengthsAreWorded()
    {
        const game::Setup pair{.mode = ModeId::League, .players = 2};
        QCOMPARE(ui::resultText({.setup = {ModeId::League}, .result = {Outcome::CpuWins, 2, 1}}),
                 u"Lost 2–1"_s);
        QCOMPARE(ui::resultText({.setup = pair, .result = {Outcome::PlayerWins, 2, 5}}), u"Pig won 2–5"_s);
        QCOMPARE(ui::resultText({.setup = pair, .result = {Outcome::FinalScore, 1, 1}}), u"Drawn 1–1"_s);
        QCOMPARE(ui::durationText(game::ticksIn(125.9)), u"2:05"_s);
        QCOMPARE(ui::durationText(game::ticksIn(3725)), u"1:02:05"_s);
    }
};

QTEST_MAIN(HighScoresTest)
#include "high_scores_test.moc"
