"""A courtyard inside an arcade, inside a dark corridor; above them a terrace with four towers. The four
quarters are alike but for their colour, which tells a player where they are.
"""
from mason import Part, build, start

COLOURS = ("#ff5020", "#30c0ff", "#c050ff", "#50ff80")
FLAME = "#ffa850"
CORE = "#40d8ff"
TERRACE = 5  # The y of its floor.


def courtyard(q):
    q.weather((1, 15), (-1, -1), (0, 15), ("moss", "cobble #d8d0c8", "cobble #c8c4c8"), 0.3)
    q.fill((-1, 1), -1, (0, 21), "tile")
    for x in (-2, 2):
        q.fill(x, -1, (6, 15), "stone #9890a0")
    q.fill((8, 11), 0, (7, 10), "stone #b0a8a8")
    q.fill((9, 10), 0, (8, 9), "grass")
    q.fill(11, (1, 2), 10, "pillar")
    q.fill(11, 3, 10, f"lamp_small {FLAME}")
    q.fill((-13, -12), (0, 1), (13, 14), "crate")
    q.fill(-11, 0, 14, "crate")
    q.fill((-7, -5), (0, 1), 11, "cinderblock")
    q.fill(-4, 0, 11, "cinderblock")


def arcade(q):
    q.fill((-19, 19), (0, 4), (16, 19), "air")
    q.fill((-19, 19), -1, (16, 19), "tile #d8c8b8")
    q.fill((-19, 19), 0, 20, "stone #a8a0a0")
    q.fill((-16, 16), 4, 16, "brick")
    q.fill((-16, 16), TERRACE, 16, "stone #e0d8d0")
    for x in (-16, -12, -8, -3, 3, 8, 12):
        q.fill(x, (0, 4), 16, "pillar")
        q.fill(x, 4, (17, 19), "planks #a09080")
    for x in (-10, 10):
        q.fill(x, 2, 20, f"lamp {FLAME}")


def stairs(q):
    for step in range(TERRACE + 1):
        q.fill((4 + 2 * step, 15), step, (13, 15), "cinderblock")
        q.fill((4 + 2 * step, 5 + 2 * step), step, (13, 15), "stone #e0d8d0")
    q.fill(12, 2, 13, f"lamp_small {q.colour}")


def corridor(q):
    q.fill((-20, 20), (-1, 4), (22, 26), "panel")
    q.fill((-20, 20), (0, 3), (23, 25), "air")
    q.fill((-20, 20), -1, (23, 25), "plate")
    for x in (-15, -9, -3, 3, 9, 15):
        q.fill(x, (0, 3), (22, 26), "cinderblock")
        q.fill(x, (0, 2), (23, 25), "air")
        q.fill(x, 3, (23, 25), "hazard")
    for x in (-12, 0, 12):
        q.fill((x - 1, x + 1), 1, 26, f"neon {q.colour}")
    for x in (-6, 6):
        q.fill((x - 1, x + 1), 2, 26, "vent")
    q.fill((-1, 1), (0, 2), (20, 22), "air")
    q.fill((-1, 1), 3, 20, f"neon {q.colour}")


def vault(q):
    q.fill((20, 29), (-1, 4), (20, 29), "cinderblock")
    q.fill((21, 28), (0, 4), (21, 28), "air")
    q.fill((21, 28), TERRACE, (21, 28), "stone")
    q.fill((21, 28), -1, (21, 28), "tile #a8a8b8")
    q.fill(20, (0, 2), (23, 25), "air")
    q.fill((23, 25), (0, 2), 20, "air")
    q.fill((18, 21), (0, 2), (18, 21), "air")
    q.fill((21, 28), 3, 29, f"neon {q.colour}")
    q.fill(29, 3, (21, 28), f"neon {q.colour}")
    q.fill((27, 28), 0, (27, 28), "panel")
    q.fill(28, 1, 28, f"lamp {q.colour}")
    q.fill(22, 0, 28, "crate")


def terrace(q):
    q.fill((-27, 27), TERRACE, (17, 26), "stone #c0b8b8")
    q.fill((-20, 20), TERRACE, (20, 22), "planks")
    q.fill((-20, 20), (TERRACE + 1, 10), (27, 29), "brick")
    q.weather((-20, 20), (TERRACE + 1, 9), (27, 27), ("brick #d8c8c8", "brick #c0b8c0"), 0.25)
    q.fill((-20, 20), 10, 27, "stone")
    for x in range(-18, 19, 4):
        q.fill((x, x + 1), 11, 27, "stone")
    for x in (-12, -4, 4, 12):
        q.fill(x, (TERRACE + 1, 12), (26, 27), "cinderblock")
    for x in (-12, 12):
        q.fill(x, 9, 26, f"lamp {FLAME}")
    q.fill((-2, 2), (7, 9), 27, "panel")
    q.fill((-2, 2), 8, 27, f"neon {q.colour}")
    for x in (-12, -8, -3, 3, 8):
        q.fill(x, TERRACE + 1, 16, "pillar")
    q.fill((-11, -9), TERRACE + 1, 16, "glass")
    q.fill((4, 7), TERRACE + 1, 16, "glass")


def tower(q):
    q.fill((20, 29), (TERRACE + 1, 19), (20, 29), "cinderblock")
    q.fill((21, 28), (TERRACE + 1, 10), (21, 28), "air")
    q.fill(20, (TERRACE + 1, 8), (22, 25), "air")
    q.fill((22, 25), (TERRACE + 1, 8), 20, "air")
    q.fill((26, 28), TERRACE, (23, 25), "air")  # A drop into the vault.
    q.fill((25, 25), TERRACE, (23, 25), "hazard")
    q.fill(27, 11, 27, f"lamp {q.colour}")
    q.fill((20, 29), 11, 20, f"neon {q.colour}")
    q.fill(20, 11, (20, 29), f"neon {q.colour}")
    for along in (23, 26):
        q.fill(along, (14, 16), 20, "air")
        q.fill(along, 14, 21, f"lamp_small {q.colour}")
        q.fill(20, (14, 16), along, "air")
        q.fill(21, 14, along, f"lamp_small {q.colour}")
    q.fill((19, 30), 19, (19, 30), "stone")
    for x in (19, 22, 27, 30):
        for z in (19, 22, 27, 30):
            if x in (19, 30) or z in (19, 30):
                q.fill(x, 20, z, "stone")


def beacon(q):
    q.fill((-5, 5), 0, (0, 5), "stone #c8c0c0")
    q.fill((-3, 3), 0, (0, 3), "plate")
    q.fill(4, (1, 4), 4, "pillar")
    q.fill((-3, 3), TERRACE, (0, 3), "plate")
    q.fill((-4, 4), TERRACE, 4, f"neon {CORE}")
    q.fill((-1, 1), (1, 13), 1, "glass")
    for y in (1, TERRACE, 9, 13):
        q.fill((-1, 1), y, (0, 1), "panel")
    q.fill(1, (1, 15), 1, "panel")
    q.fill(0, 14, 1, f"neon {CORE}")
    for y in (3, 7, 11):
        q.fill(0, (y - 1, y + 1), 0, f"lamp_small {CORE}")
    q.fill(0, (14, 17), 0, "panel")
    q.fill(0, 18, 0, f"lamp {CORE}")
    if q.turns % 2 == 0:
        q.fill((-1, 1), TERRACE, (4, 16), "planks")


start("arena", sky="dusk", sound="night", ambient="#050508")
whole = Part()
whole.fill((-29, 29), (-2, TERRACE), (-29, 29), "brick")
whole.fill((-15, 15), -1, (-15, 15), "cobble")
whole.fill((-15, 15), (0, TERRACE), (-15, 15), "air")
quarters = [Part(turns, colour) for turns, colour in enumerate(COLOURS)]
build(quarters, courtyard, arcade, stairs, corridor, vault, terrace, tower, beacon)
for place in ((-7, TERRACE + 1, 19, 20), (-14, 0, 18, 90), (25, 0, 25, 315), (23, TERRACE + 1, 24, 270)):
    build(quarters, lambda q: q.spawn(*place))
