"""The sound effects. Each is rendered to the same peak, and app/audio/cues.cpp sets its level in the game."""

import numpy as np

from synth import (SAW, SQUARE, TRIANGLE, Signal, after, bell, driven, glide, held, mix, noise, path, run,
                   shaped, struck, sweep, tone, wobble)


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


def blip(seconds: float, *pitches: float) -> Signal:
    return struck(tone(glide(seconds, *pitches), TRIANGLE), 0.004, 2)


def metal(seconds: float, pitch: float) -> Signal:
    """The modes of a struck bar. The high ones die first, and each beats against a near twin."""
    modes = [(1, 1), (2.76, 0.7), (5.4, 0.4), (8.93, 0.2)]
    return mix(*(level * struck(tone(glide(seconds / ratio**0.5, pitch * ratio * twin)), 0.001)
                 for ratio, level in modes for twin in (1, 1.008))) / 2


def echoed(signal: Signal, delay: float) -> Signal:
    return run(delay, signal, 0.35 * signal, 0.12 * signal)


def chorus(seconds: float, *pitches: float) -> Signal:
    """Many low and high voices, none quite in tune, on the vowel "oo"."""
    voices = mix(*(tone(wobble(glide(seconds, *pitches) * 2 ** (n / 19), 4 + n / 7, 0.02), SAW) for n in range(24)))
    vowel = shaped(voices, lambda hertz: np.interp(hertz, [100, 380, 600, 820, 1300, 3000], [0, 1, 0.4, 0.7, 0.1, 0]))
    return vowel * 0.5 / float(vowel.std())


OINK = held(tone(wobble(glide(0.16, 330, 520, 260), 45, 0.08), [0.5, 0.8, 1, 0.6, 0.3]), 0.01, 0.08)
SQUAWK = struck(tone(wobble(glide(0.45, 900, 1300, 700, 380), 28, 0.06), SAW[:6]), fall=1.5)

EFFECTS: dict[str, Signal] = {
    # Pages
    "ui-focus": blip(0.045, 700, 784),
    "ui-choose": run(0.05, 0.8 * blip(0.07, 784), bell(0.16, 1175)),
    "ui-refuse": run(0.08, blip(0.07, 247, 233), blip(0.11, 196, 175)),
    "player-joined": mix(0.7 * blip(0.09, 260, 700), after(0.08, run(0.08, blip(0.12, 659), bell(0.35, 988)))),
    "medal": mix(0.5 * metal(0.4, 988), after(0.1, echoed(
        run(0.07, *(0.6 * bell(0.3, pitch) for pitch in (1319, 1661, 1976)), bell(0.6, 2637)), 0.14))),
    "talk": held(tone(glide(0.05, 370, 440, 415), [1, 0.6, 0.35, 0.1]), 0.006, 0.025),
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
    "flip": mix(held(wobble(sweep(0.26, 500, 1900, 900), 15, 0.6), 0.05, 0.14), 0.45 * blip(0.2, 330, 880, 660)),
    "power-hit": mix(driven(mix(thump(0.35, 320, 60), struck(noise(0.07, 2600))), 3),
                     0.35 * struck(tone(glide(0.5, 1500, 500, 330), SQUARE)), 0.4 * struck(sweep(0.5, 3000, 700))),
    "post": mix(metal(0.9, 392), 0.6 * thump(0.1, 240, 130)),
    "net": mix(struck(wobble(sweep(0.4, 4200, 2400, 1500), 31, 0.5), 0.025, 2.5), 0.5 * thump(0.16, 140, 80)),
    "match-point": mix(run(0.17, horn(0.12, 294, 440), horn(0.12, 294, 440), horn(0.65, 311, 466, 622)),
                       0.6 * run(0.17, thump(0.2, 130, 73), thump(0.2, 130, 73), thump(0.6, 140, 78))),
    "buzzer": held(driven(mix(tone(glide(0.9, 155), SAW), tone(glide(0.9, 208), SQUARE)), 2), 0.005, 0.07),
    "crowd-ooh": held(mix(chorus(1.4, 125, 175, 160, 130, 105), 0.6 * sweep(1.4, 380, 560, 330)), 0.25, 0.8),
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
    "collect": struck(tone(glide(0.04, 1320, 1760, 1760)), 0.003, 2),
    "meter-full": mix(0.5 * held(tone(glide(0.2, 440, 1319), TRIANGLE), 0.1, 0.03),
                      after(0.18, wobble(mix(bell(0.55, 1319), 0.7 * bell(0.55, 1976)), 16, 0.5))),
    "meter-spend": mix(thump(0.35, 200, 60), 0.5 * held(sweep(0.7, 700, 2500, 6000), 0.05, 0.5),
                       *(0.35 * struck(tone(glide(0.9, pitch / 2, *[pitch] * 5), SAW[:8]), 0.03, 1.5)
                         for pitch in (330, 494, 659, 831))),
    "revive": mix(run(0.16, thump(0.15, 120, 70), thump(0.2, 140, 80)), after(0.25, run(
        0.08, *(0.4 * held(tone(wobble(glide(0.75 - 0.08 * n, pitch), 6, 0.008), TRIANGLE), 0.05, 0.4)
                for n, pitch in enumerate((392, 587, 784, 988)))))),
    "part-break": mix(blast(0.4, 170), 0.7 * metal(0.3, 277),
                      after(0.12, 0.3 * run(0.085, *(metal(0.16, pitch) for pitch in (830, 610, 720, 470))))),
    "capture": mix(run(0.09, horn(0.08, 392, 587), horn(0.08, 494, 784), horn(0.08, 587, 880),
                       1.5 * horn(0.65, 494, 587, 784, 988)), after(0.27, 0.5 * bell(0.8, 1976))),
    "phase-timeout": run(0.17, *(held(tone(glide(0.15, pitch), SQUARE[:5])) for pitch in (415, 392)),
                         held(tone(wobble(glide(0.45, 370, 360, 277), 9, 0.02), SQUARE[:5]), 0.01, 0.25)),
    "timer-tick": mix(struck(tone(glide(0.07, 1050)), 0.001, 6), 0.5 * struck(tone(glide(0.03, 2700)), 0.001)),
    "big-explosion": mix(blast(1.3, 75), 0.7 * struck(noise(0.08, 2400)), after(0.11, 0.6 * blast(0.7, 105)),
                         0.25 * struck(wobble(noise(1.2, 1700), 19, 0.9), 0.25, 2)),
    "bomb-lance": mix(0.5 * held(tone(glide(0.16, 300, 3000), TRIANGLE), 0.1, 0.01), after(0.15, mix(
        0.7 * held(driven(mix(*(tone(glide(1.3, pitch * 2, *[pitch] * 4), SAW) for pitch in (110, 112, 165))), 1.2),
                   0.005, 0.8),
        0.5 * struck(sweep(1.2, 6000, 3000, 1800), fall=2), thump(0.3, 220, 60)))),
    "bomb-nova": mix(0.6 * struck(sweep(0.22, 4000, 600), fall=2)[::-1], after(0.22, mix(
        thump(1.3, 130, 45), 0.5 * struck(sweep(1.3, 2000, 500, 200)),
        0.3 * echoed(run(0.06, *(bell(0.6, pitch) for pitch in (2349, 1760, 1568, 1175, 880, 587))), 0.2)))),
}

# A tone must fit a whole number of cycles into its loop.
LOOPS: dict[str, Signal] = {
    "crowd-loop": crowd(6),
    "engine-loop": mix(wobble(tone(glide(1, 72), SAW[:10]), 18, 0.3), 0.4 * tone(glide(1, 109), TRIANGLE),
                       0.25 * noise(1, 260)),
    "boost-loop": mix(wobble(noise(1.5, 240), 22, 0.3), 0.6 * noise(1.5, 1100), 0.15 * noise(1.5, 4000)),
}
