"""A tight dungeon for two to four. A vaulted hall with a gallery lies inside a ring of low passages. The rocket
launcher on the altar is seen from everywhere, and each corner room has its own colour and its own prize."""
from mason import Part, build, start

FLAME = "#ff9440"
COLOURS = ("#ffc060", "#50c8ff", "#80ff70", "#d060ff")


def hall(q):
    q.fill((0, 7), (0, 8), (0, 7), "air")
    q.fill((0, 5), 9, (0, 5), "air")
    q.fill((0, 3), 10, (0, 3), "air")
    q.fill((0, 3), -1, (0, 3), "air")
    q.fill((0, 3), -2, (0, 3), "tile #b0a8b8")
    q.fill((-4, 4), -1, 4, "marble #b8a898")
    q.fill((0, 1), -1, (0, 1), "rune #60c8ff")
    q.fill(0, -1, 0, "crystal #60c8ff")
    q.fill(5, (0, 9), 5, "pillar #d8c8b8")
    for y in (0, 8):
        q.fill(5, y, 5, "carved")
    if q.turns % 2 == 0:
        q.fill(4, 2, 5, f"brazier {FLAME}")
    q.fill((-5, 5), 9, 5, "timber")
    q.fill(0, (8, 10), 0, "girder #605850")
    q.fill(0, 7, 0, "crystal #4080d0")
    q.fill((-7, 7), 3, 8, "carved")
    q.fill((-6, -5), 0, 7, "crate")


def gallery(q):
    q.fill((-10, 10), (5, 7), (8, 10), "air")
    q.fill((-10, 10), 4, (7, 10), "planks #c8b098")
    for x in (-7, -3, 3, 7):
        q.fill(x, (5, 7), 7, "timber")
    q.fill((-6, -4), 5, 7, "fence #a08870")
    q.fill((4, 6), 5, 7, "fence #a08870")
    q.fill((-1, 1), (5, 7), 11, "stained_glass")
    q.fill((-1, 1), (5, 7), 12, "air")
    q.fill(0, 6, 12, f"lamp_small {q.colour}")
    q.fill(-9, 6, 11, f"crystal {FLAME}")



def passages(q):
    q.fill((-1, 1), (0, 2), (8, 13), "air")
    q.fill((-11, 11), (0, 3), (13, 15), "air")
    q.fill((2, 8), (0, 3), (11, 12), "air")
    q.fill((3, 8), (4, 7), (11, 12), "air")
    q.stairs((2, 6), (0, 4), (11, 12), "flagstone")
    q.fill((7, 8), (0, 4), (11, 12), "flagstone")
    q.fill(0, 3, 8, f"rune {q.colour}")
    for x in (-7, -3, 3, 7):
        q.fill(x, 3, (13, 15), "timber")
        q.fill(x, (0, 2), 16, "timber")
    q.fill(0, 2, 16, f"brazier {FLAME}")
    q.fill((-6, -4), (0, 2), 16, "air")
    q.fill(-6, 0, 16, "crate")


def corner_room(q):
    q.fill((11, 17), (0, 4), (11, 17), "air")
    q.fill((11, 17), -1, (11, 17), ("parquet", "marble #90a0b8", "moss", "basalt")[q.turns])
    wall = ("shelf", "carved #b0c0d0", "moss", "basalt")[q.turns]
    q.fill((11, 17), (0, 2), 18, wall)
    q.fill(18, (0, 2), (11, 17), wall)
    q.fill((14, 15), 0, 14, ("planks", "marble", "cobble", f"rune {q.colour}")[q.turns])
    q.fill(14, 4, 14, f"lamp_small {q.colour}")
    q.fill(17, (0, 1), 17, f"crystal {q.colour}")


def wear(q):
    q.weather((-18, 18), -1, (5, 18), ("moss", "cobble #b8b0a8", "gravel"), 0.12, only="flagstone")
    q.weather((-18, 18), (0, 1), (8, 18), ("moss", "cobble #c8b8a8"), 0.12, only="ashlar")
    q.dirt(0, 0, 13, 14, 0.3)


def things(q):
    q.spawn(-6, 5, 9, 40)
    q.spawn(12, 0, 14, 270)
    q.item(16, 0, 16, "scatter", "armour", "scatter", "rail")
    q.item(-4, 0, 16, "health")
    q.item(9, 5, 9, "ammo", "health")
    if q.turns == 0:
        q.item(0, 0, 0, "rocket")


start("crypt", sky="night", sound="cavern", ambient="#040306", sun=0, rules="match.destruction fragile")
Part().fill((-19, 19), (-3, 11), (-19, 19), "ashlar")
Part().fill((-18, 18), -1, (-18, 18), "flagstone")
build([Part(turns, colour) for turns, colour in enumerate(COLOURS)], hall, gallery, passages, corner_room, wear, things)
