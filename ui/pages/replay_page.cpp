#include "ui/pages/replay_page.h"

#include "ui/run_text.h"
#include "ui/widgets/chooser.h"

#include <QKeyEvent>
#include <QLabel>
#include <QProxyStyle>
#include <QSlider>

namespace ui {
namespace {

using namespace Qt::StringLiterals;

constexpr std::array speeds{0.25, 0.5, 1.0, 2.0, 4.0, 8.0};
constexpr int normalSpeed = 2;
constexpr std::chrono::seconds idleTime{3};
constexpr int skipTicks = game::ticksIn(5);

/// Makes a click on a slider's groove go straight there.
class JumpingStyle : public QProxyStyle {
public:
    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* extra) const override
    {
        return hint == SH_Slider_AbsoluteSetButtons ? static_cast<int>(Qt::LeftButton)
                                                    : QProxyStyle::styleHint(hint, option, widget, extra);
    }
};

} // namespace

ReplayPage::ReplayPage(int ticks, Wording caption, QWidget* view) : Page(view, Confirm::EnterOrSpace)
{
    addPlate({2, 422, 636, 56});
    addLabel({12, 425, 616, 20}, {14, colour::cyan, true}, std::move(caption))->setWordWrap(false);

    m_play = addIconButton({10, 446, 28, 28}, "button-pause"_art,
                           [this] { return m_playing ? tr("Pause (SPACE)") : tr("Play (SPACE)"); });
    connect(m_play, &Button::clicked, this, &ReplayPage::playToggled);
    connect(addIconButton({42, 446, 28, 28}, "button-step"_art, [] { return tr("Single step (.)"); }),
            &Button::clicked, this, &ReplayPage::stepRequested);
    connect(addIconButton({602, 446, 28, 28}, "button-close"_art, [] { return tr("Close (ESC)"); }),
            &Button::clicked, this, &Page::cancelled);
    addSpeeds();
    addSeekBar(ticks);
    m_clock = addLabel({456, 446, 142, 28}, {}, [this] { return clock(); });

    // A mask hides the controls and leaves the keyboard with the page.
    m_idle.setSingleShot(true);
    m_idle.callOnTimeout(this, [this] { setMask(QRect(-1, -1, 1, 1)); });
    setMouseTracking(true);
    const auto controls = findChildren<QWidget*>();
    for (QWidget* control : controls) {
        control->setMouseTracking(true);
        control->installEventFilter(this);
    }
}

void ReplayPage::setPosition(int tick)
{
    const QSignalBlocker notASeek(m_seekBar);
    m_seekBar->setValue(tick);
    m_clock->setText(clock());
}

void ReplayPage::setPlaying(bool playing)
{
    m_playing = playing;
    m_play->setArt(playing ? "button-pause"_art : "button-play"_art);
    reword();
    showControls();
}

double ReplayPage::speed() const
{
    return speeds[m_speed->index()];
}

bool ReplayPage::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() == QEvent::MouseMove || event->type() == QEvent::MouseButtonPress) {
        showControls();
    }
    return Page::eventFilter(watched, event);
}

void ReplayPage::showControls()
{
    clearMask();
    m_playing ? m_idle.start(idleTime) : m_idle.stop();
}

void ReplayPage::keyPressEvent(QKeyEvent* event)
{
    showControls();
    switch (event->key()) {
    case Qt::Key_Left:
    case Qt::Key_Right:
        emit seekRequested(m_seekBar->value() + (event->key() == Qt::Key_Left ? -skipTicks : skipTicks));
        break;
    case Qt::Key_Home:
    case Qt::Key_End:
        emit seekRequested(event->key() == Qt::Key_Home ? 0 : m_seekBar->maximum());
        break;
    case Qt::Key_Up:
    case Qt::Key_Down:
        m_speed->setIndex(m_speed->index() + (event->key() == Qt::Key_Up ? 1 : -1));
        emit speedChanged();
        break;
    case Qt::Key_Period:
        emit stepRequested();
        break;
    default:
        Page::keyPressEvent(event);
    }
}

void ReplayPage::addSeekBar(int ticks)
{
    m_seekBar = new QSlider(Qt::Horizontal, this);
    m_seekBar->setRange(0, ticks);
    m_seekBar->setFocusPolicy(Qt::NoFocus);
    auto* style = new JumpingStyle;
    style->setParent(this);
    m_seekBar->setStyle(style);
    place(m_seekBar, {166, 446, 286, 28});
    keepWorded([this] { m_seekBar->setAccessibleName(tr("Position")); });
    connect(m_seekBar, &QSlider::valueChanged, this, &ReplayPage::seekRequested);
}

void ReplayPage::addSpeeds()
{
    m_speed = new Chooser(normalSpeed, this);
    m_speed->setOptions({u"¼×"_s, u"½×"_s, u"1×"_s, u"2×"_s, u"4×"_s, u"8×"_s});
    m_speed->setFocusPolicy(Qt::NoFocus);
    place(m_speed, {76, 446, 82, 28});
    keepWorded([this] { m_speed->setAccessibleName(tr("Speed")); });
    connect(m_speed, &Chooser::chosen, this, &ReplayPage::speedChanged);
}

QString ReplayPage::clock() const
{
    return u"%1 / %2"_s.arg(durationText(m_seekBar->value()), durationText(m_seekBar->maximum()));
}

} // namespace ui
