"""Three storeys round a crucible, for eight to sixteen. Pads throw players up through the open middle, and the stairs
at either end are the slow, safe way. The light is hot below and cold above."""
from mason import Part, build, start

HEAT = "#ff5a14"
SECOND, THIRD = 6, 13  # The y of each floor.


def shell():
    whole = Part()
    whole.room((-31, 31), (-2, 21), (-21, 21), "brick #c0a8a0")
    whole.fill((-31, 31), (-9, -2), (-21, 21), "basalt")  # Too deep for rockets to dig through.
    whole.fill((-30, 30), -1, (-20, 20), "concrete #a8a09c")
    for y in (SECOND, THIRD):
        whole.replace((-31, 31), y, (-21, 21), "brick", "girder")
    whole.fill((-30, 30), 21, (-20, 20), "rust #a09090")
    whole.fill((-24, 24), 21, (-4, 4), "glass")
    whole.cylinder(0, -1, 0, 8, "hazard")
    whole.cylinder(0, -1, 0, 7, "magma")
    whole.cylinder(0, (0, 1), 0, 3, "rust")
    whole.cylinder(0, (2, SECOND), 0, 5, "copper")
    whole.cylinder(0, 4, 0, 5, f"neon {HEAT}")
    whole.cylinder(0, SECOND, 0, 5, "brass")
    whole.cylinder(0, SECOND, 0, 3, "magma #ff9020")
    whole.fill(0, SECOND + 1, 0, "lamp_large #ff7828")
    whole.fill(0, (SECOND + 2, 15), 0, "magma #ffa030")
    whole.cylinder(0, (16, 18), 0, 2, "rust")
    whole.fill(0, (19, 20), 0, "pipes")


def floor(h):
    h.fill((8, 30), -1, (-1, 1), "magma")
    for z in (-2, 2):
        h.fill((8, 30), -1, z, "hazard")
    for x in (12, 20):
        h.fill((x + 2, x + 4), -1, (-2, 2), "grate")
        h.fill(x, -1, 0, f"crystal {HEAT}")
    for x, z in ((5, 3), (-3, 5)):
        h.fill(x, -1, z, f"lamp {HEAT}")
    h.fill((27, 30), (0, 5), (-4, 4), "basalt")
    h.fill(27, (0, 2), (-2, 2), "magma #ff8020")
    h.fill(26, 3, 0, f"brazier {HEAT}")
    for x in (-14, 2, 14):
        h.cylinder(x, (0, 4), 17, 2, "rust")
        h.cylinder(x, 2, 17, 2, "copper")
        h.fill(x + 4, SECOND - 1, 16, "lamp #ffa860")
    h.fill((-30, 30), (3, 4), 20, "pipes")
    for x, z, top in ((-10, 8, 1), (-20, 6, 2), (18, 8, 1), (-6, 12, 0), (10, 11, 1)):
        h.fill((x, x + 1), (0, top), (z, z + 1), "crate")
        h.fill(x + 2, 0, z, "plate")
    h.weather((-30, 30), -1, (3, 20), ("plate #b0a0a0", "rust #b0a0a0", "grate"), 0.08, only="concrete")


def storey(h, y, width, lamp):
    h.fill((-30, 30), y, (21 - width, 20), "plate #c8b8b0")
    h.fill((31 - width, 30), y, (-20, 20), "plate #c8b8b0")
    h.fill((width - 31, 31 - width), y, 21 - width, "girder")
    for x in (-22, -10, 10):
        h.fill((x, x + 6), y + 1, 21 - width, "fence")
    for x in (-18, 0, 18):
        h.fill(x, y + 4, 20, lamp)
    h.fill(30, y + 4, 0, lamp)
    for x in (-8, 8):
        h.fill((x, x + 1), (y + 1, y + 2), (19, 20), "vent")


def upper_floors(h):
    storey(h, SECOND, 8, "lamp #ffc880")
    storey(h, THIRD, 6, "lamp_strip #70b0ff")
    h.fill((-1, 1), SECOND, (6, 12), "grate")
    h.fill((6, 22), SECOND, (-1, 1), "grate")
    h.fill((12, 14), THIRD, (-14, 14), "grate")
    h.fill((11, 15), THIRD, (-2, 2), "brass")
    h.fill(13, 19, 0, "lamp #60a8ff")
    for x in (-23, -12, 12, 23):
        h.fill(x, (0, 20), 13, "girder")
        h.fill(x, 20, (0, 20), "girder")
    for x in (-26, -14, -4, 4, 14, 24):
        h.fill((x, x + 2), (THIRD + 2, THIRD + 5), 21, "glass")
    h.fill((-3, 3), (SECOND + 2, SECOND + 3), 21, f"screen {h.colour}")
    h.fill(31, (SECOND + 1, THIRD - 1), (-9, -8), f"neon_post {h.colour}")


def stairs(h):
    h.fill((28, 30), SECOND, (9, 15), "air")
    h.stairs((28, 30), (0, SECOND), (9, 15), "grate")
    h.fill((28, 30), THIRD, (-15, -9), "air")
    h.stairs((28, 30), (SECOND + 1, THIRD), (-9, -15), "grate")
    h.fill(27, 4, 19, f"lamp {h.colour}")


def things(h):
    h.dirt(16, 0, 12, 20, 0.25)
    h.pad((6, 0, 9), (5, SECOND + 1, 15))
    h.pad((19, 0, -10), (24, SECOND + 1, -9))
    h.pad((20, SECOND + 1, 0), (13, THIRD + 1, 6))
    h.pad((0, SECOND + 1, 10), (-3, THIRD + 1, 17))
    for place in ((-19, SECOND + 1, 15, 50), (-26, 0, 17, 60), (-3, 0, 18, 20), (22, 0, 17, 320), (14, SECOND + 1, 18, 300),
                  (26, SECOND + 1, 4, 270), (-14, THIRD + 1, 18, 60), (27, THIRD + 1, 12, 290)):
        h.spawn(*place)
    for place in ((4, SECOND + 1, 0, "rocket"), (13, THIRD + 1, 0, "rail"), (24, 0, 4, "armour"), (-10, 0, 18, "scatter"),
                  (26, SECOND + 1, 18, "scatter"), (8, 0, 18, "health"), (-4, SECOND + 1, 18, "health"),
                  (28, THIRD + 1, 0, "health"), (-28, SECOND + 1, 19, "ammo"), (3, THIRD + 1, 19, "ammo")):
        h.item(*place)


start("foundry", sky="dusk", sound="furnace", ambient="#070506")
shell()
build([Part(0, "#40d8ff"), Part(2, "#70ff60")], floor, upper_floors, stairs, things)
