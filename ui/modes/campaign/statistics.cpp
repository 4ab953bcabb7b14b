#include "ui/modes/campaign/statistics.h"

#include "game/campaign/logbook.h"
#include "game/campaign/milestones.h"
#include "ui/modes/campaign/names.h"
#include "ui/run_text.h"
#include "ui/text.h"
#include "ui/widgets/box.h"
#include "ui/widgets/illustration.h"
#include "ui/widgets/label.h"
#include "ui/widgets/plate.h"
#include "ui/widgets/typeface.h"

#include <QPainter>

#include <map>

namespace ui::campaign {

namespace {

using game::campaign::BossPhaseId;
using game::campaign::Loss;

constexpr std::size_t mostLossesMapped = 300;

/// The field, with a glow at each loss. Where they crowd, the glows add up.
class LossMap : public QWidget {
public:
    LossMap(std::vector<Loss> losses, QWidget* parent) : QWidget(parent), m_losses(std::move(losses))
    {
        setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        QRectF field({}, QSizeF(game::fieldSize.x, game::fieldSize.y).scaled(size(), Qt::KeepAspectRatio));
        field.moveCenter(QRectF(rect()).center());
        QPainter painter(this);
        drawWell(painter, field, unitOf(*this));
        painter.setClipRect(field);
        painter.setCompositionMode(QPainter::CompositionMode_Plus);
        for (const Loss& loss : m_losses) {
            const QPointF at =
                field.topLeft() + QPointF(loss.at.x, loss.at.y) * field.width() / game::fieldSize.x;
            QRadialGradient glow(at, field.width() / 18);
            glow.setStops({{0, QColor(255, 90, 50, m_losses.size() > 40 ? 90 : 200)}, {1, Qt::transparent}});
            painter.fillRect(QRectF(at, QSizeF()) + QMarginsF(1, 1, 1, 1) * glow.radius(), glow);
        }
    }

private:
    std::vector<Loss> m_losses;
};

QString worstPlaceOf(const std::vector<Loss>& losses)
{
    std::map<std::pair<int, BossPhaseId>, int> counts;
    for (const Loss& loss : losses) {
        ++counts[{std::clamp(loss.stage, 0, game::campaign::extraStage), loss.phase}];
    }
    if (counts.empty()) {
        return Text::tr("No life lost yet");
    }
    const auto [place, count] =
        *std::ranges::max_element(counts, {}, [](const auto& entry) { return entry.second; });
    return Text::tr("You fall most in %1 (%2 of %3)")
        .arg(place.second == BossPhaseId::Unnamed ? stageName(place.first) : phaseName(place.second))
        .arg(count)
        .arg(losses.size());
}

} // namespace

void addLosses(Box& box, std::span<const game::RunSummary* const> runs)
{
    std::vector<Loss> losses;
    for (auto run = runs.begin(); run != runs.end() && losses.size() < mostLossesMapped; ++run) {
        std::ranges::copy(game::campaign::Logbook::from((*run)->facts).losses, std::back_inserter(losses));
    }
    box.addLabel([losses] { return worstPlaceOf(losses); }, {15, colour::cyan, true});
    box.add(new LossMap(losses, &box), 1);
}

void addClearMarks(Box& box, const game::Progress& progress, qreal markSize)
{
    using namespace game::campaign;
    Box& columns = box.addRow().setGap(4);
    const auto addColumn = [&](const Wording& title) -> Box& {
        Box& column = columns.addColumn(1).setGap(0);
        column.addLabel(title, {14, colour::pale}).setWordWrap(false);
        return column;
    };
    Box& birds = addColumn([] { return Text::tr("Cleared"); });
    for (int bird = 0; bird < birdKindCount; ++bird) {
        birds.addPicture(birdPortrait(static_cast<BirdKind>(bird)), {markSize, markSize});
    }
    for (const game::Difficulty level : game::allDifficulties) {
        Box& column = addColumn([level] { return difficultyName(level); });
        for (int number = 0; number < birdKindCount; ++number) {
            const auto bird = static_cast<BirdKind>(number);
            const bool cleared = progress.contains(clearMilestone(Route::Stages, bird, level));
            Illustration& mark =
                column.addPicture(cleared ? "clear-mark"_art : "clear-mark-empty"_art, {markSize, markSize});
            Box::keepWorded(mark, [&mark, cleared, bird, level] {
                mark.setAccessibleName(
                    (cleared ? Text::tr("%1 on %2: cleared") : Text::tr("%1 on %2: not cleared"))
                        .arg(birdName(bird), difficultyName(level)));
            });
        }
    }
}

} // namespace ui::campaign
