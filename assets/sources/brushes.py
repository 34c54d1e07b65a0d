"""What the painters of block pictures have in common."""
import functools
import math
import random

SIDE = 32
LAST = SIDE - 1
PAINTERS = {}


def picture(painter):
    """A painter takes x and y, and gives a colour; or a colour and a glow from 0 to 1."""
    PAINTERS[painter.__name__] = painter
    return painter


@functools.cache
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
