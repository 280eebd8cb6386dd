import re
from itertools import product

import pytest

from campaign.colours import contrast, paint

DARK_PANEL, LIGHT_PANEL = (0x2A, 0x2E, 0x4D), (0xE4, 0xE6, 0xF3)


def shades(colour):
    return {name: tuple(bytes.fromhex(value)) for name, value in re.findall(r"--([\w-]+):#(\w{6})", paint(colour))}


def test_contrast_is_measured_as_the_accessibility_guidelines_do():
    assert contrast((0, 0, 0), (255, 255, 255)) == pytest.approx(21)
    assert contrast((255, 255, 255), (0x76, 0x76, 0x76)) == pytest.approx(4.54, abs=0.01)


def test_any_colour_is_readable_on_both_themes_and_under_its_own_ink():
    for rgb in product(range(0, 256, 17), repeat=3):
        shade = shades(f"#{bytes(rgb).hex()}")
        pairs = [(shade["on-hero"], rgb), (shade["on-dark"], DARK_PANEL), (shade["on-light"], LIGHT_PANEL)]
        assert min(contrast(*pair) for pair in pairs) >= 4.5, rgb


def test_a_colour_that_is_readable_already_is_left_as_it_is():
    assert shades("#FFD23F")["on-dark"] == (0xFF, 0xD2, 0x3F)
