#include "ui/pages/replay_page.h"

#include "ui/device.h"
#include "ui/pages/seek_bar.h"
#include "ui/run_text.h"
#include "ui/widgets/chooser.h"
#include "ui/widgets/focus.h"
#include "ui/widgets/label.h"
#include "ui/widgets/page_host.h"
#include "ui/widgets/typeface.h"

#include <QKeyEvent>
#include <QPainter>

namespace ui {
namespace {

using namespace Qt::StringLiterals;

constexpr std::array speeds{0.25, 0.5, 1.0, 2.0, 4.0, 8.0};
constexpr qreal barHeight = 66;
constexpr int normalSpeed = 2;
constexpr int skipTicks = game::ticksIn(5);

} // namespace

ReplayPage::ReplayPage(int ticks, ReplayMarks marks, Wording caption, QWidget* view)
    : Page(view), m_bar(new Box(Qt::Vertical, this)), m_seekBar(new SeekBar(ticks, std::move(marks), m_bar))
{
    m_bar->setPadding(8, 3).setGap(1).layout()->setSizeConstraint(QLayout::SetNoConstraint);
    m_bar->add(m_seekBar);
    keepWorded([this] { m_seekBar->setAccessibleName(tr("Position")); });
    connect(m_seekBar, &QSlider::valueChanged, this, &ReplayPage::seekRequested);

    Box& row = m_bar->addRow().setGap(4);
    row.addIconButton(
        "button-previous"_art, [] { return tr("Previous mark (PAGE UP)"); }, [this] { jump(-1); });
    m_play = &row.addIconButton(
        "button-pause"_art, [this] { return m_playing ? tr("Pause (SPACE)") : tr("Play (SPACE)"); },
        [this] { emit playToggled(); });
    row.addIconButton(
        "button-next"_art, [] { return tr("Next mark (PAGE DOWN)"); }, [this] { jump(1); });
    row.addIconButton(
        "button-step"_art, [] { return tr("Single step (.)"); }, [this] { emit stepRequested(); });
    addSpeeds(row);
    row.addLabel(std::move(caption), {14, colour::cyan, true}, 1).elide();
    m_clock = &row.addLabel([this] { return clock(); }, {14, colour::white, true});
    m_clock->setWordWrap(false);
    row.addIconButton(
        "button-take-over"_art, [] { return tr("Take over here (T, or Y on a pad)"); },
        [this] { emit takeOverRequested(); });
    row.addIconButton(
        "button-close"_art, [] { return tr("Close (ESC)"); }, [this] { emit cancelled(); });
}

ReplayPage::~ReplayPage()
{
    ReplayPage::setVisible(false);
}

void ReplayPage::setPosition(int tick)
{
    const QSignalBlocker blocker(m_seekBar);
    m_seekBar->setValue(tick);
    m_clock->setText(clock());
}

void ReplayPage::setPlaying(bool playing)
{
    m_playing = playing;
    m_play->setArt(playing ? "button-pause"_art : "button-play"_art);
    reword();
}

double ReplayPage::speed() const
{
    return speeds[m_speed->index()];
}

void ReplayPage::fitToView()
{
    Page::fitToView();
    const int tall = qRound(barHeight * FieldGeometry(size()).scale());
    m_bar->setGeometry(0, height() - tall, width(), tall);
    parentWidget()->setContentsMargins(0, 0, 0, isVisible() ? tall : 0);
}

void ReplayPage::setVisible(bool visible)
{
    Page::setVisible(visible);
    fitToView();
}

void ReplayPage::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.fillRect(m_bar->geometry(), colour::bar);
    painter.fillRect(0, m_bar->y(), width(), scaled(*this, 1.5), colour::edge);
}

bool ReplayPage::event(QEvent* event)
{
    if (auto* press = DevicePressEvent::from(event);
        press && (press->button() == PadButton::Y || press->button() == numberedButton(4))) {
        press->accept();
        emit takeOverRequested();
        return true;
    }
    return Page::event(event);
}

void ReplayPage::keyPressEvent(QKeyEvent* event)
{
    const int key = event->key();
    const QPoint way = directionOf(key);
    // A pad has no "." key, so its Right steps a paused replay instead.
    if (key == Qt::Key_Period || (key == Qt::Key_Right && !m_playing && isFromPad(*event))) {
        emit stepRequested();
    } else if (key == Qt::Key_T) {
        emit takeOverRequested();
    } else if (way.x() != 0) {
        emit seekRequested(m_seekBar->value() + way.x() * skipTicks);
    } else if (way.y() != 0) {
        m_speed->setIndex(m_speed->index() - way.y());
        emit speedChanged();
    } else if (key == Qt::Key_Home || key == Qt::Key_End) {
        emit seekRequested(key == Qt::Key_Home ? 0 : m_seekBar->maximum());
    } else if (key == Qt::Key_PageUp || key == Qt::Key_PageDown) {
        jump(key == Qt::Key_PageUp ? -1 : 1);
    } else {
        Page::keyPressEvent(event);
    }
}

void ReplayPage::addSpeeds(Box& row)
{
    m_speed = &row.add(new Chooser(&row));
    m_speed->setOptions({u"¼×"_s, u"½×"_s, u"1×"_s, u"2×"_s, u"4×"_s, u"8×"_s});
    m_speed->setIndex(normalSpeed);
    m_speed->setSize({84, 30}).setFocusPolicy(Qt::NoFocus);
    keepWorded([this] { m_speed->setAccessibleName(tr("Speed: %1").arg(m_speed->text())); });
    connect(m_speed, &Chooser::chosen, this, &ReplayPage::speedChanged);
    connect(this, &ReplayPage::speedChanged, this, &Page::reword);
}

void ReplayPage::jump(int direction)
{
    const auto landing = jumpFrom(m_seekBar->marks(), m_seekBar->value(), direction);
    if (landing || direction < 0) {
        emit seekRequested(landing.value_or(0));
    } else {
        giveFeedback(*this, Feedback::Refusal);
    }
}

QString ReplayPage::clock() const
{
    return u"%1 / %2"_s.arg(durationText(m_seekBar->value()), durationText(m_seekBar->maximum()));
}

} // namespace ui
