# `pyinstaller packaging.spec` builds the program for this system in dist/. build/release.py wraps it for download.
import os
import shutil
import sys
from pathlib import Path

sys.path[:0] = [SPECPATH, str(Path(SPECPATH, "build"))]
os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
import bundle

work = Path(workpath)
analysis = Analysis(
    [str(Path(SPECPATH, "build", "entry.py"))],
    pathex=[SPECPATH],
    binaries=bundle.compiled_search() + bundle.speech_libraries(),
    hiddenimports=["_cffi_backend", *bundle.game_modules()],
    datas=bundle.data_files(),
    excludes=bundle.UNUSED_MODULES,
)
binaries = bundle.slimmed(analysis.binaries, work)
licences = bundle.licences([*analysis.pure, *binaries])
datas = bundle.without_default_font(analysis.datas)
datas += [(f"licences/{name}", str(path), "DATA") for name, path in licences.items()]
archive = PYZ(analysis.pure)

looks = {"console": False, "upx": False}
if sys.platform == "win32":
    looks |= {"icon": str(bundle.ICONS / "spades.ico"), "version": bundle.windows_version(work)}
    EXE(archive, analysis.scripts, binaries, datas, name="spades-portable", **looks)

program = EXE(archive, analysis.scripts, exclude_binaries=True, name="spades", **looks)
folder = COLLECT(program, binaries, datas, name="spades", upx=False)

if sys.platform == "darwin":
    BUNDLE(
        folder,
        name="Spades.app",
        icon=str(bundle.ICONS / "spades.icns"),
        bundle_identifier="games.spades.desktop",
        version=bundle.VERSION,
        info_plist={
            "NSHighResolutionCapable": True,
            "LSApplicationCategoryType": "public.app-category.card-games",
            "NSAppleEventsUsageDescription": "Spades speaks through VoiceOver.",
        },
    )
else:
    # Beside the program, where a player would look for them.
    shutil.move(Path(folder.name, "_internal", "licences"), Path(folder.name, "licences"))
