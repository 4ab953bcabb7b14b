"""The sound effects. Each is rendered to the same peak, and app/audio/cues.cpp sets its level in the game."""

from synth import (SAW, SQUARE, TRIANGLE, Signal, after, bell, driven, glide, held, mix, noise, path, run,
                   struck, sweep, tone, wobble)


def thump(seconds: float, high: float, low: float) -> Signal:
    return struck(tone(glide(seconds, high, low, low * 0.8), [1, 0.25]))


def blast(seconds: float, pitch: float) -> Signal:
    rubble = struck(sweep(seconds, pitch * 14, pitch * 5, pitch * 2, pitch), fall=3)
    return driven(mix(rubble, thump(seconds * 0.7, pitch * 1.6, pitch * 0.5)), 1.6)


def crowd(seconds: float) -> Signal:
    """Bands at the formants of "ah" and "oh". Each swells a whole number of times, so the sound loops."""
    bands = [(330, 0.7, 1), (520, 0.8, 2), (780, 1, 3), (1150, 0.7, 5), (2600, 0.2, 7)]
    return mix(*(level * wobble(noise(seconds, hertz, 0.4), swells / seconds, 0.3)
                 for hertz, level, swells in bands))


def horn(seconds: float, *pitches: float) -> Signal:
    return held(mix(*(tone(glide(seconds, pitch), SAW) for pitch in pitches)), 0.02, 0.12) / len(pitches)


OINK = held(tone(wobble(glide(0.16, 330, 520, 260), 45, 0.08), [0.5, 0.8, 1, 0.6, 0.3]), 0.01, 0.08)
SQUAWK = struck(tone(wobble(glide(0.45, 900, 1300, 700, 380), 28, 0.06), SAW[:6]), fall=1.5)

EFFECTS: dict[str, Signal] = {
    # Classic
    "engine-start": mix(
        held(wobble(tone(glide(1.1, 55, 130, 190, 210), SAW), 27, 0.3), 0.01, 0.6) * 0.6,
        held(sweep(1.1, 300, 900, 2200), 0.01, 0.8) * 0.7,
        thump(0.25, 160, 60)),
    "shot": struck(mix(tone(glide(0.2, 1700, 620, 300), SQUARE), 0.4 * tone(glide(0.2, 850, 150))), fall=2.5),
    "explosion": mix(blast(0.5, 130), after(0.03, 0.14 * OINK)),
    "crash": mix(blast(1.0, 90), 0.3 * SQUAWK),
    # League
    "countdown": held(tone(glide(0.18, 587), [1, 0.2, 0.3]), 0.003, 0.08),
    "whistle": held(mix(wobble(tone(wobble(glide(0.5, 2250, 2350, 2330), 34, 0.025)), 34, 0.4),
                        0.15 * noise(0.5, 2400, 0.4)), 0.01, 0.1),
    "jump": struck(tone(glide(0.17, 220, 480, 640), TRIANGLE), fall=1.5),
    "kick": driven(mix(thump(0.2, 260, 85), 0.6 * struck(noise(0.05, 1600))), 1.5),
    "bounce": mix(thump(0.18, 230, 150), 0.2 * struck(noise(0.03, 900))),
    "bump": mix(thump(0.2, 150, 70), 0.6 * struck(noise(0.12, 700)),
                *(0.25 * bell(0.22, pitch) for pitch in (317, 463, 739))),
    "save": mix(0.5 * held(sweep(0.8, 450, 800, 500), 0.15, 0.5), run(0.09, bell(0.3, 784), bell(0.5, 1175))),
    "goal": mix(run(0.24, horn(0.2, 196, 247, 294), horn(1.1, 196, 247, 294, 392)),
                0.35 * held(crowd(2.2), 0.15, 1.4)),
    # Campaign. The first seven repeat ten times a second, so they are short, round and free of treble.
    "spread": struck(tone(glide(0.075, 880, 440), TRIANGLE), 0.004, 2),
    "piercing": struck(tone(glide(0.085, 1320, 990, 880), [1, 0.2]), 0.004, 2.5),
    "homing": struck(mix(tone(glide(0.085, 390, 660)), 0.25 * noise(0.085, 900)), 0.008, 2),
    "tick": struck(mix(tone(glide(0.05, 420, 260)), 0.5 * noise(0.05, 1100, 0.7))),
    "deflect": mix(bell(0.08, 1568), 0.5 * bell(0.06, 2217)),
    "enemy-shot": struck(tone(glide(0.09, 300, 420, 200), [1, 0.4, 0.15]), 0.005, 1.5),
    "graze": held(sweep(0.09, 1400, 2800), 0.03, 0.06),
    "charge": held(wobble(tone(glide(0.7, 220, 880), SQUARE), 14, 0.5) * path(0.7, 0.5, 1)),
    "heavy": driven(mix(struck(tone(wobble(glide(0.6, 420, 110, 70), 40, 0.1), SAW), fall=2),
                        0.6 * struck(sweep(0.6, 1800, 400))), 1.5),
    "pickup": run(0.055, bell(0.15, 784), bell(0.15, 1047), bell(0.3, 1568)),
    "life": run(0.08, *(bell(0.35, pitch) for pitch in (523, 784, 659, 1047, 1319)), bell(0.6, 2093)),
    "shield": mix(0.7 * struck(sweep(0.45, 5000, 2000)), thump(0.25, 400, 120),
                  0.5 * run(0.04, *(bell(0.25, pitch) for pitch in (2637, 1976, 1480, 1109, 831)))),
    "bomb": mix(blast(1.6, 70), 0.3 * held(sweep(1.2, 400, 1500, 5000), 0.2, 0.9)),
    "siren": run(0.6, *[held(tone(glide(0.52, 294, 440, 440), SAW[:8]), 0.02, 0.1)] * 3),
    "boss-down": run(0.22, *(0.7 * blast(0.5, pitch) for pitch in (150, 110, 170, 120)), blast(1.8, 60)),
}

# A tone must fit a whole number of cycles into its loop.
LOOPS: dict[str, Signal] = {
    "crowd-loop": crowd(6),
    "engine-loop": mix(wobble(tone(glide(1, 72), SAW[:10]), 18, 0.3), 0.4 * tone(glide(1, 109), TRIANGLE),
                       0.25 * noise(1, 260)),
    "boost-loop": mix(wobble(noise(1.5, 240), 22, 0.3), 0.6 * noise(1.5, 1100), 0.15 * noise(1.5, 4000)),
}
