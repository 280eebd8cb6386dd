"""Any colour that a player picks, made readable on both themes."""

from functools import lru_cache

Rgb = tuple[float, ...]

_DARK_PANEL, _LIGHT_PANEL = (0x2A, 0x2E, 0x4D), (0xE4, 0xE6, 0xF3)
_BLACK, _WHITE = (0, 0, 0), (255, 255, 255)
_READABLE = 4.6


def _luminance(colour: Rgb) -> float:
    red, green, blue = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in (c / 255 for c in colour))
    return float(0.2126 * red + 0.7152 * green + 0.0722 * blue)


def contrast(one: Rgb, other: Rgb) -> float:
    darker, lighter = sorted((_luminance(one), _luminance(other)))
    return (lighter + 0.05) / (darker + 0.05)


def _towards(colour: Rgb, end: Rgb, background: Rgb) -> Rgb:
    """The least change towards black or white that reads as text on this background."""
    steps = (tuple(round(c + (e - c) * step / 20) for c, e in zip(colour, end, strict=True)) for step in range(21))
    return next(mixed for mixed in steps if contrast(mixed, background) >= _READABLE)


@lru_cache(maxsize=1024)
def paint(colour: str) -> str:
    """CSS variables for `#rrggbb`: the colour, the ink to write on it, and its shade as text on each theme."""
    if not colour:
        return ""
    rgb = tuple(bytes.fromhex(colour[1:]))
    shades = {
        "hero": rgb,
        "on-hero": max(_BLACK, _WHITE, key=lambda ink: contrast(ink, rgb)),
        "on-dark": _towards(rgb, _WHITE, _DARK_PANEL),
        "on-light": _towards(rgb, _BLACK, _LIGHT_PANEL),
    }
    return ";".join(f"--{name}:#{bytes(map(int, shade)).hex()}" for name, shade in shades.items())
