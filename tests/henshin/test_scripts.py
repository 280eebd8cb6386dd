"""The decisions of scripts/run.py. Its installers are recorded, not run."""

import os

import pytest

from scripts import run


@pytest.fixture
def commands(monkeypatch, tmp_path):
    called = []

    def call(*words):
        called.append(" ".join(map(str, words)))
        if "venv" in words:
            run.BIN.mkdir(parents=True)
            for program in ("python", "pip"):
                (run.BIN / program).touch(0o700)

    (tmp_path / "pyproject.toml").write_text("one")
    for name, value in {"ROOT": tmp_path, "VENV": tmp_path / "env", "BIN": tmp_path / "env/bin", "call": call}.items():
        monkeypatch.setattr(run, name, value)
    monkeypatch.setattr(os, "environ", {"PATH": str(tmp_path)})
    return called


def test_it_installs_only_when_more_is_needed_or_pyproject_changed(commands):
    def steps(dev):
        commands.clear()
        run.install(dev)
        return [command.split(" -m ")[1].split()[0] for command in commands]

    assert [steps(dev) for dev in (False, False, True, True, False)] == [["venv", "pip"], [], ["pip"], [], []]
    (run.ROOT / "pyproject.toml").write_text("two")
    assert steps(dev=False) == ["pip"]


def test_a_browser_on_the_path_is_used(commands):
    (run.ROOT / "chromium").touch(0o700)
    run.provide_browser()
    assert (commands, os.environ["HENSHIN_CHROMIUM"]) == ([], str(run.ROOT / "chromium"))


@pytest.mark.parametrize(
    ("user", "system", "installer"),
    [(0, "debian", "apt-get install"), (1000, "debian", "playwright install"), (0, "fedora", "playwright install")],
)
def test_a_missing_browser_is_installed(commands, monkeypatch, user, system, installer):
    monkeypatch.setattr("sys.platform", "linux")
    monkeypatch.setattr(os, "geteuid", lambda: user, raising=False)
    monkeypatch.setattr("platform.freedesktop_os_release", lambda: {"ID": system})
    run.provide_browser()
    assert installer in commands[-1]


@pytest.mark.parametrize("root_on_debian", [True, False])
def test_a_missing_proxy_is_unpacked_where_it_can_be_had(commands, monkeypatch, root_on_debian):
    monkeypatch.setattr(run, "can_use_apt", lambda: root_on_debian)
    run.provide_proxy()
    steps = ["apt-get update", "apt-get download", "dpkg-deb --extract"]
    assert [" ".join(command.split()[:2]) for command in commands] == (steps if root_on_debian else [])
