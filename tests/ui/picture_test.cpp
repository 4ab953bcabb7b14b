// Flashes and contrast, measured on rendered frames.

#include "game/campaign/shooter.h"
#include "game/run/mode_description.h"
#include "game/run/session.h"
#include "tests/game/inputs.h"
#include "tests/ui/luminance.h"
#include "ui/modes/campaign/sprites.h"
#include "ui/modes/mode_description.h"
#include "ui/view/art.h"
#include "ui/view/effects.h"
#include "ui/view/scene_painter.h"

#include <QPainter>
#include <QTest>
#include <set>

using namespace game;

namespace {

constexpr QSize smallView{320, 240};

QImage drawingIn(const QString& path)
{
    QImage image = ui::transparentImage({48, 48});
    QPainter painter(&image);
    QSvgRenderer(path).render(&painter);
    return image;
}

/// Renders a game's frames, and follows the mean luminance of each ninth of the picture. A ninth is about
/// the 10 degrees of view over which WCAG 2.3.1 judges a flash.
struct Camera {
    static constexpr int ninths = 9;

    explicit Camera(const Setup& setup = {}) : picture(ui::presentationOf(setup.mode).makePicture(setup)) {}

    QImage render(const ui::Frame& frame, QSize size = smallView)
    {
        QImage image(size, QImage::Format_RGB32);
        QPainter canvas(&image);
        painter.paint(canvas, size, frame);
        return image;
    }

    void film(const Mode& mode, const Events& events)
    {
        effects.step(events);
        ui::Frame frame;
        picture->follow(mode, events);
        picture->draw(frame, mode, {});
        effects.draw(frame, 1, {});
        const QImage image = render(frame);
        std::array<double, ninths> means{};
        for (int y = 0; y < image.height(); ++y) {
            for (int x = 0; x < image.width(); ++x) {
                means[y * 3 / image.height() * 3 + x * 3 / image.width()] +=
                    luminanceOf(image.pixel(x, y)) * ninths / (image.width() * image.height());
            }
        }
        frames.push_back(means);
        flashes.push_back(frame.flash > 0);
    }

    /// The most by which any ninth's luminance changes within a sixth of a second.
    double widestSwing() const
    {
        double widest = 0;
        for (std::size_t now = 0; now < frames.size(); ++now) {
            for (std::size_t then = now - std::min<std::size_t>(now, 10); then < now; ++then) {
                for (int part = 0; part < ninths; ++part) {
                    widest = std::max(widest, std::abs(frames[now][part] - frames[then][part]));
                }
            }
        }
        return widest;
    }

    /// The most flashes, each a rise and a fall of 10%, that any ninth shows within one second.
    int mostFlashesASecond() const
    {
        int most = 0;
        for (int part = 0; part < ninths; ++part) {
            QList<std::size_t> turns;
            double extreme = frames.front()[part];
            double way = 1;
            for (std::size_t now = 0; now < frames.size(); ++now) {
                const double change = (frames[now][part] - extreme) * way;
                if (change >= 0.1) {
                    turns << now;
                    way = -way;
                }
                extreme = change >= 0.1 || change < 0 ? frames[now][part] : extreme;
                turns.removeIf([now](std::size_t then) { return now - then >= ticksPerSecond; });
                most = std::max(most, static_cast<int>(turns.size() + 1) / 2);
            }
        }
        return most;
    }

    std::unique_ptr<ui::GamePicture> picture;
    ui::ScenePainter painter;
    ui::Effects effects;
    std::vector<std::array<double, ninths>> frames;
    QList<bool> flashes;
};

} // namespace

class PictureTest : public QObject {
    Q_OBJECT

private slots:
    void theMeterNoticesAHarmfulFlash()
    {
        Camera camera;
        for (int frame = 0; frame < 60; ++frame) {
            camera.frames.push_back({frame % 15 > 9 ? 0.12 : 0.01});
        }
        QCOMPARE_GT(camera.mostFlashesASecond(), 3);
    }

    void theShotFlashLastsATenthOfASecondAndStaysUnderTenPercent()
    {
        Mode mode = startGame({});
        Camera camera;
        for (int tick = 0; tick < 36; ++tick) {
            camera.film(mode, hold(mode, holding(Button::Fire)));
        }
        QCOMPARE(camera.flashes.count(true), 2 * 6);
        QCOMPARE_GT(camera.widestSwing(), 0.02);
        QCOMPARE_LT(camera.widestSwing(), 0.1);
    }

    void bombsAndBossDeathsDoNotFlash()
    {
        for (int stage = 0; stage < campaign::stageCount; ++stage) {
            Mode mode = startGame({ModeId::Campaign, Difficulty::Hard, 1, Entry::Practice, stage});
            Pilot pilot = pilotFor({ModeId::Campaign}, 0);
            Camera camera({ModeId::Campaign});
            Events all;
            for (int tick = 0; !mode.result().over(); ++tick) {
                const auto status = mode.as<campaign::Shooter>().status();
                const bool finale =
                    status.boss ? status.boss->health < 0.08F : status.phase == campaign::Phase::Tally;
                Input input = pilot(mode);
                input.hold(Button::Bomb, finale && tick % 8 == 0);
                const Events events = hold(mode, input);
                if (finale) {
                    camera.film(mode, events);
                    all.insert(all.end(), events.begin(), events.end());
                }
            }
            QVERIFY(countOf(all, EventKind::BombDropped) > 0 && countOf(all, EventKind::BossDestroyed) == 1);
            QCOMPARE_LE(camera.mostFlashesASecond(), 3);
        }
    }

    void everyShotStandsOutFromEveryBackdrop()
    {
        const QDir art(QStringLiteral(":/ui/art"));
        const QStringList shots = art.entryList({QStringLiteral("bullet-*"), QStringLiteral("shot*")});
        QCOMPARE(shots.size(), 8);
        Camera camera;
        for (int stage = 0; stage < campaign::stageCount; ++stage) {
            // All but the stars, which are far smaller than a shot.
            const double brightest = percentile(
                luminancesOf(camera.render({{ui::campaign::skyOf(stage).backdrop}}, {640, 480})), 99.8);
            for (const QString& shot : shots) {
                const double body = percentile(luminancesOf(drawingIn(art.filePath(shot)), 255), 75);
                QVERIFY2(contrastOf(body, brightest) >= 3, qPrintable(shot + u' ' + QString::number(stage)));
            }
        }
    }
};

QTEST_MAIN(PictureTest)
#include "picture_test.moc"
