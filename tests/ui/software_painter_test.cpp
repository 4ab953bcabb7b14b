// The software painter, held against QPainter's result for the same stamps.

#include "game/core/random.h"
#include "ui/view/art.h"
#include "ui/view/change_finder.h"
#include "ui/view/opengl_painter.h"
#include "ui/view/software/painter.h"

#include <QTest>

using namespace ui;
using game::Random;

namespace {

constexpr QRect view{0, 0, 101, 77};

/// The largest difference in any channel.
int gap(const QImage& first, const QImage& second)
{
    int largest = 0;
    for (int y = 0; y < first.height(); ++y) {
        for (int x = 0; x < first.width(); ++x) {
            const QRgb one = first.pixel(x, y);
            const QRgb other = second.pixel(x, y);
            largest =
                std::max({largest, std::abs(qRed(one) - qRed(other)), std::abs(qGreen(one) - qGreen(other)),
                          std::abs(qBlue(one) - qBlue(other)), std::abs(qAlpha(one) - qAlpha(other))});
        }
    }
    return largest;
}

template <typename Paint>
QImage painted(Paint paint, QImage::Format format = QImage::Format_RGB32)
{
    QImage image(view.size(), format);
    image.fill(QColor(30, 90, 200));
    QPainter painter(&image);
    paint(painter);
    return image;
}

QImage byQt(const Stamps& stamps)
{
    return painted([&](QPainter& painter) { paintWithOpenGl(painter, stamps); });
}

QImage byUs(software::Painter& ours, const Stamps& stamps)
{
    return painted([&](QPainter& painter) { ours.paint(painter, stamps, view.size()); });
}

/// With a clear border, and nothing around that, so that the sanitiser sees any pixel read outside it.
QPixmap spriteOf(QSize size)
{
    QImage image = transparentImage(size + QSize(2, 2));
    QPainter(&image).drawImage(1, 1, rasterised("bird-0"_art, size));
    return QPixmap::fromImage(image);
}

QRect anyPartOfView(Random& random)
{
    return QRect(random.below(60) - 20, random.below(50) - 20, 21 + random.below(120),
                 21 + random.below(90)) &
           view;
}

QPointF anyCorner(Random& random)
{
    return QPoint(random.below(130) - 40, random.below(100) - 30);
}

} // namespace

class SoftwarePainterTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase_data()
    {
        QTest::addColumn<bool>("mayUseAvx2");
        QTest::newRow("widest vectors") << true;
        QTest::newRow("any processor") << false;
    }

    void init()
    {
        QFETCH_GLOBAL(bool, mayUseAvx2);
        software::mayUseAvx2 = mayUseAvx2;
    }

    void aSpriteLooksAsQtPaintsItBothNewAndKept()
    {
        Random random(1);
        int seen = 0;
        for (int round = 0; round < 600; ++round) {
            const QPixmap sprite = spriteOf({1 + random.below(50), 1 + random.below(50)});
            Fragment fragment =
                Fragment::create(anyCorner(random) + QRectF(sprite.rect()).center(), sprite.rect());
            if (round % 3 > 0) {
                fragment.scaleX = random.between(0.3F, 3);
                fragment.scaleY = random.between(0.3F, 3);
                fragment.rotation = round % 3 == 1 ? 90 * random.below(4) : random.between(-400, 400);
            }
            // Qt fades a light after cutting the sum down to white, and OpenGL before.
            const bool isLight = round % 5 == 0;
            fragment.opacity = isLight || round % 2 == 0 ? 1 : random.between(0, 1);
            Stamps stamps;
            addStamp(stamps, isLight ? Stamp::Kind::Light : Stamp::Kind::Sprite, sprite, fragment,
                     anyPartOfView(random));

            software::Painter ours;
            const QImage first = byUs(ours, stamps);
            // Qt smooths in sixteenths of a pixel, along each of two axes.
            QCOMPARE_LE(gap(first, byQt(stamps)), keepsItsPixels(fragment) ? 3 : 34);
            QCOMPARE_LE(gap(first, byUs(ours, stamps)), 2);
            seen += gap(first, byQt({})) > 60 ? 1 : 0;
        }
        QCOMPARE_GT(seen, 200);
    }

    void aSpriteStaysInItsAreaAtAnyScaleAndInAnothersPose()
    {
        Random random(2);
        QImage solid = transparentImage({20, 9});
        QPainter(&solid).fillRect(1, 1, 18, 7, Qt::white);
        const QPixmap sprite = QPixmap::fromImage(solid);
        software::Painter ours;
        const QImage blank = byQt({});
        int seen = 0;
        for (int round = 0; round < 3000; ++round) {
            // Many of the small ones are so alike that they share a pose.
            const auto anyScale = [&] {
                return round % 10 == 0 ? std::pow(10, random.between(-3, 4)) : random.between(0.15F, 0.4F);
            };
            const QPointF centre(random.between(10, 70), random.between(5, 55));
            Stamps stamps;
            addStamp(stamps, Stamp::Kind::Sprite, sprite,
                     Fragment::create(centre, sprite.rect(), anyScale(), anyScale(), 15 * random.below(4)),
                     {13, 9, 50, 40});
            QImage image = byUs(ours, stamps);
            seen += image != blank ? 1 : 0;
            for (const Stamp& stamp : stamps) {
                QPainter(&image).drawImage(stamp.area, blank, stamp.area);
            }
            QCOMPARE(image, blank);
        }
        QCOMPARE_GT(seen, 1500);
    }

    void anUnscaledSpriteIsNeverBlurredByAnothersPose()
    {
        const QPixmap sprite = spriteOf({40, 40});
        software::Painter ours;
        Stamps stamps;
        for (const qreal scale : {1.01, 1.01, 1.0}) {
            stamps.clear();
            addStamp(stamps, Stamp::Kind::Sprite, sprite,
                     Fragment::create({50, 40}, sprite.rect(), scale, scale), view);
            byUs(ours, stamps);
        }
        QCOMPARE_LE(gap(byUs(ours, stamps), byQt(stamps)), 1);
    }

    void partsOfOnePictureAreKeptApartAndFollowItsChanges()
    {
        QPixmap sheet = pixmapOf(transparentImage({60, 30}));
        software::Painter ours;
        int degrees = 0;
        for (const QColor colour : {Qt::red, Qt::yellow}) {
            QPainter(&sheet).fillRect(2, 2, 26, 26, colour);
            QPainter(&sheet).fillRect(32, 2, 26, 26, Qt::green);
            for (const auto& [left, expected] : {std::pair(0, colour), std::pair(30, QColor(Qt::green))}) {
                Stamps stamps;
                addStamp(stamps, Stamp::Kind::Sprite, sheet,
                         Fragment::create({50, 40}, QRect(left, 0, 30, 30), 1, 1, degrees += 20), view);
                QCOMPARE(byUs(ours, stamps).pixelColor(50, 40), expected);
            }
        }
    }

    void fillsAndBackdropsLookAsQtPaintsThem()
    {
        Random random(3);
        software::Painter ours;
        for (int round = 0; round < 300; ++round) {
            QImage slope(1 + random.below(60), 1 + random.below(60), QImage::Format_RGB32);
            for (int y = 0; y < slope.height(); ++y) {
                for (int x = 0; x < slope.width(); ++x) {
                    slope.setPixel(x, y, qRgb(4 * x, 4 * y, 250));
                }
            }
            const QPixmap picture = QPixmap::fromImage(slope);
            const bool isStretched = round % 2 == 1;
            const QSizeF size =
                isStretched ? QSize(1 + random.below(150), 1 + random.below(150)) : slope.size();
            const Fragment fragment = Fragment::create(
                QRectF(anyCorner(random), size).center(), slope.rect(), size.width() / slope.width(),
                size.height() / slope.height(), 0, round % 3 == 0 ? random.between(0, 1) : 1);
            Stamps stamps;
            addStamp(stamps, Stamp::Kind::Backdrop, picture, fragment, view);
            addFill(stamps, anyPartOfView(random), withOpacity(0xFFC020, random.between(-0.5F, 1.2F)));
            // Halfway between two pixels of the picture, either is right.
            QVERIFY2(gap(byUs(ours, stamps), byQt(stamps)) <= (isStretched ? 7 : 3),
                     QByteArray::number(round));
        }
    }

    void anImageOfAnotherFormatGetsTheSamePicture()
    {
        const QPixmap sprite = spriteOf({40, 40});
        Stamps stamps;
        addFill(stamps, view, 0xFFE02040);
        addStamp(stamps, Stamp::Kind::Sprite, sprite, Fragment::create({50, 40}, sprite.rect()), view);
        software::Painter ours;
        for (const auto format : {QImage::Format_RGB16, QImage::Format_RGBX8888, QImage::Format_RGB30}) {
            const QImage image =
                painted([&](QPainter& painter) { ours.paint(painter, stamps, view.size()); }, format);
            QCOMPARE_LE(gap(image, byQt(stamps)), 8);
        }
    }

    void anyChangeToASpriteIsFound()
    {
        const QPixmap sprite = spriteOf({40, 40});
        const QPixmap other = spriteOf({40, 40});
        Stamps stamps;
        addStamp(stamps, Stamp::Kind::Sprite, sprite, Fragment::create({50, 40}, sprite.rect()), view);
        Stamp& stamp = stamps.front();
        ChangeFinder finder;
        const auto changed = [&] {
            return finder.advance(stamps, view.size(), view).contains(QPoint(50, 40));
        };
        QVERIFY(changed());
        QVERIFY(!changed());
        stamp.fragment.opacity = 0.5;
        QVERIFY(changed());
        stamp.fragment.rotation = 180;
        QVERIFY(changed());
        stamp.picture = &other;
        QVERIFY(changed());
        stamp.kind = Stamp::Kind::Light;
        QVERIFY(changed());
    }

    void aChangeIsCoveredAndStaysOnItsSideOfTheFieldsEdge()
    {
        Random random(4);
        for (int round = 0; round < 500; ++round) {
            const int left = random.below(45);
            const QRect field(left, 0, view.width() - 2 * left, view.height());
            const QRect area = anyPartOfView(random) & (round % 2 == 0 ? field : view);
            Stamps stamps;
            addFill(stamps, area, 0xFF000001);
            const QRegion changed = ChangeFinder().advance(stamps, view.size(), field);
            QCOMPARE(QRegion(area) - changed, QRegion());
            QCOMPARE(changed - (round % 2 == 0 ? field : view), QRegion());
        }
    }

    void aChangeIsFoundWhereverItIsAndOnlyThere()
    {
        constexpr QSize size{640, 480};
        constexpr QRect field{25, 0, 590, 480};
        const QRect near(10, 10, 30, 30);
        const QRect far(600, 440, 40, 40);
        const auto fills = [&](std::initializer_list<std::pair<QRect, Colour>> list) {
            Stamps stamps;
            for (const auto& [area, colour] : list) {
                addFill(stamps, area, colour);
            }
            return stamps;
        };
        const auto covers = [](const QRegion& region, const QRect& area) {
            return (QRegion(area) - region).isEmpty();
        };
        ChangeFinder finder;
        finder.advance(fills({{near, 0xFF000001}, {near, 0xFF000002}, {far, 0xFF000003}}), size, field);
        QVERIFY(
            finder.advance(fills({{near, 0xFF000001}, {near, 0xFF000002}, {far, 0xFF000003}}), size, field)
                .isEmpty());
        const QRegion swapped =
            finder.advance(fills({{near, 0xFF000002}, {near, 0xFF000001}, {far, 0xFF000003}}), size, field);
        QVERIFY(covers(swapped, near) && !swapped.intersects(far));
        const QRegion gone = finder.advance({}, size, field);
        QVERIFY(covers(gone, near) && covers(gone, far) && !gone.contains(QPoint(320, 240)));
    }
};

QTEST_MAIN(SoftwarePainterTest)
#include "software_painter_test.moc"
