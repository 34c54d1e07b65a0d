"""A station under the nebula. Doors shut the hub and its spokes off from the open deck, and lifts lead to catwalks
with long lines of sight. Each corner has a colour, which the sky takes on there."""
from mason import Part, build, start

COLOURS = ("#ff3890", "#28c8ff", "#ff8830", "#8858ff")
CORE = "#40e0ff"
DARK = "panel #9098b0"
UPPER = 6  # The y of its floor.


def hub():
    whole = Part()
    whole.cylinder(0, (-3, UPPER), 0, 11, "hull")
    whole.cylinder(0, 4, 0, 11, f"neon {CORE}")
    whole.cylinder(0, (1, 2), 0, 11, "glass")
    whole.cylinder(0, (0, UPPER - 1), 0, 10, "air")
    whole.cylinder(0, UPPER + 1, 0, 11, "fence #90a0c0")
    whole.cylinder(0, UPPER + 1, 0, 10, "air")
    for y in (-1, UPPER):
        whole.cylinder(0, y, 0, 10, "deck")
    whole.cylinder(0, UPPER, 0, 6, f"neon {CORE}")
    whole.cylinder(0, UPPER, 0, 5, "air")
    whole.cylinder(0, -1, 0, 3, f"neon_frame {CORE}")
    whole.cylinder(0, (-9, -4), 0, 4, "pipes")
    whole.fill((-1, 1), (0, 15), (-1, 1), f"neon_post {CORE}")
    for y in (3, 11):
        whole.fill((-1, 1), y, (-1, 1), "vent")
    whole.cylinder(0, 14, 0, 3, "neon #ff3890")
    whole.fill(0, (16, 22), 0, "pipes")
    whole.fill(0, 23, 0, "crystal #ff3030")


def deck(q):
    q.fill((-29, 29), (-2, -1), (21, 29), DARK)
    q.fill((-28, 28), -1, (22, 28), "deck")
    q.fill((-18, 18), -1, 25, "grate")
    for z in (21, 29):
        q.fill((-18, 18), 0, z, f"neon {q.colour}")
        q.fill((-18, 18), 1, z, "glass")
    for x in (-12, 10):
        q.fill(x, (0, 3), 29, "hull")
        q.fill(x, 4, (28, 29), DARK)
        q.fill(x, 3, 28, "lamp_strip #a8c8ff")
    q.fill((-13, -12), (0, 1), (23, 24), "vent")
    q.fill((7, 9), 0, 27, "hazard")
    q.fill((12, 13), (0, 1), 22, "crate #90b0d0")
    q.fill(0, -3, (30, 46), "girder #8090b0")
    q.fill(0, (-2, 1), 30, "ladder")
    for z in (34, 39, 44):
        q.fill((-9, 9), -3, (z, z + 2), "neon_frame #2038a0")


def spoke(q):
    q.room((-3, 3), (-1, 4), (10, 21), "hull")
    q.fill((-2, 2), -1, (10, 21), "deck")
    q.fill((-3, 3), (1, 2), (12, 19), "glass")
    q.fill((-2, 2), (0, 3), (11, 20), "air")
    for x in (-3, 3):
        q.fill(x, 0, (12, 19), f"neon {q.colour}")
    q.fill(0, 4, 15, f"lamp_strip {q.colour}")
    q.fill((-3, 3), (4, 5), 21, "hull")
    for z in (10, 21):
        for x in (-2, 2):
            q.fill(x, (0, 3), z, f"neon_post {q.colour}")
        q.fill((-1, 1), (0, 2), z, DARK)
        q.fill((-1, 1), 1, z, "hazard")
        q.mover("door", (-1, 1), (0, 2), z, (0, -3, 0))
    q.fill(1, 3, 0, f"lamp_strip {CORE}")
    q.fill(1, 11, 0, f"lamp_strip {CORE}")
    q.fill((6, 7), 0, (6, 7), "screen")
    q.fill(6, UPPER - 1, 6, "lamp_small #ffb070")


def pod(q):
    q.room((19, 31), (-1, UPPER), (19, 31), "hull")
    for y in (-1, UPPER):
        q.fill((20, 30), y, (20, 30), "deck")
    q.replace((19, 31), 4, (19, 31), "hull", f"neon {q.colour}")
    q.fill((22, 28), (1, 3), 31, "glass")
    q.fill(31, (1, 3), (22, 28), "glass")
    q.fill(19, (0, 2), (24, 26), "air")
    q.fill((24, 26), (0, 2), 19, "air")
    q.fill((24, 26), (0, 1), (24, 26), f"screen {q.colour}")
    q.fill(25, UPPER - 1, 25, f"lamp {q.colour}")
    for x, z in ((19, 19), (19, 31), (31, 19), (31, 31)):
        q.fill(x, (0, UPPER + 2), z, f"neon_post {q.colour}")
    q.fill((20, 30), UPPER + 1, 31, "hull")
    q.fill(31, UPPER + 1, (20, 30), "hull")
    q.fill((20, 30), UPPER + 2, 31, "fence #90a0c0")
    q.fill(31, UPPER + 2, (20, 30), "fence #90a0c0")
    q.fill((20, 30), UPPER + 1, 19, "fence #90a0c0")
    q.fill((25, 26), (UPPER + 1, UPPER + 2), (25, 26), "vent")
    q.fill(26, (UPPER + 3, UPPER + 8), 26, "pipes")
    q.fill(26, UPPER + 9, 26, f"lamp {q.colour}")
    q.sky_colour(25, UPPER + 4, 25)


def catwalk(q):
    q.fill((-1, 1), UPPER, (11, 26), "grate")
    q.fill((-1, 1), UPPER + 1, (10, 12), "air")
    q.fill((2, 18), UPPER, (24, 26), "grate")
    for x in (-2, 2):
        q.fill(x, UPPER, (12, 23), f"neon {q.colour}")
    q.fill((-4, -2), -1, (24, 26), "hazard")
    q.fill(-3, -1, 25, "neon_frame #ffc030")
    q.mover("platform", (-4, -2), -1, (24, 26), (0, UPPER + 1, 0))
    q.fill(-5, (0, UPPER + 2), 27, "neon_post #ffc030")


def things(q):
    q.spawn(-15, 0, 27, 70)
    q.spawn(29, 0, 22, 290)
    q.spawn(-6, UPPER + 1, 7, 160)
    q.item(28, 0, 28, "scatter", "armour")
    q.item(29, UPPER + 1, 29, "rail", "health")
    q.item(0, 0, 16, "health")
    q.item(6, UPPER + 1, 6, "ammo", "rocket")
    if q.turns % 2 == 0:
        q.pad((0, 0, 3), (0, UPPER + 1, 7))
        q.item(-5, 0, 5, "ammo")


start("station", sky="nebula", ambient="#06050c", rules="match.destruction fragile")
hub()
build([Part(turns, colour) for turns, colour in enumerate(COLOURS)], deck, spoke, pod, catwalk, things)
