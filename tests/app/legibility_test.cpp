// Every page's text, in both languages and at the smallest and a large size.

#include "tests/app/visit.h"
#include "tests/ui/luminance.h"
#include "ui/widgets/label.h"

#include <QLabel>

using namespace Qt::StringLiterals;
using namespace visit;
using game::ModeId;

namespace {

/// What is wrong with the text that is showing.
QStringList faultsIn(const Visit& visit)
{
    QStringList faults;
    settle();
    const qreal scale = ui::FieldGeometry(visit.view()->size()).scale();
    for (QWidget* widget : visit.view()->findChildren<QWidget*>()) {
        const QString text = widget->property("text").toString();
        auto* label = qobject_cast<QLabel*>(widget);
        const bool isIcon = !label && widget->width() < 40 * scale;
        if (!widget->isVisible() || text.isEmpty() || isIcon) {
            continue;
        }
        if (const auto* styled = qobject_cast<ui::Label*>(widget)) {
            if (styled->textSize(widget->width()).height() > widget->height()) {
                faults << u"clipped: "_s + text;
            }
            continue;
        }
        const int flags = label ? label->alignment() | Qt::TextWordWrap : int{Qt::AlignCenter};
        const QRect needed = widget->fontMetrics().boundingRect(widget->rect(), flags, text);
        if (needed.width() > widget->width() || needed.height() > widget->height() + 1) {
            faults << u"clipped: "_s + text;
        }
        if (widget->font().pixelSize() < qRound(14 * scale)) {
            faults << u"small: "_s + text;
        }
        if (label) {
            label->hide();
            const QImage behind =
                visit.view()->grab(needed.translated(label->mapTo(visit.view(), QPoint()))).toImage();
            label->show();
            const double ink = luminanceOf(label->palette().color(QPalette::WindowText).rgb());
            if (contrastOf(ink, percentile(luminancesOf(behind), 99)) < 4.5) {
                faults << u"faint: "_s + text;
            }
        }
    }
    return faults;
}

} // namespace

class LegibilityTest : public QObject {
    Q_OBJECT

private slots:
    void everyPage_data()
    {
        QTest::addColumn<ui::Language>("language");
        QTest::addColumn<QSize>("size");
        for (const QSize size : {QSize(480, 360), QSize(1280, 720)}) {
            QTest::addRow("English %d", size.width()) << ui::Language::English << size;
            QTest::addRow("Spanish %d", size.width()) << ui::Language::Spanish << size;
        }
    }

    void everyPage()
    {
        QFETCH(ui::Language, language);
        QFETCH(QSize, size);
        static const QList<game::Replay> endings{
            nearlyOver({ModeId::League, game::Difficulty::Easy}, true),
            nearlyOver({.mode = ModeId::League, .players = 2}, true), nearlyOver({ModeId::Daily}, false),
            nearlyOver({ModeId::Campaign, game::Difficulty::Easy, 1, game::Entry::Retry, 5}, true)};
        const Home home;
        Visit visit({.language = language});
        visit.resize(size);
        visit.setPreference([](ui::Preferences& chosen) { chosen.reducedMotion = true; });
        visit.findChild<ui::Notice*>()->setMaximumHeight(0);
        visit.settings().setSetup({ModeId::Campaign, game::Difficulty::Expert, 2, game::Entry::Practice, 1});
        QStringList faults;
        const auto look = [&](std::initializer_list<Qt::Key> keys) {
            for (const Qt::Key key : keys) {
                visit.tap(key);
                faults += faultsIn(visit);
            }
        };
        for (const ModeId mode : game::allModes) {
            look({Qt::Key_Return});
            if (mode != ModeId::Classic) {
                look({Qt::Key_Return});
            }
            look({Qt::Key_Return, Qt::Key_P, Qt::Key_Down, Qt::Key_Down, Qt::Key_Return, Qt::Key_Return,
                  Qt::Key_Right});
        }
        look({Qt::Key_Down, Qt::Key_Return});
        QCOMPARE(visit.state(), "Credits");
        for (const game::Replay& ending : endings) {
            look({Qt::Key_Return});
            home.leaveUnfinished(ending);
            visit.runs().refresh();
            QTRY_VERIFY(!visit.runs().unfinished().empty());
            visit.continueRun();
            QTRY_VERIFY(visit.flow().gameOver->active());
            faults += faultsIn(visit);
        }
        faults.removeDuplicates();
        QVERIFY2(faults.isEmpty(), qPrintable(faults.join(u'\n')));
    }
};

QTEST_MAIN(LegibilityTest)
#include "legibility_test.moc"
