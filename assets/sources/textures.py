#!/usr/bin/python3
"""Draws every picture in assets/textures. Needs Pillow (python3-pil)."""
import math
import random
from pathlib import Path

from PIL import Image

FOLDER = Path(__file__).resolve().parent.parent / "textures"
SIDE = 32
LAST = SIDE - 1
PAINTERS = {}


def picture(painter):
    """A painter takes x and y, and gives a colour; or a colour and a glow from 0 to 1."""
    PAINTERS[painter.__name__] = painter
    return painter


def chance(*key):
    return random.Random(repr(key)).random()


def noise(x, y, cells, seed, side=SIDE):
    """Smooth and seamless, from -1 to 1."""
    u, v = x * cells[0] / side, y * cells[1] / side
    ease = lambda t: t * t * (3 - 2 * t)
    s, t = ease(u % 1), ease(v % 1)
    at = lambda i, j: chance(seed, (math.floor(u) + i) % cells[0], (math.floor(v) + j) % cells[1])
    return 2 * ((at(0, 0) * (1 - s) + at(1, 0) * s) * (1 - t) + (at(0, 1) * (1 - s) + at(1, 1) * s) * t) - 1


def grain(x, y, seed):
    return 0.5 * noise(x, y, (4, 4), seed) + 0.35 * noise(x, y, (16, 16), seed) + 0.4 * (chance(seed, x, y) - 0.5)


def shade(colour, level):
    """Steps keep it pixel art. Shadows lean blue and highlights warm."""
    level = round(level * 22) / 22
    return tuple(c * (1 + level * lean) for c, lean in zip(colour, (1.06, 1.0, 0.88)))


def bevel(x, y, width, height):
    """Lit from the top left."""
    if x == width - 1 or y == height - 1:
        return -0.16
    return 0.14 if x == 0 or y == 0 else 0


def rim(x, y):
    return min(x, y, LAST - x, LAST - y)


def masonry(x, y, width, height, colour, mortar, variety, seed):
    row = y // height
    x_in_row = (x + row % 2 * width // 2) % SIDE
    i, j = x_in_row % width, y % height
    if i == width - 1 or j == height - 1:
        return shade(mortar, 0.1 * grain(x, y, seed))
    own = (chance(seed, row, x_in_row // width) - 0.5) * variety
    return shade(colour, own + bevel(i, j, width - 1, height - 1) + 0.11 * grain(x, y, seed))


def pebbles(x, y, seed):
    """Gives the gap to the next pebble, this pebble's own number, and how far toward the light."""
    points = []
    for i in range(-1, 4):
        for j in range(-1, 4):
            key = (seed, i % 3, j % 3)
            px, py = (i + 0.15 + 0.7 * chance(*key, "x")) * SIDE / 3, (j + 0.15 + 0.7 * chance(*key, "y")) * SIDE / 3
            points.append((math.hypot(x - px, y - py), chance(*key), (px - x + py - y) / 12))
    points.sort()
    return points[1][0] - points[0][0], points[0][1], points[0][2]


def rivet(x, y, inset):
    i, j = (x - inset) % (SIDE - 2 * inset - 2), (y - inset) % (SIDE - 2 * inset - 2)
    if rim(x, y) < inset or i > 1 or j > 1:
        return 0
    return (0.4, 0.1, -0.35)[i + j]


def lantern(x, y, frame, bars):
    if rim(x, y) < frame:
        return shade((92, 88, 92), bevel(x, y, SIDE, SIDE) + 0.1 * grain(x, y, "lamp") + rivet(x, y, 1)), 0
    if x in bars or y in bars:
        return (70, 66, 66), 0.25
    reach = math.hypot(x - 15.5, y - 15.5) / (16 - frame)
    return (40, 40, 40), round((1.05 - 0.3 * reach * reach) * 14) / 14


@picture
def plain(x, y):
    return (255, 255, 255)


@picture
def stone(x, y):
    edge = -0.3 if LAST in (x, y) else bevel(x, y, LAST, LAST) * 0.7
    return shade((172, 168, 166), edge + 0.11 * grain(x, y, "stone") - (0.14 if chance("pit", x, y) < 0.02 else 0))


@picture
def brick(x, y):
    return masonry(x, y, 16, 8, (176, 98, 72), (92, 76, 72), 0.3, "brick")


@picture
def cinderblock(x, y):
    colour = masonry(x, y, 32, 16, (160, 158, 162), (88, 86, 94), 0.14, "cinder")
    return shade(colour, -0.16 if chance("pore", x, y) < 0.07 else 0)


@picture
def cobble(x, y):
    gap, own, lit = pebbles(x, y, "cobble")
    if gap < 1.2:
        return (84, 80, 84)
    return shade((156, 150, 146), (own - 0.5) * 0.3 + 0.2 * lit + 0.07 * grain(x, y, "cobble"))


@picture
def moss(x, y):
    gap = pebbles(x, y, "cobble")[0]
    if noise(x, y, (3, 3), "moss") + 0.5 * grain(x, y, "tuft") > (gap - 2.5) * 0.14:
        return shade((92, 132, 62), 0.3 * grain(x, y, "leaf"))
    return cobble(x, y)


@picture
def tile(x, y):
    if x % 16 == 15 or y % 16 == 15:
        return (104, 100, 104)
    colour = (204, 196, 184) if (x // 16 + y // 16) % 2 else (178, 172, 168)
    return shade(colour, 0.6 * bevel(x % 16, y % 16, 15, 15) + 0.07 * grain(x, y, "tile"))


@picture
def planks(x, y):
    row = y // 8
    along = (x + row * 13) % SIDE
    if y % 8 == 7 or along == LAST:
        return (84, 56, 40)
    nail = -0.4 if along in (2, 28) and y % 8 in (1, 5) else 0
    streak = 0.13 * noise(x + row * 7, y, (2, 32), "wood")
    return shade((178, 130, 82), (chance("plank", row) - 0.5) * 0.2 + streak + nail + (0.1 if y % 8 == 0 else 0))


@picture
def crate(x, y):
    wood = 0.1 * noise(x, y, (16, 2), "crate")
    if rim(x, y) < 4:
        return shade((196, 148, 88), wood + bevel(x, y, SIDE, SIDE) * 1.5 + rivet(x, y, 1))
    brace = abs(x + y - LAST)
    if brace < 3:
        return shade((186, 138, 82), wood)
    return shade((150, 106, 64), wood - (0.32 if rim(x, y) == 4 or brace == 3 or x % 6 == 3 else 0))


@picture
def plate(x, y):
    def tread(i, j):
        slant = i % 8 - j % 8 if (i // 8 + j // 8) % 2 else i % 8 + j % 8 - 7
        return slant == 0 and 2 <= i % 8 <= 5

    raised = 0.28 if tread(x, y) else -0.2 if tread(x, y - 1) else 0
    return shade((142, 150, 162), raised + 1.5 * bevel(x, y, SIDE, SIDE) + 0.06 * grain(x, y, "plate"))


@picture
def panel(x, y):
    inset = -bevel(x - 6, y - 6, 20, 20) - 0.08 if rim(x, y) >= 6 else 0
    brushed = 0.05 * noise(x, y, (2, 32), "panel")
    return shade((118, 126, 142), 1.8 * bevel(x, y, SIDE, SIDE) + inset + brushed + rivet(x, y, 2))


@picture
def vent(x, y):
    if rim(x, y) < 5:
        return panel(x, y)
    return shade((118, 126, 142), (0.2, 0, -0.55, -0.7)[(y - 5) % 4])


@picture
def hazard(x, y):
    colour = (236, 182, 44) if (x + y) % 16 < 8 else (52, 50, 56)
    return shade(colour, bevel(x, y, SIDE, SIDE) + 0.14 * grain(x, y, "hazard"))


@picture
def pillar(x, y):
    flute = (0.12, 0.04, 0, -0.04, -0.24, -0.14)[(x - 1) % 6] if 0 < x < LAST else -0.1
    return shade((200, 192, 180), flute + 0.06 * grain(x, y, "pillar") - (0.18 if y == LAST else 0))


@picture
def grass(x, y):
    blade = 0.2 if chance("blade", x, y // 2) < 0.12 else -0.16 if chance("gap", x, (y + 1) // 2) < 0.12 else 0
    return shade((96, 152, 66), blade + 0.12 * grain(x, y, "grass"))


@picture
def dirt(x, y):
    return shade((128, 92, 66), 0.2 * grain(x, y, "dirt") + (0.3 if chance("grit", x // 2, y // 2) < 0.04 else 0))


@picture
def sand(x, y):
    ripple = math.sin((y + 3 * noise(x, y, (2, 2), "dune")) * math.tau / 8)
    return shade((222, 198, 144), 0.04 * ripple + 0.07 * grain(x, y, "sand"))


@picture
def glass(x, y):
    if rim(x, y) == 0:
        return (196, 226, 240, 190)
    gleam = x + y in (11, 12, 16) and 3 < x < 13 and y > 3
    return (235, 248, 255, 120) if gleam else (170, 214, 236, 44)


@picture
def neon(x, y):
    from_middle = abs(y - 15.5)
    if from_middle < 3:
        return (30, 30, 30), (0.95, 0.8, 0.6)[int(from_middle)]
    groove = -0.5 if from_middle < 4 else 0
    spill = max(0, 0.2 - 0.025 * from_middle)
    return shade((88, 94, 108), groove + 1.5 * bevel(x, y, SIDE, SIDE) + rivet(x, y, 2)), spill


@picture
def lamp_small(x, y):
    return lantern(x, y, 7, ())


@picture
def lamp(x, y):
    return lantern(x, y, 3, (15, 16))


@picture
def lamp_large(x, y):
    return lantern(x, y, 1, ())


@picture
def lamp_broken(x, y):
    if rim(x, y) < 3 or x in (15, 16) or y in (15, 16):
        return shade((70, 62, 58), bevel(x, y, SIDE, SIDE) + 0.1 * grain(x, y, "frame"))
    shard = min(x % 16, y % 16) < 3 + 4 * chance("shard", (x + y) // 3)
    return shade((120, 124, 130) if shard else (22, 20, 24), 0.2 * grain(x, y, "soot"))


@picture
def ladder(x, y):
    on_rail, on_rung = x in (5, 6, 7, 24, 25, 26), 7 < x < 24 and y % 8 in (2, 3)
    if on_rail or on_rung:
        return shade((226, 170, 60), 0.15 if x in (5, 24) or (on_rung and y % 8 == 2) else -0.1)
    shadow = x in (8, 27) or (7 < x < 24 and y % 8 == 4)
    return shade((64, 68, 80), 0.1 * grain(x, y, "ladder") - 0.35 * shadow)


@picture
def jump_pad(x, y):
    from_middle = math.hypot(x - LAST / 2, y - LAST / 2)
    if from_middle < 14 and int(from_middle) % 5 < 2:
        return (60, 255, 140), 0.3
    return shade((40, 60, 56), bevel(x, y, SIDE, SIDE) + 0.1 * grain(x, y, "pad")), 0


def clouds(side=256):
    def density(x, y):
        return sum(noise(x, y, (cells, cells), "cloud", side) * (4 / cells) ** 0.85 for cells in (4, 8, 16, 32, 64))

    field = [[density(x, y) for x in range(side)] for y in range(side)]
    for y in range(side):
        for x in range(side):
            cover = min(max(field[y][x] * 1.3, 0), 0.9)
            lit = 0.72 + 0.8 * (field[y][x] - field[(y + 2) % side][(x + 3) % side]) - 0.2 * cover
            yield (255 * cover, 255 * lit, 0)


def save(name, pixels):
    pixels = [tuple(min(max(round(c), 0), 255) for c in pixel) for pixel in pixels]
    image = Image.new("RGBA" if len(pixels[0]) == 4 else "RGB", (math.isqrt(len(pixels)),) * 2)
    image.putdata(pixels)
    image.save(FOLDER / f"{name}.png", optimize=True)


def main():
    for name, painter in PAINTERS.items():
        pixels = [painter(x, y) for y in range(SIDE) for x in range(SIDE)]
        if len(pixels[0]) == 2:
            save(f"{name}_neon", [(255 * glow,) * 3 for _, glow in pixels])
            pixels = [colour for colour, _ in pixels]
        save(name, pixels)
    save("clouds", clouds())


if __name__ == "__main__":
    main()
