"""What an install adds for this machine, and what a package must carry."""

import subprocess
from importlib import import_module
from pathlib import Path

import pytest

BUILD = Path(__file__).parents[1] / "build"
NOTICES = {path.name: path.read_text(encoding="utf-8") for path in (BUILD / "licences").iterdir()}
NOTICES |= {"spades.txt": "", "python.txt": "", "pygame/LGPL.txt": ""}


@pytest.fixture
def script(monkeypatch):
    monkeypatch.syspath_prepend(BUILD)
    return import_module


def test_libraries_are_known_by_the_names_that_each_system_gives_them(script):
    linux = ["prismatoid.libs/libglibmm-2-762b934a.68.so.1.3.0", "libpython3.11.so.1.0", "libffi.so.8"]
    windows = ["SDL2_image.dll", "VCRUNTIME140_1.dll", "ffi-8.dll", "_ctypes.pyd", "pygame/base.cp311-win_amd64.pyd"]
    macos = ["pygame/__dot__dylibs/libz.1.3.1.zlib-ng.dylib", "Python.framework/Versions/3.11/Python", "libprism.dylib"]
    assert script("notices").missing(linux + windows + macos, ["game.ui", "json.decoder", "pygame.font"], NOTICES) == []


@pytest.mark.parametrize(
    ("files", "modules", "lacking"),
    [
        (["libzstd.so.1"], [], "libzstd.so.1"),  # though z is covered
        (["libcrypto-3-x64.dll"], [], "libcrypto-3-x64.dll"),
        (["pygame/freesansbold.ttf"], [], "pygame/freesansbold.ttf"),
        (["msgspec/_core.cpython-311-darwin.so"], [], "msgspec"),
        ([], ["typing_extensions"], "typing_extensions"),
    ],
)
def test_anything_without_a_notice_is_named(script, files, modules, lacking):
    assert script("notices").missing(files, modules, NOTICES) == [lacking]


def test_a_notice_counts_only_if_it_is_in_the_package(script):
    without = {name: text for name, text in NOTICES.items() if name != "prismatoid-libraries.txt"}
    assert script("notices").missing(["libmount-8cb4f4e5.so.1.1.0"], [], without) == ["libmount-8cb4f4e5.so.1.1.0"]


@pytest.mark.parametrize(
    ("newest", "speech", "zig"),
    [
        (["win_amd64"], True, True),
        (["win32"], False, True),
        (["manylinux_2_34_x86_64", "manylinux_2_17_x86_64"], True, True),
        (["manylinux_2_31_x86_64", "manylinux_2_17_x86_64"], False, True),
        (["macosx_12_0_arm64", "macosx_11_0_arm64"], True, False),
        (["freebsd_14_1_amd64"], False, False),
    ],
)
def test_an_extra_is_asked_for_only_where_it_has_a_wheel(script, monkeypatch, newest, speech, zig):
    hook = script("hatch_hook")
    tags = [f"{python}-{system}" for system in newest for python in ("cp310-abi3", "py3-none")]
    monkeypatch.setattr(hook, "sys_tags", lambda: tags)
    assert (hook.has_wheel("speech"), hook.has_wheel("zig")) == (speech, zig)


@pytest.mark.parametrize(
    ("compiler", "headers", "switch", "fetched"),
    [(False, True, "1", True), (True, True, "1", False), (False, False, "1", False), (False, True, "0", False)],
)
def test_zig_is_fetched_only_when_it_would_help(script, monkeypatch, compiler, headers, switch, fetched):
    asked = script("c_compiler")
    monkeypatch.setattr(asked, "has_compiler", lambda: compiler)
    monkeypatch.setattr(asked, "has_headers", lambda: headers)
    monkeypatch.setenv("SPADES_COMPILE", switch)
    assert asked.wants_zig() == fetched


def test_no_compiler_is_found_where_there_is_none(script, monkeypatch, tmp_path):
    for name, value in {"PATH": str(tmp_path), "PROGRAMFILES(X86)": str(tmp_path), "CC": "cc -O2"}.items():
        monkeypatch.setenv(name, value)
    assert not script("c_compiler").has_compiler()


@pytest.mark.parametrize(("busy", "made"), [(3, True), (99, False)])
def test_a_busy_disk_image_is_tried_again_but_not_for_ever(script, monkeypatch, tmp_path, busy, made):
    packages, tries = script("packages"), []

    def run(command, check=False):
        tries.extend(command[:1] if command[0] == "hdiutil" else [])
        done = subprocess.CompletedProcess(command, int(0 < len(tries) <= busy))
        if check:
            done.check_returncode()
        return done

    monkeypatch.setattr(subprocess, "run", run)
    monkeypatch.setattr(Path, "symlink_to", lambda *_: None)  # which Windows may forbid
    monkeypatch.setattr("time.sleep", lambda _: None)
    if made:
        assert packages.macos(tmp_path)[0].suffix == ".dmg" and len(tries) == busy + 1
    else:
        with pytest.raises(subprocess.CalledProcessError):
            packages.macos(tmp_path)
