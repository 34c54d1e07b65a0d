"""Prints the edit.* lines that a level's script stands for."""
import random


def span(value):
    return value if isinstance(value, tuple) else (value, value)


def cells(xs, ys, zs):
    xs, ys, zs = (range(min(span(s)), max(span(s)) + 1) for s in (xs, ys, zs))
    return ((x, y, z) for x in xs for y in ys for z in zs)


def start(name, **settings):
    print(f'level.new empty; level.rename {name}; level.author "Cinderblock"')
    for setting, value in settings.items():
        print(f'level.{setting} "{value}"')


class Part:
    """A part of a level, turned into place by quarters. A coordinate is a number or a pair of ends."""

    def __init__(self, turns=0, colour="#ffffff", seed=7):
        self.turns = turns
        self.colour = colour
        self.dice = random.Random(seed + turns)

    def turned(self, x, z):
        for _ in range(self.turns):
            x, z = -z, x
        return x, z

    def at(self, x, y, z):
        x, z = self.turned(x, z)
        return f"{x} {y} {z}"

    def box(self, xs, ys, zs):
        return " ".join(self.at(*corner) for corner in zip(span(xs), span(ys), span(zs)))

    def fill(self, xs, ys, zs, block):
        print(f"edit.fill {self.box(xs, ys, zs)} {block}")

    def room(self, xs, ys, zs, block):
        print(f"edit.room {self.box(xs, ys, zs)} {block}")

    def stairs(self, xs, ys, zs, block):
        """From the first ends up to the second."""
        print(f"edit.stairs {self.box(xs, ys, zs)} {block}")

    def replace(self, xs, ys, zs, old, new):
        print(f"edit.replace {self.box(xs, ys, zs)} {old} {new}")

    def cylinder(self, x, ys, z, radius, block):
        print(f"edit.cylinder {self.at(x, span(ys)[0], z)} {radius} {span(ys)[1] - span(ys)[0] + 1} {block}")

    def sphere(self, x, y, z, radius, block):
        print(f"edit.sphere {self.at(x, y, z)} {radius} {block}")

    def weather(self, xs, ys, zs, blocks, share, only=None):
        for x, y, z in cells(xs, ys, zs):
            if self.dice.random() < share:
                block = self.dice.choice(blocks)
                self.replace(x, y, z, only, block) if only else self.fill(x, y, z, block)

    def dirt(self, x, y, z, radius, strength):
        print(f"edit.dirt {self.at(x, y, z)} {radius} {strength}")

    def spawn(self, x, y, z, yaw):
        print(f"edit.spawn {self.at(x, y, z)} {(yaw + 90 * self.turns) % 360}")

    def item(self, x, y, z, *kinds):
        """With several kinds, each turn gets its own."""
        print(f"edit.item {self.at(x, y, z)} {kinds[self.turns % len(kinds)]}")

    def pad(self, start_cell, landing):
        print(f"edit.pad {self.at(*start_cell)} {self.at(*landing)}")

    def mover(self, kind, xs, ys, zs, way):
        print(f"edit.select {self.box(xs, ys, zs)}; edit.{kind} {self.at(*way)}")

    def sky_colour(self, x, y, z):
        print(f"edit.skycolour {self.at(x, y, z)} {self.colour}")


def build(parts, *steps):
    for step in steps:
        for part in parts:
            step(part)
