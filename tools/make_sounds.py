"""Synthesise the game's sounds into assets/sounds.

Usage: python -m tools.make_sounds
"""

import math
import random
import struct
import wave
from collections.abc import Callable
from pathlib import Path

SOUNDS = Path(__file__).resolve().parent.parent / "assets" / "sounds"
RATE = 22050
DRONE_SECONDS = 8

Samples = list[float]


def times(seconds: float) -> Samples:
    return [i / RATE for i in range(round(seconds * RATE))]


def sine(hertz: float, t: float) -> float:
    return math.sin(math.tau * hertz * t)


def shaped(samples: Samples, attack: float, decay: float) -> Samples:
    """Rise, die away and end on silence, so that no sound pops."""
    last = len(samples) - 1
    return [
        sample
        * min(1, i / RATE / attack)
        * math.exp(-decay * i / last)
        * min(1, 5 * (last - i) / last)
        for i, sample in enumerate(samples)
    ]


def mix(*parts: tuple[float, float, Samples]) -> Samples:
    """Add up parts given as (start in seconds, gain, samples)."""
    mixed = [0.0] * max(round(start * RATE) + len(samples) for start, _, samples in parts)
    for start, gain, samples in parts:
        for i, sample in enumerate(samples, round(start * RATE)):
            mixed[i] += gain * sample
    return mixed


def noise(seconds: float, brightness: float) -> Samples:
    """Low-passed noise: a brightness near 0 rumbles, and 1 hisses."""
    source, level, samples = random.Random(0), 0.0, []
    for _ in times(seconds):
        level += brightness * (source.uniform(-1, 1) - level)
        samples.append(level)
    return samples


def knock(hertz: float, seconds: float) -> Samples:
    body = [sine(hertz, t) + 0.4 * sine(hertz * 2.3, t) for t in times(seconds)]
    return shaped(mix((0, 1, body), (0, 1.2, shaped(noise(seconds, 0.5), 0.001, 12))), 0.001, 6)


def drum(hertz: float, seconds: float) -> Samples:
    skin = [sine(hertz, t + 0.03 * (1 - math.exp(-30 * t))) for t in times(seconds)]
    return shaped(mix((0, 1, skin), (0, 1.5, noise(seconds, 0.08))), 0.003, 5)


def bell(hertz: float, seconds: float) -> Samples:
    partials = ((1, 1), (2, 0.5), (2.76, 0.3), (4.07, 0.15))
    ring = [
        sum(gain * sine(hertz * ratio, t) * math.exp(-ratio * t) for ratio, gain in partials)
        for t in times(seconds)
    ]
    return shaped(ring, 0.004, 1.5)


def click() -> Samples:
    return knock(1100, 0.04)


def dice() -> Samples:
    source = random.Random(6)
    bounces = (0, 0.04, 0.12, 0.17, 0.25, 0.29, 0.36, 0.41, 0.45, 0.48)
    return mix(*((at, 1 - 1.6 * at, knock(source.uniform(700, 1500), 0.05)) for at in bounces))


def place() -> Samples:
    return knock(230, 0.15)


def battle() -> Samples:
    return mix(
        (0, 0.8, drum(95, 0.4)),
        (0.17, 0.6, drum(110, 0.4)),
        (0.34, 1, drum(75, 0.6)),
        (0.34, 0.15, bell(587, 0.6)),
        (0.34, 0.15, bell(831, 0.5)),
    )


def awaken() -> Samples:
    """A growl on a tritone swells until a great bell is struck."""
    growl = [
        sum(sine(root * k, t + 0.02 * t * t) / k for root in (55, 77.8) for k in range(1, 7))
        for t in times(2.2)
    ]
    return mix(
        (0, 0.5, shaped(growl, 0.9, 1.5)), (0.9, 0.8, drum(60, 0.9)), (0.9, 0.7, bell(147, 1.6))
    )


def victory() -> Samples:
    notes = (293.7, 370, 440, 587.3)
    rising = [(0.18 * i, 0.8, bell(hertz, 1.6)) for i, hertz in enumerate(notes)]
    return mix(*rising, (0.54, 0.7, bell(146.8, 1.8)))


def chime() -> Samples:
    """Two small bells, to call back those who are looking away."""
    return mix((0, 0.8, bell(880, 0.5)), (0.12, 1, bell(1175, 0.6)))


def bubble(hertz: float, seconds: float) -> Samples:
    """A bubble's note rises as it nears the surface."""
    return shaped([sine(hertz, t + 0.6 * t * t / seconds) for t in times(seconds)], 0.004, 4)


def gurgle() -> Samples:
    """A last breath under water: the bubbles sink in pitch and thin out."""
    source = random.Random(3)
    starts = (1.3 * (i / 22) ** 1.4 + source.uniform(0, 0.03) for i in range(22))
    bubbles = [
        (at, 1 - 0.5 * at, bubble(source.uniform(240, 520) * (1 - 0.35 * at), 0.1)) for at in starts
    ]
    return mix(*bubbles, (0, 1.5, shaped(noise(1.5, 0.02), 0.1, 2)))


def deluge() -> Samples:
    """A wave gathers, breaks over the land and closes above it."""
    return mix(
        (0, 4, shaped(noise(2.6, 0.02), 0.8, 1.5)),
        (0.55, 1.6, shaped(noise(1.9, 0.25), 0.25, 3.5)),
        (0.7, 0.6, drum(52, 1.1)),
        (1.3, 0.12, gurgle()),
    )


def whoosh(seconds: float, start: float, end: float) -> Samples:
    """Noise through a resonance that slides from one pitch to another."""
    low, band, samples = 0.0, 0.0, []
    for t, sample in zip(times(seconds), noise(seconds, 1)):
        tuning = math.tau * start * (end / start) ** (t / seconds) / RATE
        low += tuning * band
        band += tuning * (sample - low - 0.4 * band)
        samples.append(band)
    return samples


def voice(hertz: float, seconds: float, slide: float = 0) -> Samples:
    """A hollow, reedy note. By its end the pitch has changed by the share `slide`."""
    phases = (t + slide * t * t / seconds / 2 for t in times(seconds))
    return [sum(sine(hertz * k, phase) / k**1.4 for k in range(1, 7)) for phase in phases]


def step() -> Samples:
    """A figure slides, and stops."""
    return mix((0, 1, shaped(whoosh(0.12, 350, 700), 0.05, 1)), (0.09, 0.5, knock(340, 0.07)))


def card() -> Samples:
    slide, snap = shaped(whoosh(0.11, 1200, 2800), 0.06, 0.5), shaped(noise(0.04, 0.7), 0.001, 6)
    return mix((0, 0.5, slide), (0.1, 1, snap))


def coin() -> Samples:
    return mix(
        (0, 0.7, shaped(bell(1568, 0.16), 0.001, 3)), (0.06, 1, shaped(bell(2093, 0.24), 0.001, 3))
    )


def kill() -> Samples:
    """A blade, and a fall."""
    blade = shaped(whoosh(0.14, 2800, 700), 0.03, 1.5)
    return mix((0, 0.6, blade), (0.1, 1, drum(85, 0.32)), (0.1, 0.5, knock(170, 0.2)))


def pain() -> Samples:
    return mix((0, 0.7, knock(280, 0.08)), (0.02, 0.7, shaped(voice(260, 0.22, -0.35), 0.01, 2.5)))


def capture() -> Samples:
    """A chain runs out, and a lock falls shut."""
    links = [(0.045 * i, 0.3, shaped(bell(1500 - 110 * i, 0.07), 0.001, 3)) for i in range(5)]
    return mix(*links, (0.26, 0.7, knock(520, 0.05)), (0.31, 1, knock(190, 0.16)))


def gate() -> Samples:
    """A fifth that beats as it opens."""
    tones = [(0, 0.4, voice(hertz, 0.7, 0.06)) for hertz in (196, 199, 294)]
    return shaped(mix(*tones, (0, 1.2, whoosh(0.7, 300, 1400))), 0.25, 1.5)


def ruin() -> Samples:
    """A wall gives way, and the rubble settles."""
    source = random.Random(9)
    starts = (0.08 + 0.6 * (i / 12) ** 1.3 for i in range(12))
    stones = [(at, 0.7 - 0.8 * at, knock(source.uniform(140, 520), 0.09)) for at in starts]
    return mix((0, 1, drum(62, 0.6)), (0, 3, shaped(noise(0.85, 0.08), 0.01, 3)), *stones)


def ritual() -> Samples:
    """A gong, and a minor chord hummed under it."""
    chant = mix(*((0, 1, voice(hertz, 1.0)) for hertz in (146.8, 174.6, 220)))
    return mix((0, 1, bell(293.7, 1.0)), (0.1, 0.3, shaped(chant, 0.35, 1)))


def curse() -> Samples:
    """Two notes a semitone apart sink with a hiss."""
    wail = mix(*((0, 1, voice(hertz, 0.7, -0.3)) for hertz in (466, 494)))
    return shaped(mix((0, 0.4, wail), (0, 0.5, whoosh(0.7, 2600, 900))), 0.12, 2)


def raid() -> Samples:
    """Fists on a door, and a whistle."""
    whistle = [sine(1750, t + 0.0002 * sine(28, t)) for t in times(0.3)]
    knocks = [(0.13 * i, 1, knock(150, 0.14)) for i in range(3)]
    return mix(*knocks, (0.42, 0.2, shaped(whistle, 0.03, 0.5)))


def reveal() -> Samples:
    """A breath is drawn, and something is turned over."""
    return mix((0, 0.5, shaped(whoosh(0.2, 500, 2000), 0.16, 0)), (0.16, 1, bell(659, 0.4)))


def defeat() -> Samples:
    notes = (293.7, 261.6, 233.1, 220)
    falling = [(0.22 * i, 0.8, bell(hertz, 1.0)) for i, hertz in enumerate(notes)]
    return mix(*falling, (0.66, 0.35, shaped(voice(110, 1.1, -0.04), 0.1, 2)))


def drone() -> Samples:
    """Every tone and swell fits the loop a whole number of times, so it has no seam."""
    voices = ((55, 1, 1), (55.25, 0.5, 2), (82.5, 0.5, 1), (110.125, 0.4, 3), (155.5, 0.15, 2))
    return [
        sum(
            gain * sine(hertz, t) * (0.7 + 0.3 * sine(swells / DRONE_SECONDS, t + hertz))
            for hertz, gain, swells in voices
        )
        for t in times(DRONE_SECONDS)
    ]


# How loud each is, as a share of full scale. What is heard most often is the quietest.
LEVELS: dict[float, tuple[Callable[[], Samples], ...]] = {
    0.012: (click,),
    0.02: (step, card, coin, drone),
    0.032: (place, dice, chime, pain, capture, gate, gurgle, curse, reveal),
    0.045: (battle, kill, awaken, deluge, ruin, ritual, raid, victory, defeat),
}


def loudness(samples: Samples) -> float:
    """Of the loudest fifth of a second, without the bass that ears and small speakers miss."""
    bass, energy = 0.0, [0.0]
    for sample in samples:
        bass += math.tau * 150 / RATE * (sample - bass)
        energy.append(energy[-1] + (sample - bass) ** 2)
    span = RATE // 5
    return math.sqrt(max(end - energy[max(0, i - span)] for i, end in enumerate(energy)) / span)


def write(path: Path, samples: Samples, level: float) -> None:
    scale = level * 32767 / loudness(samples)
    with wave.open(str(path), "wb") as file:
        file.setnchannels(1)
        file.setsampwidth(2)
        file.setframerate(RATE)
        file.writeframes(struct.pack(f"{len(samples)}h", *(round(s * scale) for s in samples)))


def main() -> None:
    SOUNDS.mkdir(parents=True, exist_ok=True)
    for level, sounds in LEVELS.items():
        for sound in sounds:
            write(SOUNDS / f"{sound.__name__}.wav", sound(), level)


if __name__ == "__main__":
    main()
