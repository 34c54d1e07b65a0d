"""Capture the flag in a winding canyon. A butte hides each fort from the other. The ways between them are the meadow,
a tunnel through the butte, and a ledge on either side, from which ladders lead to snipers' perches."""
import math

from mason import Part, build, start

HALF_LENGTH, HALF_WIDTH = 72, 44
FORT_X = 56
LEDGE = 6
BEDS = ("#ffd8b8", "#f0b090", "#ffe8d0", "#e0987c", "#f8c8a0", "#fff0dc", "#e8a888")


def middle(x):
    return 13 * math.sin(x / 18)


def rough(x, z):
    """From -1 to 1, and the same after a half turn."""
    return 0.5 * math.cos(0.31 * x + 0.17 * z) + 0.3 * math.cos(0.13 * x - 0.43 * z) + 0.2 * math.cos(0.7 * x + 0.6 * z)


def beyond_meadow(x, z):
    return math.hypot(max(abs(x) - FORT_X + 3, 0), z - middle(x)) - 14


def ground(x, z):
    """The y of the top block."""
    out = beyond_meadow(x, z)
    if out > 5.5 + 1.2 * rough(x, z):
        return min(round((13 + 1.3 * (out - 5) + 4 * rough(x / 2, z / 2)) / 3) * 3, 21 + 3 * round(rough(x / 3, z / 3)))
    if out > 0:
        return round(min(max((46 - abs(x)) / 2, 0), LEDGE + 1)) - 1
    from_butte = math.hypot(x, z) + rough(x, z)
    if from_butte < 8:
        return 9 + 4 * (from_butte < 6.5) + 5 * (from_butte < 4.5)
    return -1 + (abs(x) < 42 and from_butte > 12 and rough(x / 1.6, z / 1.6) > 0.42)


def land():
    whole = Part()
    for x in range(-HALF_LENGTH - 8, HALF_LENGTH + 9):
        for z in range(-HALF_WIDTH, HALF_WIDTH + 1):
            if beyond_meadow(x, z) > 16:
                continue
            top = ground(x, z)
            whole.fill(x, (-9, top), z, "strata")
            on_path = abs(z - middle(x)) < 1.6 + 0.6 * rough(x, z) and top < 1
            is_bare = top >= LEDGE and rough(x * 1.3, z * 1.3) < -0.1
            green = "#ffffff" if rough(z / 2, x / 2) < 0.2 else "#fff0b0"
            whole.fill(x, top, z, "gravel #ffe0c0" if on_path else "strata" if is_bare else f"turf {green}")
    for y in range(-9, 28, 2):
        whole.replace((-90, 90), (y, y + 1), (-HALF_WIDTH, HALF_WIDTH), "strata", f"strata {BEDS[y // 2 % len(BEDS)]}")


def butte(h):
    h.fill((0, 10), (0, 2), (-1, 1), "air")
    h.fill((2, 6), (0, 2), (-3, 3), "air")
    h.fill(4, (0, 2), (-1, 1), "timber")  # So that nobody sees through.
    h.fill((0, 10), -1, (-1, 1), "gravel #ffe0c0")
    h.fill((-1, 1), (LEDGE + 1, LEDGE + 3), (0, 9), "air")
    h.fill((-1, 1), LEDGE, (7, 15), "planks")
    for x in (-2, 2):
        h.fill(x, (0, LEDGE + 1), 11, "timber")
    h.fill(2, 3, 2, "crystal #50ffd0")
    h.fill(2, LEDGE + 2, 2, "brazier")


def tree(h, x, z):
    foot = ground(x, z) + 1
    h.sphere(x, foot + 6, z, 3, "leaves")
    h.sphere(x + 2, foot + 5, z - 1, 2, "leaves #f0ffb0")
    h.fill(x, (foot, foot + 5), z, "timber")


def cover(h):
    for x, aside in ((16, 8), (27, -9), (38, 7), (12, -11)):
        tree(h, x, round(middle(x)) + aside)
    for x, aside in ((21, -4), (32, 4), (41, -6), (24, 9), (13, 4)):
        h.sphere(x, 0, round(middle(x)) + aside, 1 + x % 2, "rock #f0d8c8")


def perch(h):
    x, z = 28, round(middle(28)) + 17
    top = LEDGE + 7
    h.fill((x - 2, x + 2), top, (z - 1, z + 4), "planks")
    h.fill((x - 2, x + 2), (top + 1, top + 4), (z - 1, z + 4), "air")
    h.fill(x, (LEDGE + 1, top), z - 1, "ladder")
    for side in (-2, 2):
        h.fill(x + side, top + 1, (z - 1, z + 3), "sandstone")
        h.fill(x + side, (top + 2, top + 3), z + 3, "timber")
    h.fill((x - 2, x + 2), top + 4, (z + 1, z + 4), f"shingle {h.colour}")
    h.item(x, top + 1, z + 2, "rail")


def fort(h):
    x = FORT_X
    h.room((x - 7, x + 7), (-1, 5), (-7, 7), "sandstone")
    h.fill((x - 6, x + 6), -1, (-6, 6), "flagstone #f0d8b8")
    h.replace((x - 7, x + 7), 4, (-7, 7), "sandstone", "carved #ffe0b8")
    h.fill((x, x + 4), 5, (-2, 2), "air")
    h.fill(x - 7, (0, 2), (-1, 1), "air")
    h.fill((x + 1, x + 3), (0, 2), (-7, 7), "air")
    h.fill(x - 4, (0, 2), (-2, 2), "sandstone")
    h.fill((x - 5, x), 5, (5, 6), "air")
    h.stairs((x, x - 5), (0, 5), (5, 6), "sandstone")
    for z in range(-7, 8, 2):
        h.fill(x - 7, 6, z, "sandstone")
    for z in (-8, 8):
        h.fill((x - 8, x - 6), (0, 10), (z - 1, z + 1), "sandstone")
        h.fill((x - 9, x - 5), 11, (z - 2, z + 2), f"shingle {h.colour}")
        h.fill((x - 8, x - 6), 12, (z - 1, z + 1), f"shingle {h.colour}")
        h.fill(x - 9, (4, 9), z, f"neon_post {h.colour}")
        h.fill(x + 6, 3, z // 2, f"lamp {h.colour}")
    h.fill(x - 7, 3, (-1, 1), f"neon {h.colour}")
    h.fill(x - 4, 3, 0, "brazier")


def things(h):
    x = FORT_X
    for place in ((x - 13, 0, 8, 275), (x - 11, 0, -3, 250), (x - 1, 0, 10, 270), (x, 0, -10, 270), (x - 3, 6, -4, 270), (x + 5, 0, 5, 300)):
        h.spawn(*place)
    h.item(x + 4, 0, 0, "red_flag", "", "blue_flag")
    h.item(x - 5, 6, 0, "scatter")
    h.item(x - 5, 0, -5, "health")
    h.item(x - 10, 0, 5, "ammo")
    h.item(20, ground(20, 13) + 1, 13, "health")
    h.item(18, LEDGE + 1, round(middle(18)) - 17, "ammo")
    if h.turns == 0:
        h.item(0, 0, 0, "armour")
        h.item(0, LEDGE + 1, 0, "rocket")


start("canyon", sky="day", suntint="#ffe0b8", ambient="#100c0c", rules="match.mode ctf, match.respawn 8")
land()
build([Part(0, "#ff5040"), Part(2, "#4890ff")], butte, cover, perch, fort, things)
