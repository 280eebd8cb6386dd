"""What is read at run time reaches the wheel, and the image that is built from it."""

import tomllib

from django.conf import settings


def test_the_wheel_holds_the_rules_pages_and_the_image_holds_all_of_the_wheel():
    config = tomllib.loads((settings.BASE_DIR / "pyproject.toml").read_text("utf-8"))
    wheel = config["tool"]["hatch"]["build"]["targets"]["wheel"]
    assert "docs" in wheel["only-include"]
    assert wheel["sources"] == {folder: f"henshin_site/{folder}" for folder in wheel["only-include"]}
    admitted = (settings.BASE_DIR / ".dockerignore").read_text("utf-8").split()
    assert {f"!{name}" for name in [*wheel["only-include"], *config["project"]["license-files"]]} <= set(admitted)
