from concurrent.futures import ThreadPoolExecutor
from unittest.mock import Mock

import platformdirs
from django.core.management import call_command
from django.templatetags.static import static

from henshin import folder, upkeep


def test_static_files_are_collected_again_when_one_changes(settings, tmp_path):
    source, settings.STATIC_ROOT = tmp_path / "source", tmp_path / "collected"
    source.mkdir()
    settings.STATICFILES_DIRS = [source]
    for text in ("one", "two", "one"):
        (source / "a.css").write_text(text)
        upkeep.collect_static()
        assert (settings.STATIC_ROOT / "a.css").read_text() == text


def test_static_files_are_served_without_collecting(client):
    assert client.get(static("css/theme.css")).status_code == 200


def test_an_up_to_date_database_skips_migrating(db, monkeypatch):
    monkeypatch.setattr(upkeep, "call_command", command := Mock())
    upkeep.migrate()
    command.assert_not_called()


def test_no_migration_is_missing(db, capsys):
    call_command("makemigrations", check=True, dry_run=True)
    assert "No changes" in capsys.readouterr().out


def test_starts_that_race_agree_on_one_secret_key(tmp_path):
    with ThreadPoolExecutor(8) as pool:
        (key,) = set(pool.map(folder.secret_key, [tmp_path] * 8))
    assert len(key) >= 50
    assert [path.name for path in tmp_path.iterdir()] == ["secret-key"]


def test_the_tests_keep_out_of_the_users_data_folder(settings):
    assert platformdirs.user_data_path("henshin", appauthor=False) != settings.DATA_DIR
