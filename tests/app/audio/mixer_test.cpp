#include "app/audio/cues.h"
#include "game/core/random.h"
#include "ui/modes/league/sounds.h"
#include "ui/modes/mode_description.h"

#include <QTest>

using app::Mixer;
using game::EventKind;

namespace {

/// Renders until nothing sounds, and gives the left side.
QList<int> heard(Mixer& mixer)
{
    QList<int> samples;
    std::array<app::OutputSample, 100> frames;
    while (mixer.isSounding()) {
        mixer.render(frames);
        std::ranges::transform(frames, std::back_inserter(samples),
                               [](app::OutputSample frame) { return std::abs(frame.left); });
    }
    return samples;
}

app::Cue cueOf(EventKind kind)
{
    for (const game::ModeId mode : game::allModes) {
        if (const ui::SoundCue cue = ui::presentationOf(mode).soundOf({kind, game::fieldSize / 2, 1}, {mode});
            !cue.sound.empty()) {
            return app::cueFor(cue);
        }
    }
    return {};
}

} // namespace

class MixerTest : public QObject {
    Q_OBJECT

private slots:
    void everyEventHasASound()
    {
        // These only tell the picture what to draw.
        const std::array silent{EventKind::BulletCancelled, EventKind::LessonLearnt,
                                EventKind::BossPhaseStarted};
        for (int number = 0; number <= static_cast<int>(EventKind::PartnerRevived); ++number) {
            const auto kind = static_cast<EventKind>(number);
            QVERIFY2(cueOf(kind).clip.empty() == (std::ranges::count(silent, kind) > 0),
                     QByteArray::number(number));
        }
    }

    void classicsEffectsPlayWholeAtTheSpecsLevels()
    {
        for (const auto& [kind, level] : {std::pair(EventKind::ShotFired, 0.5),
                                          {EventKind::EnemyDestroyed, 0.7},
                                          {EventKind::EngineStarted, 1.0}}) {
            Mixer mixer;
            const app::Cue cue = cueOf(kind);
            mixer.play(cue);
            const QList<int> samples = heard(mixer);
            QVERIFY(std::abs(std::ranges::max(samples) / (32767 * Mixer::busGain) - level) < 0.04);
            QVERIFY(std::abs(samples.size() - cue.clip.size() / cue.pitch) < 110);
        }
    }

    void noPileOfEffectsPassesTheCeiling()
    {
        Mixer mixer;
        for (int kind = 0; kind < 200; ++kind) {
            mixer.play(cueOf(static_cast<EventKind>(kind % static_cast<int>(EventKind::StageCleared))));
        }
        const int peak = std::ranges::max(heard(mixer));
        QVERIFY(peak > 32767 * Mixer::busGain && peak <= 32767 * Mixer::ceiling);
    }

    void aPauseHoldsTheGamesSoundsButNotThePages()
    {
        Mixer mixer;
        mixer.play(cueOf(EventKind::EnemyDestroyed));
        const QList<int> whole = heard(mixer);
        mixer.play(cueOf(EventKind::EnemyDestroyed));
        mixer.setSuspended(true);
        QVERIFY(heard(mixer).isEmpty());
        mixer.playOverPause(cueOf(EventKind::ShotFired));
        QVERIFY(!heard(mixer).isEmpty());
        mixer.setSuspended(false);
        QCOMPARE(heard(mixer).size(), whole.size());
    }

    void musicComesOutWholeAndInOrder()
    {
        app::MusicQueue queue;
        game::Random random(1);
        float sent = 0;
        float received = 0;
        for (int round = 0; round < 2000; ++round) {
            for (int count = random.below(900); count > 0 && queue.size() < app::MusicQueue::capacity;
                 --count) {
                queue.push(std::array{app::MusicSample{++sent}});
            }
            if (round % 100 < 2) {
                queue.setPaused(round % 100 == 0);
            }
            std::vector frames(random.below(900), app::MusicSample{-1});
            const std::size_t due = queue.isFlowing() ? queue.size() : 0;
            queue.pop(frames);
            for (std::size_t index = 0; index < frames.size(); ++index) {
                QCOMPARE(static_cast<int>(frames[index].left),
                         index < due ? static_cast<int>(++received) : 0);
            }
        }
        QCOMPARE_GT(received, 10.0F * app::MusicQueue::capacity);
        QCOMPARE(sent - received, static_cast<float>(queue.size()));
    }

    void theStadiumLoopsUntilItIsStopped()
    {
        Mixer mixer;
        Mixer::Loops loops;
        std::ranges::transform(ui::league::matchLoops({}), loops.begin(), app::cueFor);
        mixer.setLoops(loops);
        std::vector<app::OutputSample> frames(20 * Mixer::outputRate);
        mixer.render(frames);
        mixer.setLoops({});
        const QList<int> fading = heard(mixer);
        QVERIFY(!fading.isEmpty() && fading.size() < Mixer::outputRate / 10);
    }
};

QTEST_GUILESS_MAIN(MixerTest)
#include "mixer_test.moc"
