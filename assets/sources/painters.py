"""A painter for each picture of a block or a model.

The style: 32 pixels to a block, lit from the top left, in stepped shades. Surfaces stay muted and fairly light, so
that lamps and tints bring the colour. Stone and wood are warm, metal is cool, and only what glows is saturated.
"""
import math

from brushes import LAST, SIDE, bevel, chance, grain, lantern, masonry, noise, pebbles, picture, rim, rivet, shade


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


@picture
def ashlar(x, y):
    row = 0 if y < 13 else 1 if y < 22 else 2
    top, height = ((0, 13), (13, 9), (22, 10))[row]
    along = (x + (0, 11, 23)[row]) % SIDE
    split = (19, 14, 21)[row]
    left, width = (0, split) if along < split else (split, SIDE - split)
    i, j = along - left, y - top
    chipped = min(i, width - 2 - i) + min(j, height - 2 - j) < 2 * chance("chip", row, left, i < 4, j < 4)
    if i == width - 1 or j == height - 1 or chipped:
        return shade((70, 64, 68), 0.1 * grain(x, y, "joint"))
    own = (chance("ashlar", row, left) - 0.5) * 0.26
    return shade((158, 146, 136), own + bevel(i, j, width - 1, height - 1) + 0.15 * grain(x, y, "ashlar"))


@picture
def flagstone(x, y):
    slabs = ((0, 0, 20, 14), (20, 0, 12, 21), (0, 14, 11, 18), (11, 14, 9, 7), (11, 21, 21, 11))
    left, top, width, height = next(s for s in slabs if 0 <= x - s[0] < s[2] and 0 <= y - s[1] < s[3])
    i, j = x - left, y - top
    if i == width - 1 or j == height - 1:
        return (74, 68, 70)
    own = (chance("flag", left, top) - 0.5) * 0.22
    return shade((150, 142, 138), own + 0.6 * bevel(i, j, width - 1, height - 1) + 0.1 * grain(x, y, "flag"))


@picture
def carved(x, y):
    key = ("#######.", "#.....#.", "#.###.#.", "#.#...#.", "#.#####.", "#.......", "########", "........")
    cut = lambda i, j: 8 <= j < 24 and key[(j - 8) // 2][i // 2 % 8] == "."
    band = {0: 0.16, 4: -0.2, 5: -0.38, 26: -0.38, 27: 0.16, LAST: -0.3}.get(y, 0)
    relief = -0.36 if cut(x, y) else 0.14 if cut(x, y - 1) else 0
    return shade((184, 170, 152), band + relief + 0.07 * grain(x, y, "carved"))


@picture
def rune(x, y):
    i, j = abs(x - 15.5), abs(y - 15.5)
    stroke = (8 < math.hypot(i, j) < 9.8 and min(i, j) > 2) or i + j < 4 or (min(i, j) < 1 and 6 < max(i, j) < 12)
    colour = shade((104, 98, 104), 1.5 * bevel(x, y, SIDE, SIDE) + 0.14 * grain(x, y, "rune") - 0.2 * (rim(x, y) == 2))
    return ((30, 30, 30), 0.85) if stroke else (colour, 0)


@picture
def basalt(x, y):
    gap, own, lit = pebbles(x, (y // 2 + x // 16 * 5) % SIDE, "basalt")
    return shade((96, 94, 108), -0.4 if gap < 1 else (own - 0.5) * 0.3 + 0.12 * lit + 0.1 * grain(x, y, "basalt"))


@picture
def sandstone(x, y):
    return masonry(x, y, 16, 16, (214, 178, 128), (150, 116, 86), 0.12, "sandstone")


@picture
def strata(x, y):
    level = (y + round(1.6 * noise(x, y, (2, 1), "fold"))) % SIDE
    bed = sum(level >= top for top in (5, 8, 16, 21, 23))
    edge = -0.2 if level in (4, 15, 22, LAST) else 0.1 if level in (0, 5, 16) else 0
    return shade((206, 150, 112), (chance("bed", bed) - 0.5) * 0.2 + edge + 0.07 * grain(x, y, "strata"))


@picture
def rock(x, y):
    gap, own, lit = pebbles(x, y, "rock")
    crack = -0.22 if gap < 0.9 and noise(x, y, (3, 3), "crack") > -0.2 else 0
    return shade((160, 150, 144), (own - 0.5) * 0.12 + 0.14 * lit + crack + 0.1 * grain(x, y, "rock"))


@picture
def gravel(x, y):
    gap, own, lit = pebbles(x * 2 % SIDE, y * 2 % SIDE, "gravel")
    return shade((150, 138, 126), -0.3 if gap < 1.8 else (own - 0.5) * 0.35 + 0.2 * lit + 0.1 * grain(x, y, "grit"))


@picture
def turf_side(x, y):
    fringe = 6 + 3 * noise(x, 0, (8, 1), "fringe") + 2 * chance("hang", x)
    return grass(x, y) if y < fringe else shade(dirt(x, y), -0.25 * (y < fringe + 2))


@picture
def marble(x, y):
    vein = abs(math.sin((x + y + 9 * noise(x, y, (2, 2), "vein") + 3 * noise(x, y, (6, 6), "fine")) * math.pi / 16))
    return shade((226, 220, 214), 0.5 * bevel(x, y, SIDE, SIDE) - 0.22 * max(0, 1 - 5 * vein) + 0.03 * grain(x, y, "marble"))


@picture
def concrete(x, y):
    tie = -0.3 if x % 16 in (7, 8) and y in (7, 8, 23, 24) else 0
    return shade((164, 160, 156), tie - 0.14 * (y % 16 == 15) + 0.05 * grain(x, y, "pour") + 0.05 * noise(x, y, (8, 1), "rain"))


@picture
def rust(x, y):
    eaten = noise(x, y, (3, 2), "rust") + 0.5 * grain(x, y, "flake") + 0.4 * noise(x, y, (12, 1), "drip") > -0.15
    level = 1.6 * bevel(x, y, SIDE, SIDE) + rivet(x, y, 2) + 0.12 * grain(x, y, "rust")
    return shade((150, 96, 66) if eaten else (124, 112, 108), level)


@picture
def copper(x, y):
    stud = {(2, 2): 0.3, (3, 3): -0.3}.get((x % 8, y % 16), 0)
    return shade((204, 128, 86), stud + 1.4 * bevel(x, y % 16, SIDE, 16) + 0.06 * noise(x, y, (2, 32), "copper"))


@picture
def brass(x, y):
    ring = {3: -0.3, 4: 0.16, 9: 0.14, 10: -0.24}.get(rim(x, y), 0)
    return shade((214, 172, 88), ring + 1.6 * bevel(x, y, SIDE, SIDE) + 0.04 * grain(x, y, "brass"))


@picture
def grate(x, y):
    if rim(x, y) < 2:
        return shade((128, 132, 142), 1.5 * bevel(x, y, SIDE, SIDE))
    return shade((128, 132, 142), -0.62 if x % 4 > 1 and (y + 1) % 7 > 1 else 0.1 * (x % 4 == 0))


@picture
def hull(x, y):
    seam = lambda i, j: j == (10 if i < 12 else 10 + min(i - 12, 6) if i < 24 else 16 - min(i - 24, 6))
    line = -0.34 if seam(x, y) else 0.08 if seam(x, y - 1) else 0
    slot = -0.4 if y in (25, 27) and 4 <= x < 12 else 0
    return shade((200, 204, 214), line + slot + 1.2 * bevel(x, y, SIDE, SIDE) + 0.02 * grain(x, y, "hull"))


@picture
def deck(x, y):
    corner = min(x, LAST - x) + min(y, LAST - y)
    inlay = -0.3 if corner == 5 else -0.14 if corner < 5 else 0
    return shade((112, 118, 136), inlay + 1.4 * bevel(x, y, SIDE, SIDE) + 0.03 * noise(x, y, (2, 32), "deck"))


@picture
def pipes(x, y):
    for top, width, colour in ((1, 11, (150, 156, 168)), (14, 6, (196, 124, 84)), (22, 9, (122, 130, 144))):
        if top <= y < top + width:
            collar = {0: 0.2, 1: 0.1, 2: -0.3}.get((x + 3 * top) % SIDE, 0)
            return shade(colour, 0.42 * math.cos(((y - top + 0.5) / width - 0.3) * 3.4) - 0.24 + collar)
    return (40, 38, 46)


@picture
def girder(x, y):
    steel = (140, 88, 72)
    if rim(x, y) < 4:
        return shade(steel, 1.6 * bevel(x, y, SIDE, SIDE) + rivet(x, y, 1) + 0.08 * grain(x, y, "girder"))
    brace = min(abs(x - y), abs(x + y - LAST))
    return shade(steel, (0.05, -0.02, -0.2)[brace] if brace < 3 else -0.6)


@picture
def timber(x, y):
    knot = -0.3 if math.hypot(x - 20, (y - 12) / 1.6) < 2 else 0
    return shade((128, 90, 62), knot + 0.24 * noise(x, y, (16, 2), "bark") + {0: 0.12, LAST: -0.3}.get(x, 0))


@picture
def timber_end(x, y):
    if rim(x, y) < 2:
        return timber(x, y)
    ring = math.hypot(x - 15, y - 16) + noise(x, y, (3, 3), "ring")
    return shade((196, 154, 104), -0.18 * (ring % 4 < 1.2) + 0.05 * grain(x, y, "end"))


@picture
def parquet(x, y):
    i, j = (x, y) if (x // 16 + y // 16) % 2 else (y, x)
    gap = -0.3 if j % 4 == 3 or i % 16 == 15 else 0
    return shade((168, 116, 74), gap + (chance("strip", i // 16, j // 4) - 0.5) * 0.22 + 0.06 * noise(i, j, (2, 32), "oak"))


@picture
def shingle(x, y):
    along = (x + y // 8 * 4) % SIDE
    gap = -0.4 if along % 8 == 7 or y % 8 == 0 else 0.03 * (y % 8) - 0.1
    return shade((118, 112, 132), gap + (chance("slate", along // 8, y // 8) - 0.5) * 0.22)


@picture
def shelf(x, y):
    if x in (0, LAST) or y % 16 < 2:
        return shade((134, 94, 62), 0.12 if y % 16 == 0 else -0.1)
    book = (x - 1) // 3, y // 16
    if y % 16 < 3 + 4 * chance("height", *book):
        return (38, 30, 32)
    cover = ((150, 62, 54), (70, 98, 128), (92, 120, 76), (182, 150, 96))[int(4 * chance("cover", *book))]
    return shade(cover, (0.12, 0, -0.3)[(x - 1) % 3] + 0.3 * (y % 16 == 12))


@picture
def leaves(x, y):
    gap, own, lit = pebbles(x * 2 % SIDE, y * 2 % SIDE, "leaves")
    return shade((78, 132, 64), 0.25 * noise(x, y, (4, 4), "bough") + (-0.35 if gap < 2 else 0.3 * lit + 0.2 * own))


@picture
def stained_glass(x, y):
    u, v = (x + y) % 16, (x - y) % 16
    if rim(x, y) == 0 or 0 in (u, v):
        return (44, 40, 46, 255)
    pane = ((236, 96, 70), (250, 196, 84), (90, 150, 236))[((x + y) // 16 + 2 * ((x - y) // 16)) % 3]
    return (*pane, 130)


@picture
def fence(x, y):
    if y < 3:
        return (*shade((206, 160, 64), 0.2 - 0.2 * y), 255)
    return (130, 134, 146, 255 if x in (0, LAST) or (x + y) % 8 == 0 or (x - y) % 8 == 0 else 0)


@picture
def neon_post(x, y):
    return neon(y, x)


@picture
def neon_frame(x, y):
    glow = {2: 0.62, 3: 0.9, 4: 0.62}.get(rim(x, y), 0)
    return ((30, 30, 30), glow) if glow else (shade((70, 74, 88), bevel(x, y, SIDE, SIDE)), max(0, 0.16 - 0.016 * rim(x, y)))


@picture
def screen(x, y):
    if rim(x, y) < 3:
        return shade((84, 90, 104), 1.6 * bevel(x, y, SIDE, SIDE)), 0
    writing = y < 16 and y % 3 == 2 and 4 < x < 8 + 19 * chance("line", y) and chance("word", x // 2, y) > 0.2
    bar = 4 < x < 27 and x % 3 and 27 > y > 25 - 8 * chance("bar", x // 3)
    return (20, 22, 26), 0.8 if writing or bar else 0.13 + 0.05 * (y % 2)


@picture
def magma(x, y):
    gap, own, _ = pebbles(x, y, "magma")
    heat = round(8 * max(1 - gap / (2.5 + 6 * own) + 0.15 * grain(x, y, "heat"), 0)) / 8
    return shade((84, 76, 76), 0.3 * grain(x, y, "crust") - heat / 2), min(0.14 + 0.72 * heat, 0.86)


@picture
def lamp_strip(x, y):
    if rim(x, y) < 3 or y in (10, 11, 20, 21):
        return shade((104, 110, 124), 1.5 * bevel(x, y, SIDE, SIDE)), 0.08
    return (40, 40, 40), (1 if y % 10 in (5, 6, 7) and 5 < x < 26 else 0.78)


@picture
def brazier(x, y):
    if y > 25 or y < 2 or x % 10 < 2:
        return shade((72, 64, 64), bevel(x % 10, y, 2, SIDE) + 0.1 * grain(x, y, "iron")), 0.06
    flame = (y - 2) / 20 + 0.4 * noise(x, y, (8, 2), "flame") - abs(x - 15.5) / 60
    return (30, 26, 26), min(max(round(flame * 5) / 5 + 0.15, 0.2), 0.95)


@picture
def crystal(x, y):
    gap, own, lit = pebbles(x, y, "crystal")
    return (60, 60, 60), 0.9 if gap < 0.9 else round(8 * (0.35 + 0.3 * own + 0.2 * lit)) / 8


# A model's pictures are grey, and take each part's colour. A narrow face shows the strip through the middle.
@picture
def model_armour(x, y):
    groove = -0.3 if rim(x // 2 * 2, y // 2 * 2) in (4, 5) and min(abs(x - 15.5), abs(y - 15.5)) > 4 else 0
    lamp_on = 12 <= x < 20 and 22 <= y < 24
    return shade((236, 236, 236), groove + 1.3 * bevel(x // 2, y // 2, 16, 16) + 0.04 * grain(x // 2, y // 2, "plating")), 0.8 * lamp_on


@picture
def model_suit(x, y):
    return shade((232, 232, 232), -0.22 * (y // 2 % 3 == 2) + 0.06 * grain(x // 2, y // 2, "weave"))


@picture
def model_steel(x, y):
    slot = -0.4 if 8 <= x < 24 and x // 2 % 2 and 13 <= y < 19 else 0
    return shade((236, 236, 236), slot + 1.5 * bevel(x // 2, y // 2, 16, 16) + 0.05 * noise(x, y, (2, 16), "brushed"))
