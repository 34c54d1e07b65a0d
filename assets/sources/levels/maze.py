"""A maze that is nearly dark, in which flares and bolts are the light. It has no dead ends. A crystal in each corner
and the runes that lead to it share a colour, and stairs lead to the tops of the walls."""
import random

from mason import Part, build, start

COLOURS = ("#30b0ff", "#ff4030", "#50ff60", "#ffb030")
REACH = 4  # Cells from the middle.
PITCH = 5
WALL_TOP = 3
STEPS = ((1, 0), (0, 1), (-1, 0), (0, -1))
dice = random.Random(11)


def neighbours(cell):
    return [(cell[0] + dx, cell[1] + dz) for dx, dz in STEPS if max(abs(cell[0] + dx), abs(cell[1] + dz)) <= REACH]


def passages():
    """A random tree, and then one more way out of each dead end."""
    links, trail = {(0, 0): set()}, [(0, 0)]

    def join(a, b):
        links[a].add(b)
        links.setdefault(b, set()).add(a)

    while trail:
        unseen = [cell for cell in neighbours(trail[-1]) if cell not in links]
        if unseen:
            trail.append(dice.choice(unseen))
            join(trail[-2], trail[-1])
        else:
            trail.pop()
    for cell, ways in links.items():
        if len(ways) == 1 or dice.random() < 0.15:
            join(cell, dice.choice([other for other in neighbours(cell) if other not in ways] or sorted(ways)))
    return sorted((a, b) for a, ways in links.items() for b in ways if a < b)


PASSAGES = passages()


def carve():
    whole = Part()
    edge = REACH * PITCH + 2
    whole.fill((-edge, edge), (-1, 9), (-edge, edge), "basalt #d8d8ff")
    whole.fill((-edge, edge), -1, (-edge, edge), "flagstone #b0b0c8")
    whole.fill((1 - edge, edge - 1), (WALL_TOP + 1, 8), (1 - edge, edge - 1), "air")
    whole.fill((1 - edge, edge - 1), WALL_TOP, (1 - edge, edge - 1), "ashlar #c0c0d8")
    for (x0, z0), (x1, z1) in PASSAGES:
        whole.fill((x0 * PITCH - 1, x1 * PITCH + 1), (0, WALL_TOP), (z0 * PITCH - 1, z1 * PITCH + 1), "air")
    whole.fill((-6, 6), (0, WALL_TOP), (-6, 6), "air")
    whole.fill((-1, 1), 0, (-1, 1), "marble #a0a0c0")
    whole.fill(0, (6, 8), 0, "crystal #a060ff")
    whole.fill(0, 0, 0, "crystal #a060ff")


def quarter(q):
    q.stairs((-1, 2), (0, WALL_TOP), (5, 6), "ashlar #c0c0d8")
    q.fill((3, 3), (0, WALL_TOP), (5, 6), "ashlar #c0c0d8")
    q.fill((14, 21), (0, WALL_TOP), (14, 21), "air")
    q.fill((17, 18), 0, (17, 18), "rock #9090a8")
    q.fill(18, (1, 2), 18, f"crystal {q.colour}")
    for x, z in ((7, 7), (12, 12), (7, 17), (17, 7), (2, 12)):
        q.fill((x, x + 1), 1, (z, z + 1), f"rune {q.colour}")
    for x, z in ((7, 12), (12, 2), (17, 12), (2, 17)):
        q.fill((x, x + 1), (WALL_TOP + 1, 8), (z, z + 1), "pillar #9090a8")
    q.fill(10, -1, 10, f"crystal {q.colour}")
    q.weather((0, 22), (0, 2), (1, 22), ("moss #a0b0b0", "cobble #9090a8"), 0.08, only="basalt")


def way_out(q, x, z):
    """The yaw that looks down a passage."""
    def cell(dx, dz):
        return q.turned(x // PITCH + dx, z // PITCH + dz)

    return next(90 * (i + 1) for i, step in enumerate(STEPS) if tuple(sorted((cell(0, 0), cell(*step)))) in PASSAGES)


def things(q):
    q.spawn(15, 0, 20, 60)
    for x, z in ((0, 15), (15, 5)):
        q.spawn(x, 0, z, way_out(q, x, z))
    q.item(20, 0, 20, "scatter", "rocket")
    q.item(10, 0, 15, "ammo")
    q.item(5, 0, 20, "ammo", "health")
    q.item(10, 0, 5, "health", "scatter")
    if q.turns == 0:
        q.item(0, 1, 1, "armour")
        q.item(3, WALL_TOP + 1, 6, "rail")


start("maze", sky="night", sound="cavern", ambient="#010102", sun=0, rules="match.destruction fragile, flare.start 6, flare.pickup 4, flare.life 30")
carve()
build([Part(turns, colour) for turns, colour in enumerate(COLOURS)], quarter, things)
