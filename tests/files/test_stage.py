import os
import stat
import subprocess
import sys
import time

import pytest

from geosilhouettes_plugin.files import stage as staging
from geosilhouettes_plugin.files.stage import Stage, require_replaceable, staged
from geosilhouettes_plugin.folders import ROOT
from geosilhouettes_plugin.messages import InputError

SHAPEFILE = ("a.dbf", "a.shp", "a.shx")
on_windows = pytest.mark.skipif(sys.platform != "win32", reason="only Windows holds open files in place")


def fill(folder, text, names=SHAPEFILE):
    for name in names:
        (folder / name).write_text(text)


def write_whole(target, content):
    with staged(target) as aside:
        aside.write_bytes(content)


def texts(folder):
    return {file.name: file.is_file() and file.read_text() for file in folder.iterdir()}


def in_another_run(code, folder):
    start = "from pathlib import Path; from geosilhouettes_plugin.files.stage import *\n"
    start += "stage = Stage(Path(sys.argv[1], 'a.shp'))\n"
    command = [sys.executable, "-c", start + code, folder]
    return subprocess.Popen(command, cwd=ROOT, stdin=subprocess.PIPE, stdout=subprocess.PIPE)


def test_all_files_change_and_can_change_back(tmp_path):
    fill(tmp_path, "old", (*SHAPEFILE, "a.qix"))
    before, stage = texts(tmp_path), Stage(tmp_path / "a.shp")
    fill(stage.path.parent, "new", (*SHAPEFILE, "a.prj"))
    stage.seal()
    stage.publish()
    assert {name: text for name, text in texts(tmp_path).items() if text} == dict.fromkeys([*SHAPEFILE, "a.prj"], "new")
    stage.undo()
    stage.discard()
    assert texts(tmp_path) == before


def test_a_stage_has_the_rights_of_any_new_folder(tmp_path):
    (tmp_path / "plain").mkdir()
    stage = Stage(tmp_path / "a.txt")
    assert len({folder.stat().st_mode for folder in (*tmp_path.iterdir(), stage.path.parent)}) == 1
    stage.discard()


def test_a_replaced_file_keeps_its_rights(tmp_path):
    fill(tmp_path, "old", ["a.txt"])
    (tmp_path / "a.txt").chmod(stat.S_IRUSR | stat.S_IWUSR)
    mode = (tmp_path / "a.txt").stat().st_mode
    write_whole(tmp_path / "a.txt", b"new")
    assert (texts(tmp_path), (tmp_path / "a.txt").stat().st_mode) == ({"a.txt": "new"}, mode)


def test_an_unwritable_folder_is_refused_at_once():
    # Not even root may add a folder to /sys, which Wine shows on its drive Z.
    with pytest.raises(InputError, match="cannot be written"):
        Stage(ROOT.joinpath(ROOT.anchor, "sys", "a.gpkg"))


def test_a_killed_runs_stage_is_cleared_but_a_live_ones_is_not(tmp_path):
    with in_another_run("print(flush=True); input()", tmp_path) as other:
        other.stdout.readline()
        write_whole(tmp_path / "b.txt", b"new")
        assert len(texts(tmp_path)) == 2
        other.kill()
    write_whole(tmp_path / "b.txt", b"new")
    assert texts(tmp_path) == {"b.txt": "new"}


@pytest.mark.parametrize("moves", range(1, 7))
def test_a_run_killed_between_two_moves_leaves_one_whole_dataset(moves, tmp_path):
    fill(tmp_path, "old")
    code = f"""
for name in {SHAPEFILE}: stage.path.with_name(name).write_text("new")
left = iter(range({moves} - 1))
def move(source, destination):
    os.replace(source, destination)
    if next(left, None) is None: os._exit(1)
Path.replace = move
stage.publish()
"""
    with in_another_run(code, tmp_path) as other:
        assert other.wait() == 1
    Stage(tmp_path / "b.txt").discard()
    assert texts(tmp_path) == dict.fromkeys(SHAPEFILE, "new" if moves == 6 else "old")


def test_a_stage_without_a_lock_is_cleared_once_it_is_old(tmp_path):
    for name, age in (("old", 2 * staging.ABANDONED_AFTER_SECONDS), ("recent", 60)):
        (tmp_path / f"{staging.PREFIX}{name}").mkdir()
        os.utime(tmp_path / f"{staging.PREFIX}{name}", (time.time() - age,) * 2)
    Stage(tmp_path / "a.txt").discard()
    assert list(texts(tmp_path)) == [f"{staging.PREFIX}recent"]


@on_windows
def test_an_open_file_is_refused_before_the_work(tmp_path):
    fill(tmp_path, "old")
    require_replaceable(tmp_path / "a.shp")
    with (tmp_path / "a.dbf").open(), pytest.raises(InputError, match=r"a\.dbf” is open"):
        require_replaceable(tmp_path / "a.shp")


@on_windows
def test_a_file_opened_during_the_work_leaves_all_as_they_were(tmp_path):
    fill(tmp_path, "old")
    stage = Stage(tmp_path / "a.shp")
    fill(stage.path.parent, "new")
    with (tmp_path / "a.shx").open(), pytest.raises(InputError, match="cannot be written"):
        stage.publish()
    stage.discard()
    assert texts(tmp_path) == dict.fromkeys(SHAPEFILE, "old")


def test_a_new_database_displaces_stale_journals_until_it_is_undone(tmp_path):
    fill(tmp_path, "stale", ["a.db-wal", "a.db-shm", "a.db-journal", "b.db-wal"])
    before, stage = texts(tmp_path), Stage(tmp_path / "a.db")
    stage.path.write_bytes(b"SQLite format 3\0")
    stage.publish()
    assert {name for name, text in texts(tmp_path).items() if text} == {"a.db", "b.db-wal"}
    stage.undo()
    stage.discard()
    assert texts(tmp_path) == before


def test_a_name_that_is_too_long_is_explained(tmp_path):
    with pytest.raises(InputError, match="cannot be written"):
        write_whole(tmp_path / ("n" * 300), b"new")
    assert not texts(tmp_path)
