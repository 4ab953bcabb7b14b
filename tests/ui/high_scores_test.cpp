#include "ui/pages/high_scores_page.h"
#include "ui/pages/popup.h"
#include "ui/run_text.h"
#include "ui/widgets/chooser.h"
#include "ui/widgets/label.h"
#include "ui/widgets/table.h"

#include <QApplication>
#include <QLineEdit>
#include <QSignalSpy>
#include <QTabBar>
#include <QTest>

using namespace Qt::StringLiterals;
using game::ModeId;
using game::Outcome;
using ui::HighScoresPage;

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

} // namespace

class HighScoresTest : public QObject {
    Q_OBJECT

    QStringList column(const QString& tableName, const QString& title) const
    {
        QStringList texts;
        for (const ui::Table* table : m_page->findChildren<ui::Table*>()) {
            const QAbstractItemModel& model = *table->model();
            for (int cell = 0;
                 table->accessibleName() == tableName && cell < model.rowCount() * model.columnCount();
                 ++cell) {
                if (model.headerData(cell / model.rowCount(), Qt::Horizontal) == title) {
                    texts << model.index(cell % model.rowCount(), cell / model.rowCount()).data().toString();
                }
            }
        }
        return texts;
    }

    bool shows(const QString& text) const
    {
        QApplication::processEvents();
        return std::ranges::any_of(m_page->findChildren<ui::Label*>(), [&](const ui::Label* label) {
            return label->isVisible() && label->textFormat() == Qt::PlainText && label->text().contains(text);
        });
    }

    void press(std::initializer_list<Qt::Key> keys) const
    {
        for (const Qt::Key key : keys) {
            QTest::keyClick(m_view->windowHandle(), key);
            QApplication::processEvents();
        }
    }

    std::unique_ptr<QWidget> m_view;
    HighScoresPage* m_page = nullptr;

private slots:
    void initTestCase() { QLocale::setDefault(QLocale::English); }

    void init()
    {
        m_view = std::make_unique<QWidget>();
        m_view->resize(640, 480);
        m_view->show();
        m_view->activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(m_view.get()));
        m_page = new HighScoresPage(m_view.get());
        m_page->setRuns(someRuns(), {});
        m_page->open();
    }
    void cleanup() { m_view.reset(); }

    void eachCategoryIsRankedApart()
    {
        const auto* choice = m_page->findChild<ui::Chooser*>();
        QCOMPARE(column(u"Best runs"_s, u"Name"_s), QStringList({awkwardName, u"Low"_s}));
        QCOMPARE(column(u"Best runs"_s, u"Result"_s), QStringList({u"90 points"_s, u"1 point"_s}));
        press({Qt::Key_Up, Qt::Key_Right});
        QCOMPARE(choice->text(), u"Classic · Assisted"_s);
        QCOMPARE(column(u"Best runs"_s, u"Name"_s), QStringList{u"Helped"_s});
        press({Qt::Key_Right});
        QCOMPARE(choice->text(), u"Campaign · Hard · Practice, stage 3 · Two players"_s);
        QCOMPARE(column(u"Best runs"_s, u"Result"_s), QStringList{u"7,000 points, cleared"_s});
        press({Qt::Key_Right});
        QCOMPARE(choice->text(), u"Classic"_s);
    }

    void recentRunsAndTheMatchRecordAreShown()
    {
        QCOMPARE(column(u"Recent runs"_s, u"Result"_s).sliced(4),
                 QStringList({u"Won 5–3"_s, u"999 points, unfinished"_s}));
        QCOMPARE(column(u"Recent runs"_s, u"Mode"_s)[2], u"Classic · Assisted"_s);
        const qsizetype normal = column(u"Match record"_s, u"Opponent"_s)
                                     .indexOf(ui::categoryText(game::categoryOf(someRuns()[4])));
        QCOMPARE(column(u"Match record"_s, u"Won"_s).value(normal), u"1"_s);
        QCOMPARE(column(u"Match record"_s, u"Won"_s).count(u"1"_s), 1);
    }

    void enterWatchesTheSelectedRunWhichSurvivesNews()
    {
        const QSignalSpy watched(m_page, &HighScoresPage::watchRequested);
        press({Qt::Key_Down, Qt::Key_Return});
        game::RunSummaries more = someRuns();
        more.insert(more.begin(), {{.setup = practice, .result = {Outcome::FinalScore, 5}},
                                   {.path = "/g", .result = {Outcome::FinalScore, 5}}});
        m_page->setRuns(more, {});
        press({Qt::Key_Return});
        QCOMPARE(watched.size(), 2);
        QVERIFY(watched[0][0] == u"/a"_s && watched[1][0] == u"/a"_s);
    }

    void theLineBelowSaysAllThatIsKnownOfARun()
    {
        QVERIFY(shows(awkwardName + u" · Classic · 90 points"_s));
        press({Qt::Key_Down});
        QVERIFY(shows(u"Low · Classic · 1 point"_s));
    }

    void renamingStartsFromTheOldName()
    {
        const QSignalSpy renamed(m_page, &HighScoresPage::renameRequested);
        press({Qt::Key_F2});
        QCOMPARE(m_page->findChild<QLineEdit*>()->text(), awkwardName);
        QTest::keyClicks(m_view->focusWidget(), QString(50, u'z'));
        press({Qt::Key_Return});
        QCOMPARE(renamed.value(0), QVariantList({u"/b"_s, QString(game::maxNameLength, u'z')}));
    }

    void deletingNeedsAClearYes()
    {
        const QSignalSpy deleted(m_page, &HighScoresPage::deleteRequested);
        const QSignalSpy left(m_page, &HighScoresPage::cancelled);
        press({Qt::Key_Delete});
        QVERIFY(shows(u"brought back.\n\n"_s + awkwardName));
        press({Qt::Key_Return, Qt::Key_Delete, Qt::Key_Escape});
        QVERIFY(deleted.isEmpty() && left.isEmpty() && !shows(u"brought back"_s));
        press({Qt::Key_Delete, Qt::Key_Right, Qt::Key_Return});
        QCOMPARE(deleted.value(0), QVariantList{u"/b"_s});
    }

    void refusedFilesAreExplained()
    {
        press({Qt::Key_PageUp});
        QCOMPARE(m_page->findChild<QTabBar*>()->currentIndex(), 2);
        m_page->setRuns(someRuns(), {u"<i>.sbreplay: The file is empty."_s});
        press({Qt::Key_PageDown});
        QVERIFY(shows(u"<i>.sbreplay: The file is empty."_s));
    }

    void theLastRunsGoingLeavesThePageWorking()
    {
        const QSignalSpy left(m_page, &HighScoresPage::cancelled);
        press({Qt::Key_Right});
        m_page->setRuns({}, {});
        press({Qt::Key_Down, Qt::Key_Down, Qt::Key_Return});
        QCOMPARE(left.size(), 1);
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
