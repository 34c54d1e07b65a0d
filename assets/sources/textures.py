#!/usr/bin/python3 -B
"""Draws every picture in assets/textures. Needs Pillow (python3-pil)."""
import math
from pathlib import Path

from PIL import Image

import painters  # noqa: F401, it fills PAINTERS
from brushes import PAINTERS, SIDE, grain, noise

FOLDER = Path(__file__).resolve().parent.parent / "textures"


def clouds(side=256):
    def density(x, y):
        return sum(noise(x, y, (cells, cells), "cloud", side) * (4 / cells) ** 0.85 for cells in (4, 8, 16, 32, 64))

    field = [[density(x, y) for x in range(side)] for y in range(side)]
    for y in range(side):
        for x in range(side):
            cover = min(max(field[y][x] * 1.3, 0), 0.9)
            lit = 0.72 + 0.8 * (field[y][x] - field[(y + 2) % side][(x + 3) % side]) - 0.2 * cover
            yield (255 * cover, 255 * lit, 0)


def nebula(side=256):
    """Three seamless layers: a background, an overlay and a highlight."""
    def layer(x, y, seed, octaves):
        return sum(noise(x, y, (cells, cells), seed, side) * (octaves[0] / cells) ** 0.8 for cells in octaves)

    for y in range(side):
        for x in range(side):
            u, v = (x + 16 * noise(x, y, (4, 4), "warp u", side)) % side, (y + 16 * noise(x, y, (4, 4), "warp v", side)) % side
            threads = max(1 - 1.5 * abs(layer(u, v, "threads", (4, 8, 16, 32, 64))), 0) ** 3
            yield 128 + 130 * layer(u, v, "deep", (3, 6, 12, 24)), 50 + 230 * layer(u, v, "veil", (3, 6, 12, 24, 48, 96)), 255 * threads


def surface_maps(pixels):
    """What is dark in a picture is a joint or a pit, so it lies deeper and is rougher."""
    lightness = [sum(pixel[:3]) / 765 for pixel in pixels]
    mean = sum(lightness) / len(lightness)
    height = lambda x, y: min(lightness[y % SIDE * SIDE + x % SIDE] / mean, 1.15)
    normals, roughness = [], []
    for y in range(SIDE):
        for x in range(SIDE):
            slope = (1.3 * (height(x - 1, y) - height(x + 1, y)), 1.3 * (height(x, y + 1) - height(x, y - 1)), 1)
            normals.append([127.5 + 127.5 * part / math.hypot(*slope) for part in slope])
            roughness.append((128 + 220 * (1 - height(x, y)) + 24 * grain(x, y, "wear"),) * 3)
    return normals, roughness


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
        if name != "plain" and not name.startswith("model_"):
            for ending, surface in zip(("normal", "rough"), surface_maps(pixels)):
                save(f"{name}_{ending}", surface)
    save("clouds", clouds())
    save("nebula", nebula())


if __name__ == "__main__":
    main()
