// Every page, found by exploring: with each device, in both languages, at the smallest size and a wide one.

#include "tests/app/page_faults.h"
#include "ui/widgets/chooser.h"
#include "ui/widgets/notice.h"

using namespace Qt::StringLiterals;
using namespace visit;
using game::ModeId;

namespace {

/// Looks at the page with each option of each of its choosers, and leaves them as they were.
QStringList legibilityFaultsOfEveryOption(ui::Page& page)
{
    QStringList faults = legibilityFaults(page);
    for (ui::Chooser* chooser : page.findChildren<ui::Chooser*>()) {
        const int first = chooser->index();
        for (bool more = chooser->isVisible() && chooser->isEnabled(); more;
             more = chooser->index() != first) {
            chooser->click();
            faults += legibilityFaults(page);
        }
    }
    return faults;
}

} // namespace

class PagesTest : public QObject {
    Q_OBJECT

    QStringList m_foundFirst;

private slots:
    void everyPageIsLegibleAndWorks_data()
    {
        QTest::addColumn<Hand>("hand");
        QTest::addColumn<ui::Language>("language");
        QTest::addColumn<QSize>("size");
        QTest::newRow("pad") << Hand::Pad << ui::Language::Spanish << QSize(480, 380);
        QTest::newRow("keyboard") << Hand::Keyboard << ui::Language::English << QSize(854, 500);
        QTest::newRow("touch") << Hand::Touch << ui::Language::English << QSize(480, 380);
        QTest::newRow("mouse") << Hand::Mouse << ui::Language::Spanish << QSize(854, 500);
    }

    void everyPageIsLegibleAndWorks()
    {
        QFETCH(Hand, hand);
        QFETCH(ui::Language, language);
        QFETCH(QSize, size);
        // No explorer wins or loses a game by itself.
        static const QList<game::Replay> endings{
            nearlyOver({ModeId::League, game::Difficulty::Easy}, true), nearlyOver({ModeId::Daily}, false),
            nearlyOver({ModeId::Campaign, game::Difficulty::Easy, 1, game::Entry::Retry, 5}, true)};
        const Home home;
        Visit visit({.language = language, .seed = quietSeed});
        visit.resize(size);
        visit.findChild<ui::Notice*>()->setMaximumHeight(0);
        visit.setPreference([](ui::Preferences& chosen) { chosen.reducedMotion = true; });

        QStringList faults;
        Explorer explorer(visit, hand, [&](const QString& name, ui::Page& page) {
            QStringList here = hand <= Hand::Keyboard ? focusFaults(page, explorer) : reachFaults(page);
            here += legibilityFaultsOfEveryOption(page);
            faults += here.replaceInStrings(QRegularExpression(u"^"_s), name + u": "_s);
        });
        for (const game::Replay& ending : endings) {
            home.leaveUnfinished(ending);
            explorer.lookAt([&] {
                visit.runs().refresh();
                QTRY_VERIFY(!visit.runs().unfinished().empty());
                visit.continueRun();
                QTRY_VERIFY(visit.flow().gameOver->active());
                visit.awaitDisk();
            });
        }
        home.leaveUnfinished(endings.front());
        visit.runs().refresh();
        visit.awaitDisk();
        explorer.explore();

        faults.removeDuplicates();
        for (const QString& fault : std::as_const(faults)) {
            qInfo("%s", qUtf8Printable(fault));
        }
        QCOMPARE(faults.size(), 0);

        QStringList found = explorer.found();
        found.sort();
        if (m_foundFirst.isEmpty()) {
            m_foundFirst = found;
            qInfo().noquote() << found.join(u'\n');
        }
        QCOMPARE(found, m_foundFirst);
        QCOMPARE_GE(found.size(), 20);
    }
};

QTEST_MAIN(PagesTest)
#include "pages_test.moc"
