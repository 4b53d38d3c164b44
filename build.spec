# PyInstaller's recipe for Linux, Windows and macOS. `python run.py package` runs it.
import sys
from pathlib import Path

from PyInstaller.utils.hooks import collect_submodules

sys.path.insert(0, SPECPATH)
from game.version import __version__
from tools import bundle

work = Path(workpath)
analysis = Analysis(
    ["game/__main__.py"],
    pathex=[SPECPATH],
    datas=bundle.data_files(work),
    hiddenimports=[*collect_submodules("game"), *bundle.FONT_PACKAGES],
    excludes=bundle.EXCLUDED,
)
program = EXE(
    PYZ(analysis.pure),
    analysis.scripts,
    exclude_binaries=True,
    name="eldritch-table",
    console=False,
    icon=str(bundle.icon(work)) if sys.platform != "linux" else None,
    version=str(bundle.version_resource(work)) if sys.platform == "win32" else None,
)
binaries = [b for b in analysis.binaries if not b[0].startswith(bundle.LEFT_TO_THE_SYSTEM)]
folder = COLLECT(program, binaries, analysis.datas, name="eldritch-table")
if sys.platform == "darwin":
    BUNDLE(
        folder,
        name="Eldritch Table.app",
        icon=str(bundle.icon(work)),
        version=__version__,
        info_plist={
            "NSHighResolutionCapable": True,
            # Finder hands a double-clicked save to the window, as if it had been dropped there.
            "CFBundleDocumentTypes": [
                {
                    "CFBundleTypeName": "Eldritch Table save",
                    "CFBundleTypeExtensions": ["eldritch"],
                    "CFBundleTypeRole": "Editor",
                }
            ],
        },
    )
